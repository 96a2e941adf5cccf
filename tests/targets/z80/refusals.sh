#!/bin/sh
# refusals.sh PACK-8XP
# A program that fills its areas is packed. One byte more is refused by name, and leaves no file.
set -eu
packer=$1
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# pack PROGRAM-BYTES DATA-BYTES
pack() {
    head -c "$1" /dev/zero >"$work/a.bin"
    printf 'DEF l__DATA %s\nDEF l__INITIALIZED 0x10\n' "$2" >"$work/a.noi"
    "$packer" game "$work/a.bin" "$work/a.noi" "$work/a.8xp" 2>&1
}

pack 8193 0x2F0 | grep '8193 bytes of code and constants, where 8192 fit'
pack 8192 0x2F1 | grep '769 bytes of variables, where 768 fit'
test ! -e "$work/a.8xp"
pack 8192 0x2F0
test -s "$work/a.8xp"
