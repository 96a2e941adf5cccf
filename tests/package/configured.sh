#!/bin/sh
# The packages pass the library's settings on, and a program with any other fails to link.
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

install_library -Dlevel=disabled -Dconfig=PLAT_TILE_BITS=8,PLAT_TILE_SIZE=8

by_pkg_config hello platcore
check_hello ./hello
by_cmake cmake game
check_hello game/hello
refused "no component 'level'" by_cmake cmake-level game

flags=$(pkg-config --cflags --libs platcore)
for setting in PLAT_COORD_BITS=16 PLAT_TILE_BITS=16 PLAT_TILE_SIZE=0 PLAT_EDIT_LOG=4 $switches_off; do
    # shellcheck disable=SC2086 # They are words.
    refused 'undefined.*plat_map_init' cc hello.c $flags -U"${setting%=*}" -D"$setting"
done
refused 'undefined.*plat_map_init' cc hello.c -Iprefix/include prefix/lib/libplatcore.a

# A tool that only packs or unpacks cells sets nothing up, and depends on their width all the same.
for call in unpack_nibble pack_nibble unpack_rows pack_rows; do
    printf '#include <platcore/rle.h>\nvoid *call = plat_rle_%s;\nint main(void) {}\n' "$call" >tool.c
    by_pkg_config tool platcore
    # shellcheck disable=SC2086 # They are words.
    refused "undefined.*plat_rle_$call" cc tool.c $flags -UPLAT_TILE_BITS
done

refused 'needs the level archive' meson setup games "$root" -Dgames=enabled -Dlevel=disabled
refused 'needs the default settings' meson setup games "$root" -Dgames=enabled -Dconfig=PLAT_TILE_SIZE=8
