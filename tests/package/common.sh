#!/bin/sh
# Sourced by the scripts here, which use the library as another project does. It leaves them in a
# folder outside the checkout, which holds a small program for each of the three libraries.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$root/examples/hello.c" "$root/tests/import/shapes.tmx" .
cp "$root/tests/import/example.c" level.c
cp "$root/tests/targets/conformance/main.c" conformance.c
unset DESTDIR GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE PKG_CONFIG_PATH

fail() {
    echo "$*" >&2
    exit 1
}

# Each switch at 0, but for those that change no struct, in which a program may differ.
# shellcheck disable=SC2034 # The scripts use it.
switches_off=$(sed -n '/ASSERTS/d; /CHECKS/d; s/^#ifndef \(PLAT_WITH_.*\)/\1=0/p' \
    "$root/include/platcore/config.h")

# The map is 800 pixels wide and its floor is at y = 160. So the 6x8 hero ends at 800 - 6, 160 - 8,
# and the 256-pixel view at 800 - 256.
check_hello() {
    said=$("$1")
    [ "$said" = 'hero at 794,152; view at 544,0' ] || fail "$1 printed '$said'"
}

# install_library OPTION...: builds it, unoptimised to be quick, and installs it in prefix/.
install_library() {
    meson setup library "$root" --prefix "$work/prefix" -Dbuildtype=plain -Dgames=disabled "$@"
    meson install -C library --quiet
    rm -r library
    PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name platcore.pc)")
    export PKG_CONFIG_PATH
}

# by_pkg_config NAME PACKAGE: makes the program NAME from NAME.c.
by_pkg_config() {
    flags=$(pkg-config --cflags --libs "$2")
    # shellcheck disable=SC2086 # They are words.
    cc "$1.c" $flags -o "$1"
}

# by_cmake PROJECT FOLDER OPTION...: builds one of the CMake projects here in FOLDER.
by_cmake() {
    sed "s|file:///path/to/libplatcore|file://$work/origin|" "$root/tests/package/$1/CMakeLists.txt" \
        >CMakeLists.txt
    folder=$2
    shift 2
    cmake -B "$folder" -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix" "$@"
    cmake --build "$folder"
}

# Links a program to each of the three installed libraries, by pkg-config and by CMake, and runs it.
check_installed() {
    by_pkg_config hello platcore
    by_pkg_config level platcore-level
    by_pkg_config conformance platcore-conformance
    by_cmake cmake game
    by_cmake cmake-level game
    for folder in . game; do
        check_hello $folder/hello
        $folder/level shapes.tmx
        $folder/conformance
    done
    prefix/bin/platmap info shapes.tmx
}

# refused MESSAGE COMMAND...: the command must fail, and say so.
refused() {
    message=$1
    shift
    if "$@" >said 2>&1; then
        fail "This did not fail: $*"
    fi
    tr -s ' \n' ' ' <said | grep -qe "$message" || fail "$* did not say '$message', but: $(cat said)"
}

# Makes origin/ a repository of the library, since a release's tarball has none.
make_origin() {
    mkdir origin
    (cd "$root" && cp -R meson.build meson_options.txt include lib examples tests docs "$work/origin")
    export GIT_CONFIG_GLOBAL=/dev/null
    git -C origin init --quiet --initial-branch main
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid commit --quiet --message Library
}
