#!/bin/sh
# cmake_source.sh SOURCE...
# A CMake project builds the core from its sources, which must be those that Meson lists.
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

make_origin
by_cmake cmake-fetch fetched
check_hello fetched/hello

archive=$(find fetched -name '*.a')
for source; do
    echo "${source##*/}.o"
done | sort >listed
ar t "$archive" | sort | diff listed -

# By add_subdirectory(), with settings, and into a plugin.
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.13)
project(game C)

set(PLATCORE_CONFIG PLAT_TILE_SIZE=8 PLAT_WITH_WORLD=0)
add_subdirectory(origin/lib)

add_library(plugin SHARED hello.c)
target_link_libraries(plugin PRIVATE platcore::platcore)
add_executable(conformance conformance.c)
target_link_libraries(conformance PRIVATE platcore::conformance)
END
cmake -B added -G Ninja
cmake --build added
added/conformance
cc added/libplugin.so -Wl,-rpath,"$work/added" -o host
check_hello ./host
nm added/libplugin.so | grep plat_map_init_config_32_16_8_ || fail 'The settings were not used'
