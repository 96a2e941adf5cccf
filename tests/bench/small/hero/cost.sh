#!/bin/sh
# cost.sh TITLE IMAGE COMMAND...
# Runs an emulator, and prints TITLE, the mean and the worst cost of hero_frame(), and IMAGE's bytes.
set -eu
title=$1
bytes=$(wc -c <"$2")
shift 2
output=$("$@")
echo "$output" | awk -v title="$title" -v bytes="$bytes" '
    $1 == "hero_frame" { printf "cost\t%s\t%s\t%s\t%s\n", title, $3, $4, bytes; found = 1 }
    END { exit !found }'
