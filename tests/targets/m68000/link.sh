#!/bin/sh
# link.sh NAME.bin GCC-ARGUMENT...
# Compiles and links a program for m68000-run, and leaves its functions' addresses in NAME.noi.
set -eu
here=$(dirname "$0")
name=${1%.bin}
shift
# This compiler merges byte stores into words at odd addresses, which a 68000 cannot reach.
m68k-linux-gnu-gcc -std=c11 -m68000 -O2 -fno-store-merging -ffreestanding -fno-pic \
    -ffunction-sections -fdata-sections -nostdlib -static -Wl,--gc-sections,--build-id=none \
    -T "$here/bare.ld" "$here/bare.s" "$here/../../../examples/ports/md/runtime.c" "$@" -lgcc -o "$name.elf"
m68k-linux-gnu-objcopy -O binary -j .text -j .rodata -j .data "$name.elf" "$name.bin"
m68k-linux-gnu-nm "$name.elf" |
    awk '$2 ~ /^[Tt]$/ && $3 !~ /^L[0-9]/ { print "DEF _" $3, "0x" $1 }' >"$name.noi"
