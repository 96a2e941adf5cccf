#!/bin/sh
# Makes the manual's screenshots of platplay and its pictures of terrain.
# Usage: tests/platplay/pictures.sh BUILD, where BUILD has -Dtests=enabled and has been compiled.
set -eu
build=$(realpath "$1")
cd "$(dirname "$0")/../../docs/images"

shoot() {
    "$build/examples/tools/platplay/platplay" --scale 2 --screenshot "$@"
}

shoot platplay.png --keys '.*20 R*38 .*43 R*100 RJ*14'
shoot playground.png --playground --overlay \
    --keys "$(head -n 3 ../../tests/games/playground.keys) R*127 RJ*14"
shoot editor.png ../../examples/games/playground/levels/meadow.tmx --edit \
    --set 'start=520 194' --keys 'L*12'
shoot meanings.png ../../tests/platplay/doubts.tmx --meanings
"$build/tests/platplay/diagrams"
