#!/bin/sh
# sizes.sh TINY.lib FULL.lib
# Prints the Z80 bytes of code and constants in each module: all of it in the tiny and the full
# configuration, and what each calculator game links. The games' symbols lie beside the archives.
set -eu
built=$(dirname "$1")

# objects CONFIGURATION ARCHIVE: a line for each object, as CONFIGURATION MODULE SYMBOL BYTES.
objects() {
    sdar p "$2" | while read -r record name detail size _; do
        case "$record $name $detail" in
        'M '*) module=${name%%.*} bytes=0 ;;
        'A _CODE '* | 'A _CONST '*) bytes=$((0x$size)) ;;
        'S _'*' Def'*) echo "$1 $module $name $bytes" && bytes=0 ;;
        esac
    done
}

# A link map cuts long names short, but it alone shows which symbols the game defines itself.
printf 'module\ttiny\tfull\troom\truins\n'
{ objects tiny "$1" && objects full "$2"; } | awk '
    FILENAME ~ /\.noi$/ { linked[game, $2] = 1; next }
    FILENAME ~ /\.map$/ { if (NF == 3 && $3 !~ /\./) linked[game, $2] = 0; next }
    { modules[$2] = 1; bytes[$2, $1] += $4 }
    $1 == "tiny" && linked["room", $3] { bytes[$2, "room"] += $4 }
    $1 == "tiny" && linked["ruins", $3] { bytes[$2, "ruins"] += $4 }
    END {
        OFS = "\t"
        for (m in modules)
            print m, +bytes[m, "tiny"], +bytes[m, "full"], +bytes[m, "room"], +bytes[m, "ruins"]
    }' game=room "$built/room.noi" "$built/room.map" \
    game=ruins "$built/ruins.noi" "$built/ruins.map" - | sort
