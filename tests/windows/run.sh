#!/bin/sh
# Builds for Windows in build-windows/, and runs the programs under Wine.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
here=$root/tests/windows
mkdir -p "$root/build-windows"
cd "$root/build-windows"
build=$PWD

WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all LC_ALL=C.UTF-8
# With its debugger, Wine reports success after a crash. The others would install menus and add-ons.
export WINEDLLOVERRIDES=winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d
export WINEPATH="/usr/x86_64-w64-mingw32/lib;$build/shared/lib"
trap 'wineserver --wait; rm -rf "$WINEPREFIX"' EXIT

# configure FOLDER OPTION...
configure() {
    folder=$1
    shift
    [ -f "$folder/build.ninja" ] ||
        meson setup "$folder" "$root" -Dwerror=true -Dauto_features=disabled "$@"
}

# With random addresses, Wine 8 fails to start once in a few thousand tries.
wine() {
    setarch --addr-no-randomize wine "$@"
}

mingw() {
    x86_64-w64-mingw32-gcc -std=c11 -Wall -Wextra -Werror -I"$root/include" "$@"
}

# Debian has no other library of the level archive's for mingw. So that the archive links, each
# function of theirs that it calls on Linux is made one that aborts. That rules out Tiled, LDtk,
# pictures, C and JSON here; all else runs as it would for a user.
platmap=examples/tools/platmap/platmap
configure linux -Dlevel=enabled
ninja -C linux $platmap
nm --undefined-only linux/lib/level/libplatcore-level.a linux/$platmap.p/*.o |
    grep -oE ' (XML|json|ZSTD|png|stbi|nettle|pcre2)_.*' | sort -u |
    sed 's/.*/void&(void) { __builtin_abort(); }/' | mingw -xc -c - -o absent.o

export PKG_CONFIG="$here/pkg-config"
configure static --cross-file "$here/mingw.ini" -Dlevel=enabled \
    -Dc_args='-idirafter /usr/include -DPCRE2_STATIC' -Dc_link_args="$build/absent.o"
ninja -C static $platmap.exe lib/conformance/libplatcore-conformance.a
configure shared --cross-file "$here/mingw.ini" -Ddefault_library=shared
ninja -C shared

for core in static/lib/libplatcore.a shared/lib/libplatcore.dll.a; do
    mingw "$root/tests/targets/conformance/main.c" \
        "${core%%/*}/lib/conformance/libplatcore-conformance.a" $core -o conformance.exe
    wine conformance.exe
done

mingw -I"$root/lib/level" "$here/files.c" static/lib/level/libplatcore-level.a \
    static/lib/libplatcore.a absent.o -lz -o files.exe
rm -rf scratch
mkdir -p scratch/洞窟
cd scratch
wine ../files.exe

# same ARGUMENT...: platmap succeeds on both systems, and prints the same bytes.
same() {
    echo "platmap $*"
    "../linux/$platmap" "$@" >linux.out
    wine "../static/$platmap.exe" "$@" >windows.out
    cmp linux.out windows.out
}

cp "$root/examples/games/calc/room.txt" "$root/tests/level/version1/level.plm" 洞窟
for level in 洞窟/room.txt 洞窟/level.plm; do
    same info $level
    same trace $level --keys 'R*30'
    for format in text csv 'hex --codec rows' packed; do
        # shellcheck disable=SC2086 # The format may bring an option.
        same convert $level --to $format
    done
done
same solve 洞窟/room.txt 洞窟/room.txt --memory 64 --time 60
wine "../static/$platmap.exe" convert '洞窟\level.plm' --to packed -o '洞窟\é.plm'
cmp 洞窟/é.plm 洞窟/level.plm
