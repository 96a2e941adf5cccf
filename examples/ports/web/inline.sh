#!/bin/sh
# inline.sh PAGE WASM HEADERS: prints the page with its parts in place of its @ lines. A page that
# is opened from a folder may not fetch anything, so it has to be one file.
set -eu
folder=$(dirname "$1")

while IFS= read -r line; do
    case $line in
    @wasm) base64 <"$2" ;;
    @headers) cat "$3/feel.h" "$3/tilemap.h" ;;
    @*) cat "$folder/${line#@}" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$1"
