#!/bin/sh
# The shared libraries export their public names and no others, and serve C and LuaJIT.
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

install_library -Dlevel=enabled -Ddefault_library=shared
export LD_LIBRARY_PATH="$work/prefix/lib"
check_installed

cc -E -P -Iprefix/include prefix/include/platcore/*.h prefix/include/platcore/*/*.h |
    grep -ow 'plat_[a-z0-9_]*' >declared
for library in prefix/lib/libplatcore.so prefix/lib/libplatcore-level.so; do
    nm -j --defined-only $library | grep -Fxf declared | sort >public
    nm -j --defined-only --dynamic $library | sort | diff public -
done

said=$(luajit "$root/examples/hello.lua")
[ "$said" = 'hero at 794,152' ] || fail "hello.lua printed '$said'"

# The names are plain, and yet a program with any other setting fails to link.
for setting in PLAT_COORD_BITS=16 PLAT_TILE_BITS=8 PLAT_TILE_SIZE=8 PLAT_EDIT_LOG=4 $switches_off; do
    refused 'undefined.*plat_map_init_config' cc hello.c -D"$setting" -Iprefix/include -Lprefix/lib -lplatcore
done
