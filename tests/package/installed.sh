#!/bin/sh
# Programs and plugins link the installed archives, by pkg-config and by CMake.
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

install_library -Dlevel=enabled
check_installed

# Every object of every archive can go into a plugin. This one holds a whole program.
flags=$(pkg-config --cflags --libs platcore-level)
# shellcheck disable=SC2086 # They are words.
cc -shared -fPIC level.c -Wl,--whole-archive prefix/lib/*.a -Wl,--no-whole-archive $flags -o plugin.so
cc ./plugin.so -o host
./host shapes.tmx

# A generated header needs no other.
prefix/bin/platmap convert shapes.tmx --to h --name shapes -o shapes.h
printf '#include "shapes.h"\nconst plat_feel feel = SHAPES_FEEL;\n' >alone.c
cc -Iprefix/include -Werror -c alone.c

# finds REQUEST [POINTER-BYTES]: whether find_package() accepts the package.
finds() {
    rm -rf finder
    mkdir finder
    cat >finder/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.19)
project(finder NONE)
set(CMAKE_SIZEOF_VOID_P ${2:-})
find_package(platcore $1 REQUIRED)
END
    cmake -S finder -B finder/build -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix"
}

version=$(pkg-config --modversion platcore)
for request in '' 0.1 "$version EXACT" "0.1...$version" '0.1...<99' 'OPTIONAL_COMPONENTS sound'; do
    finds "$request"
done
for request in 99 '0.1 EXACT' '0.0.1...<0.1' 0.0.1...0.1 "0.1...<$version"; do
    refused 'requested version' finds "$request"
done
refused "no component 'sound'" finds 'COMPONENTS sound'
refused 'for pointers of' finds '' 2

mv prefix moved
by_cmake cmake moved-game -DCMAKE_PREFIX_PATH="$work/moved"
check_hello moved-game/hello
