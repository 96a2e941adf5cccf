#!/bin/sh
# link.sh NAME.bin OBJECT...
# Links a program for sm83-run, and leaves its symbols in NAME.noi.
set -eu
name=${1%.bin}
shift
# An undefined symbol is only a warning to this linker.
if ! messages=$(sdcc -msm83 --no-std-crt0 --code-loc 0 --data-loc 0xE000 -o "$name.ihx" "$@" 2>&1) ||
    [ -n "$messages" ]; then
    echo "$messages" >&2
    exit 1
fi
sdobjcopy -I ihex -O binary "$name.ihx" "$name.bin"
