#!/bin/sh
# link.sh BANKS.SH NAME.gb ORDER START.rel TILE_QUEUE.rel ARCHIVE
# Links a ROM for an MBC5 cartridge, and leaves its symbols in NAME.noi.
set -eu
name=${2%.gb}
"$1" "$name.rel" "$3" "$4" "$5" "$6"
places=$(awk '$1 && !seen[$1]++ { printf " -Wl-b_CODE_%d=0x%X4000", $1, $1 }' "$name.banks")

# An undefined symbol is only a warning to this linker. In RAM, the sprites come before the data.
# shellcheck disable=SC2086
if ! messages=$(sdcc -msm83 --no-std-crt0 --code-loc 0x150 --data-loc 0xC0A0 $places \
    -o "$name.ihx" "$4" "$5" "$name.rel" 2>&1) || [ -n "$messages" ]; then
    echo "$messages" >&2
    exit 1
fi
# Nor does it notice when bank 0, which ends with this area, runs over.
end=$(awk '$2 ~ /^[sl]__INITIALIZER$/ { printf "+%s", $3 }' "$name.noi")
# shellcheck disable=SC2004
[ $(($end)) -le 16384 ] || { echo "$name.gb: bank 0 is too full" >&2; exit 1; }
makebin -Z -yc -yt 0x19 -yo A -yn 'FOX HILL' "$name.ihx" "$name.gb"
