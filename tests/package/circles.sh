#!/bin/sh
# circles.sh ARCHIVE...
# Fails if the source files of the archives call each other in a circle, and names those files.
# Without circles, each file can be read and changed knowing only the files below it.
set -eu

# Each line is "ARCHIVE[OBJECT]: NAME TYPE ...", and the type of a name that is only used is U.
symbols=$(nm -A -g -P "$@")
calls=$(printf '%s\n' "$symbols" | awk '
    $3 == "U" { user[NR] = $1; used[NR] = $2; next }
    { home[$2] = $1 }
    END { for (line in used) if (used[line] in home) print user[line], home[used[line]] }')

[ -n "$calls" ] || { echo "$*: nm shows no calls between the files" >&2; exit 1; }
printf '%s\n' "$calls" | tsort >/dev/null
