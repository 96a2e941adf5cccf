#!/bin/sh
# web.sh: installs what the page needs, builds it in build-web/, and opens it in your browser.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
build=$root/build-web
page=examples/ports/web/play.html

sh "$root/examples/packages.sh" games web
[ -f "$build/build.ninja" ] || meson setup "$build" "$root" -Dlevel=enabled -Dweb=enabled
ninja -C "$build" "$page"
echo "The page is $build/$page"
xdg-open "$build/$page" 2>/dev/null || echo "No browser would start. Open that file in one yourself."
