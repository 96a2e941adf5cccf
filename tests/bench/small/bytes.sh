#!/bin/sh
# bytes.sh IMAGE LIMIT: prints an image's size, and fails if it is over LIMIT, unless that is 0.
set -eu
bytes=$(wc -c <"$1")
echo "$bytes bytes"
[ "$2" -eq 0 ] || [ "$bytes" -le "$2" ] || { echo "That is over the budget of $2"; exit 1; }
