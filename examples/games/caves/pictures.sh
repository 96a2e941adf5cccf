#!/bin/sh
# pictures.sh CAVES FOLDER: plays the program CAVES, and makes caves.gif and caves.png in FOLDER.
# It needs ImageMagick.
set -eu
caves=$1
folder=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# On the title, each press of right goes on by one cave.
title="$(yes 'R .*2' | head -n 90 | tr '\n' ' ') .*30"
begin='J .*17 .*135'
run='R*52 RJ*6 R*34 RJ*18 R*14 .*5 RJ*32 R*14 RJ*20 R*5 .*14'
bomb='S .*140'

"$caves" --keys "$title" --screenshot "$work/title.png"
"$caves" --keys "$title" --scale 3 --screenshot "$work/still.png"
convert "$work/still.png" -strip "PNG8:$folder/caves.png"

# Pictures come 30 to the second. Every other one, from the start of the run, keeps the file small.
"$caves" --keys "$title $begin $run $bomb" --frames "$work"
set --
for number in $(seq 218 2 392); do
    set -- "$@" "$work/$(printf %05d "$number").png"
done
convert -delay 150 "$work/title.png" -delay 7 "$@" -layers OptimizePlus -strip "$folder/caves.gif"
