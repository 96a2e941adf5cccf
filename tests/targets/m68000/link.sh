#!/bin/sh
# link.sh NAME.bin SYMBOLS.SH GCC ARGUMENT...
# Compiles and links a program for m68000-run, and leaves its symbols in NAME.noi.
set -eu
name=${1%.bin} symbols=$2
shift 2
"$@" -lgcc -o "$name.elf"
m68k-linux-gnu-objcopy -O binary -j .text -j .rodata -j .data "$name.elf" "$name.bin"
"$symbols" "$name.elf" "$name.noi"
