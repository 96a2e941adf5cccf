#!/bin/sh
# archive.sh OUT.lib SDCC-OPTION... INPUT...
#
# Compiles C files into an archive with one object for each function and each datum. SDCC's linker
# takes the whole of an object or none of it, so this is how a program links only what it uses.
#
# The options include -mz80 or -msm83. An input is a .c file, or a .lib that this script made
# earlier, so that a build can compile only the files that changed.
#
# With .tar in place of .lib, the archive also holds each object's assembly, and is for banks.sh.
set -eu

fail() {
    echo "archive.sh: $1" >&2
    exit 2
}

# compile SOURCE ARGUMENT...: the arguments that are not inputs go to SDCC.
compile() {
    source=$1
    shift
    for argument; do
        shift
        case $argument in [!-]*.c | [!-]*.lib | [!-]*.tar) ;; *) set -- "$@" "$argument" ;; esac
    done
    [ -n "$assembler" ] || fail 'give -mz80 or -msm83'
    # A switch that is off leaves code that cannot be reached, which SDCC drops with two warnings.
    sdcc --disable-warning 110 --disable-warning 126 "$@" -S "$source" -o "$work/raw.s"
    # SDCC 4.2's own routine is wrong; see plat_z80_multiply() in lib/base/base.c.
    sed 's/___mulsint2slong/_plat_z80_multiply/' "$work/raw.s" >"$work/whole.s"
    folder=$(cd "$(dirname "$source")" && pwd)
    unit=$(printf '%s.%s' "${folder##*/}" "$(basename "$source" .c)" | tr -c 'A-Za-z0-9.' _)
    case " $units " in *" $unit "*) fail "$source: another input has the same folder and name" ;; esac
    units="$units $unit"
    awk -v unit="$unit" -v folder="$work" -f "$(dirname "$0")/split.awk" "$work/whole.s" \
        >"$work/pieces"
    while read -r piece; do
        "$assembler" -g -o "$work/objects/$piece.rel" "$work/$piece.s"
        case $archive in *.tar) mv "$work/$piece.s" "$work/objects" ;; esac
    done <"$work/pieces"
}

[ $# -ge 2 ] || fail 'usage: archive.sh OUT.lib SDCC-OPTION... INPUT...'
archive=$1
shift

assembler='' units=''
for argument; do
    case $argument in
    -mz80) assembler=sdasz80 ;;
    -msm83) assembler=sdasgb ;;
    esac
done

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir "$work/objects"

for input; do
    case $input in
    -*) ;;
    *.c) compile "$input" "$@" ;;
    *.tar) tar -xf "$input" -C "$work/objects" ;;
    *.lib)
        cp "$input" "$work/part.lib"
        (cd "$work/objects" && sdar x ../part.lib)
        ;;
    esac
done

# A file whose switch is off may leave no objects, and sdar then makes an empty archive.
case $archive in
*.tar) tar -cf "$work/all" -C "$work/objects" . ;;
*) (cd "$work/objects" && find . -name '*.rel' | LC_ALL=C sort | xargs sdar rcsD ../all) ;;
esac
mv "$work/all" "$archive"
