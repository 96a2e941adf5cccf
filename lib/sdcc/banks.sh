#!/bin/sh
# banks.sh OUT.rel ORDER INPUT...
#
# Spreads a program over the banks of a Game Boy cartridge, with no change to its C. The inputs are
# the program's own objects (.rel), which stay in bank 0, and archives that archive.sh made (.tar).
# OUT.rel gets all that the objects need from the archives, with bank N in the area _CODE_N. Link it
# with them. OUT.banks lists the bank and the size of each function and datum.
#
# Data go in bank 0. Functions fill the rest of it and then each next bank, in the order given by
# the file ORDER: see banks.awk. A call to another bank takes about 440 T-states, so put first what
# runs most. An interrupt handler must stay within bank 0.
set -eu

[ $# -ge 3 ] || { echo 'usage: banks.sh OUT.rel ORDER INPUT...' >&2; exit 2; }
output=$1 order=$2
shift 2

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir "$work/pieces"
: >"$work/own"
for input; do
    case $input in
    *.tar) tar -xf "$input" -C "$work/pieces" ;;
    *) cat "$input" >>"$work/own" ;;
    esac
done

export LC_ALL=C
here=$(dirname "$0")
cp "$here/banks.s" "$work"
awk -v list="${output%.rel}.banks" -f "$here/banks.awk" \
    reading=order "$order" reading=own "$work/own" \
    reading=sizes "$work"/pieces/*.rel reading=pieces "$work"/pieces/*.s >>"$work/banks.s"
sdasgb -g -o "$output" "$work/banks.s"
