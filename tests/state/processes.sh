#!/bin/sh
# A game that is saved by one program plays on alike in another, and both write the same bytes.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for seed in 1 2 3 4 5 6 7 8; do
    wide=$("$1" save "$work/wide" "$seed")
    narrow=$("$2" save "$work/narrow" "$seed")
    cmp "$work/wide" "$work/narrow"
    [ -n "$wide" ]
    [ "$narrow" = "$wide" ]
    [ "$("$1" load "$work/narrow")" = "$wide" ]
    [ "$("$2" load "$work/wide")" = "$wide" ]
done
