#!/bin/sh
# The packages pass the library's settings on, and a program with any other fails to link.
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

install_library -Dlevel=disabled -Dconfig=PLAT_TILE_BITS=8,PLAT_TILE_SIZE=8

by_pkg_config hello platcore
check_hello ./hello
by_cmake prefix
check_hello prefix-game/hello

# Assertions change no struct, so that switch alone may differ.
switches=$(sed -n '/ASSERTS/d; s/^#ifndef \(PLAT_WITH_.*\)/\1=0/p' prefix/include/platcore/config.h)
flags=$(pkg-config --cflags --libs platcore)
for setting in PLAT_COORD_BITS=16 PLAT_TILE_BITS=16 PLAT_TILE_SIZE=0 PLAT_EDIT_LOG=4 $switches; do
    # shellcheck disable=SC2086 # They are words.
    if cc hello.c $flags -U"${setting%=*}" -D"$setting" 2>errors; then
        fail "A program with $setting links"
    fi
    grep 'plat_map_init_config_' errors || fail "With $setting: $(cat errors)"
done

# A tool that only packs or unpacks cells sets nothing up, and depends on their width all the same.
for call in unpack_nibble pack_nibble unpack_rows pack_rows; do
    printf '#include <platcore/rle.h>\nvoid *call = plat_rle_%s;\nint main(void) {}\n' "$call" >tool.c
    by_pkg_config tool platcore
    # shellcheck disable=SC2086 # They are words.
    if cc tool.c $flags -UPLAT_TILE_BITS 2>errors; then
        fail "A program with wider cells links to $call"
    fi
    grep "plat_rle_${call}_config_" errors || fail "With $call: $(cat errors)"
done
