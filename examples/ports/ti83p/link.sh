#!/bin/sh
# link.sh NAME.bin SDCC-ARGUMENT...
# Links a Z80 program into a memory image, and leaves its symbols in NAME.noi.
set -eu
name=${1%.bin}
shift
sdcc -mz80 --no-std-crt0 -o "$name.ihx" "$@"
# The linker does not mind if addresses pass the end of memory.
if grep -Eq '^DEF s__[A-Z]+ 0x[0-9A-F]{5}' "$name.noi"; then
    echo "$name: code and data need more than 64 KB" >&2
    exit 1
fi
sdobjcopy -I ihex -O binary "$name.ihx" "$name.bin"
