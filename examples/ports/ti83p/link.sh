#!/bin/sh
# link.sh NAME.bin SDCC-ARGUMENT...
# Links a Z80 program into a memory image, and leaves its symbols in NAME.noi.
set -eu
name=${1%.bin}
shift
sdcc -mz80 --no-std-crt0 -o "$name.ihx" "$@"
sdobjcopy -I ihex -O binary "$name.ihx" "$name.bin"
