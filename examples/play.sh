#!/bin/sh
# play.sh [OPTION...]: installs what the games need, builds them in build/, and opens Caves.
set -eu
root=$(dirname "$0")/..
build=$root/build

sh "$root/examples/packages.sh" games
[ -f "$build/build.ninja" ] || meson setup "$build" "$root" -Dlevel=enabled -Dgames=enabled
ninja -C "$build"
exec "$build/examples/games/caves/caves" "$@"
