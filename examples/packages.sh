#!/bin/sh
# packages.sh GROUP...: installs whichever Debian packages of those groups are missing.
set -eu

packages_of() {
    case $1 in
    games)
        echo gcc libc6-dev meson pkgconf libsdl2-dev \
            libexpat1-dev libjansson-dev libpcre2-dev libpng-dev libstb-dev libzstd-dev nettle-dev zlib1g-dev
        ;;
    tests)
        echo cmake git libcriterion-dev luajit
        ;;
    consoles)
        echo sdcc libz80ex-dev \
            gcc-arm-none-eabi libnewlib-arm-none-eabi libunicorn-dev \
            libretro-desmume retroarch-dev libmgba-dev mame \
            gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-m68k-linux-gnu libc6-dev-m68k-cross \
            qemu-user clang lld nodejs
        ;;
    windows)
        echo gcc-mingw-w64-x86-64-win32 libz-mingw-w64-dev wine wine64
        ;;
    web)
        echo clang lld wasi-libc libclang-rt-dev-wasm32 xdg-utils
        ;;
    manual)
        echo doxygen doxygen-awesome-css
        ;;
    checks)
        echo clang clang-format clang-tidy libclang-rt-dev g++ gcovr jq \
            tcc lua-check shellcheck gawk eslint node-typescript xz-utils chromium
        ;;
    *)
        echo "$0: the groups are games, tests, consoles, windows, web, manual and checks, not '$1'" >&2
        return 2
        ;;
    esac
}

wanted=
for group; do
    wanted="$wanted $(packages_of "$group")"
done

if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here. Going on as if you have the like of:$wanted" >&2
    exit 0
fi

set --
for package in $wanted; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Run this as root, then try again: $*" >&2
        return 1
    fi
}

echo "Installing $*"
# One unreachable source fails the update, and the install may well work without it.
as_root sh -c 'apt-get update; DEBIAN_FRONTEND=noninteractive exec "$@"' sh \
    apt-get install -y --no-install-recommends "$@"
