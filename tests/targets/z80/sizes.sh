#!/bin/sh
# sizes.sh SOURCE-DIR BUILD-DIR
# Prints the Z80 code bytes of each module: all of it in the tiny and the full configuration, and
# what each calculator game links.
set -eu
built=$2/examples/ports/ti83p

code_bytes() {
    echo $((0x$(awk '$1 == "A" && $2 == "_CODE" { print $4 }' "$1")))
}

printf 'module\ttiny\tfull\troom\truins\n'
for folder in "$1"/lib/*/; do
    tiny=0 full=0 room=0 ruins=0
    for source in "$folder"*.c; do
        object=$(basename "$source" .c).rel
        [ -f "$built/platcore-z80-tiny.lib.p/$object" ] || continue
        bytes=$(code_bytes "$built/platcore-z80-tiny.lib.p/$object")
        tiny=$((tiny + bytes))
        full=$((full + $(code_bytes "$built/platcore-z80-full.lib.p/$object")))
        if grep -qF "[ $object ]" "$built/room.map"; then room=$((room + bytes)); fi
        if grep -qF "[ $object ]" "$built/ruins.map"; then ruins=$((ruins + bytes)); fi
    done
    [ "$full" -eq 0 ] || printf '%s\t%d\t%d\t%d\t%d\n' "$(basename "$folder")" $tiny $full $room $ruins
done
