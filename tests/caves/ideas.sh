#!/bin/sh
# ideas.sh BUILD FOLDER: plays each one-idea example in the build directory BUILD, and checks how it
# ends. It leaves their pictures in FOLDER, which is how those in docs/images are made.
set -eu
build=$1
folder=$2

expect() {
    if [ "$2" != "$3" ]; then
        echo "$1 ended with '$3', not '$2'" >&2
        exit 1
    fi
}

# play NAME KEYS ENDING. An example's last play gives its picture.
play() {
    ending=$("$build/examples/ideas/$1" --keys "$2" --scale 2 --screenshot "$folder/idea-$1.png")
    expect "$1" "$3" "$ending"
}

play enemies '.*140' 'Stomped 0, hurt 1'
play enemies '.*80 J*12 RJ*12 .*20' 'Stomped 1, hurt 0'
play platforms 'R*20 .*78 RJ*20 R*22 .*120' 'On foot, crushed 1'
play platforms 'R*20 .*40' 'Riding, crushed 0'
play pixels 'R*300' '0 holes, not through the hill'
play pixels "R*80 $(yes 'RX R*9' | head -n 14 | tr '\n' ' ')" '14 holes, through the hill'
play rollback 'R*30 RJ*20 R*20 J*20 R*10 RJ*20 .*48' '168 frames, 0 out of step'
play doors 'L*60' 'Playing, no key'
play doors 'R*40 .*60' 'Lost, no key'
play doors 'X .*900' 'Won, with the key'
play doors 'X .*75' 'Playing, no key'
play crowds '.*140' '2800 bodies, 0 inside rock'
play rope 'R*36 RJ*6 R*4 RG*38 R*14 RG*40 R*40' '2 swings, across'
play rope 'R*36 RJ*6 R*4 RG*38 R*14 RG*32' '2 swings, not across'
play rooms 'R*100' 'In the yard, coins 3, stomps 0'
play rooms 'R*260 RJ*20 R*10 . RJ*20 R*120' 'In the yard, coins 3, stomps 1'
play rooms 'R*260 RJ*20 R*10' 'In the hall, coins 3, stomps 0'

# Two coins lie on the first hill, and the jump over the pit catches one.
ending=$(KEYS='R*180 RJ*20 R*400' PICTURE="$folder/walkthrough.png" SDL_VIDEODRIVER=dummy \
    "$build/tests/caves/walkthrough-played")
expect walkthrough '3 coins' "$ending"
