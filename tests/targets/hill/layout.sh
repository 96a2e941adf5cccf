#!/bin/sh
# layout.sh OUT.bin SDCC ARGUMENT...: the bytes of a C file's constants.
set -eu
name=${1%.bin}
shift
"$@" --no-std-crt0 -o "$name.ihx"
sdobjcopy -I ihex -O binary "$name.ihx" "$name.bin"
