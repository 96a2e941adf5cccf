#!/bin/sh
# archive.sh LIB/SDCC/ARCHIVE.SH
# A program links only the functions and data of an archive that it uses, on the Z80 and the sm83.
set -eu
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
mkdir a b

cat >a/file.c <<'END'
static inline int unused_inline(int n) { return 3 * n; }
static int plat_helper(int n) { return 2 * n; }
static int twin(int n) { return plat_helper(n) + 1; }
static const char unused_table[] = {1, 2, 3};
char unused_variable[100];
const char *const words[] = {"_twin ; stays as it is"};
int unused_function(int n) { return unused_table[n]; }
int replaced(void) { return 1; }
int first(int n) { return twin(n) + replaced(); }
END
cat >b/file.c <<'END'
static int plat_helper(int n) { return 2 * n; }
static int twin(int n) { return plat_helper(n) - 1; }
int second(int n) { static int calls = 5; return twin(n) + calls++; }
END
cat >main.c <<'END'
extern const char *const words[];
int first(int n), second(int n);
int replaced(void) { return 2; }
int main(void) { return first(*words[0]) + second(0); }
END
echo 'int missing(void); int main(void) { return missing(); }' >undefined.c
echo 'int broken(' >broken.c

# refused COMMAND...
refused() {
    if "$@"; then
        echo "should have failed: $*" >&2
        exit 1
    fi
}

for cpu in -mz80 -msm83; do
    "$1" a.lib $cpu a/file.c
    "$1" both.lib $cpu a.lib b/file.c
    sdcc $cpu main.c both.lib
    grep 'DEF _twin.a.file ' main.noi
    grep 'DEF _twin.b.file ' main.noi
    grep 'DEF _second_calls' main.noi
    [ "$(grep -c 'DEF _plat_helper' main.noi)" = 1 ]
    refused grep 'unused\|_replaced.rel' main.map
    sdobjcopy -I ihex -O binary main.ihx main.bin
    grep -q '_twin ; stays as it is' main.bin
    refused sdcc $cpu undefined.c both.lib
    refused "$1" bad.lib $cpu broken.c
    refused "$1" bad.lib $cpu a/file.c a/file.c
done
refused "$1" bad.lib a/file.c
test ! -e bad.lib
