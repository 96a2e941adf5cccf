#!/bin/sh
# bytes.sh IMAGE LIMIT: prints an image's size, and fails if it is over LIMIT.
set -eu
bytes=$(wc -c <"$1")
echo "$bytes bytes"
[ "$bytes" -le "$2" ] || { echo "That is over the budget of $2"; exit 1; }
