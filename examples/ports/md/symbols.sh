#!/bin/sh
# symbols.sh NAME.elf NAME.noi: lists functions and variables in the form that SDCC's linker uses.
set -eu
m68k-linux-gnu-nm "$1" | awk '$2 ~ /^[TtBb]$/ && $3 !~ /^L[0-9]/ { print "DEF _" $3, "0x" $1 }' >"$2"
