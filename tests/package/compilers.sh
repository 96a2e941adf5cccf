#!/bin/sh
# compilers.sh BUILD: the headers and the core need neither GCC nor a conforming preprocessor.
meson compile -C "$1" one-file || exit
one_file=$(cd "$1/lib/onefile" && pwd)
# shellcheck source=tests/package/common.sh
. "$(dirname "$0")/common.sh"

# MSVC's traditional preprocessor hands a variadic list on as one argument. Clang does not copy that.
if grep -r __VA_ARGS__ "$root/include"; then
    fail 'A macro is variadic'
fi

find "$root/include" -name '*.h' | sed 's/.*/#include "&"/' >headers.c
# Debian has no C library for MSVC's target, and the headers need only this of one.
echo 'typedef struct file FILE;' >stdio.h

for settings in -DPLAT_WITH_ALL=1 -DPLAT_TILE_SIZE=8; do
    tcc -Wall -Werror $settings -I"$root/include" -c headers.c
    tcc -Wall -Werror $settings -DONE_FILE -I"$one_file" conformance.c "$one_file"/*.c -o conformance
    ./conformance

    # As MSVC, and so without __GNUC__.
    clang --driver-mode=cl --target=x86_64-pc-windows-msvc /std:c11 /W3 /WX -Wno-unused-function \
        /clang:-ffreestanding $settings -I. -I"$root/include" /c -- headers.c "$one_file"/*.c
done
