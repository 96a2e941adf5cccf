#!/bin/sh
# platplay's command line, with no display.
set -eu
platplay=$(realpath "$1")
doubts=$(dirname "$(realpath "$0")")/doubts.tmx
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

fail() {
    echo "$*" >&2
    exit 1
}

# Takes the width and height that the screenshot should have, then platplay's arguments.
shoots() {
    size=$1
    shift
    "$platplay" --screenshot shot.png "$@"
    found=$(od -An -j16 -N8 -tu4 --endian=big shot.png | awk '{print $1 "x" $2}')
    [ "$found" = "$size" ] || fail "$*: the picture is $found, not $size"
}

refuses() {
    message=$1
    shift
    status=0
    "$platplay" --screenshot refused.png "$@" 2>error || status=$?
    if [ $status != 2 ] || ! grep -qF -- "$message" error || [ -e refused.png ]; then
        fail "$*: status $status, $(cat error)"
    fi
}

printf 'feel: plain\nP...E\n#####\n' >a.txt
shoots 256x192
shoots 512x384 --playground --overlay --scale 2
shoots 96x64 --calc
shoots 96x64 --calc-scrolling
shoots 96x64 a.txt --show fb96
shoots 256x192 a.txt --edit
shoots 512x384 a.txt --set 'tile=32 32'
shoots 320x180 a.txt --set 'tile=32 32' --set 'view=320 180'
shoots 256x192 --new 40x20 new.txt
shoots 512x384 "$doubts" --meanings 2>said

shoots 256x192 a.txt --keys 'R*30 J .*3' --record a.keys 2>said
grep -q 'exit on frame 27' said || fail "it said: $(cat said)"
[ "$(cat a.keys)" = 'R*30 J .*3' ] || fail "it recorded $(cat a.keys)"
mv shot.png first.png
shoots 256x192 a.txt --keys-file a.keys 2>said
cmp first.png shot.png
shoots 256x192 a.txt
! cmp -s first.png shot.png || fail 'the script changed nothing'

mkdir frames
"$platplay" --keys '.*6' --frames frames
[ "$(echo frames/*)" = 'frames/00001.png frames/00002.png frames/00003.png' ] || fail 'wrong frames'

# A closed terminal ends it as Esc does, which is when recordings and unsaved edits are written.
mkfifo messages
env --default-signal=HUP SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
    "$platplay" a.txt --keys 'R*30' --record hung.keys 2>messages &
grep -q 'exit on frame' messages
kill -HUP $!
wait $! || fail 'a hang-up killed it'
grep -q '^R' hung.keys || fail 'a hang-up lost the recording'

refuses 'missing.txt' missing.txt
refuses '--keys' --keys 'R*3 Q'
refuses 'gravty' a.txt --set gravty=1
refuses 'from 1 to 16' --scale 0
refuses 'not a size' --new 3by4 b.txt
refuses 'exists already' --new 3x4 a.txt
refuses 'takes no level' --playground a.txt
refuses 'needs a level' --edit
refuses 'unexpected argument' a.txt a.txt
refuses 'is for a Tiled or LDtk level' a.txt --meanings
refuses 'no tileset' a.txt --show tileset
refuses 'would overwrite' --record a.txt
refuses 'would overwrite' --screenshot a.txt
