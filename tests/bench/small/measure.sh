#!/bin/sh
# measure.sh PC-PROGRAM MEAN WORST COMMAND...
# Runs an emulator that prints a program's hash and then its profile. Fails unless the hash is the
# PC's, and plat_body_step() costs at most MEAN and WORST.
set -eu
expected=$("$1")
mean=$2
worst=$3
shift 3
output=$("$@")
echo "$output" | awk -v expected="$expected" -v mean="$mean" -v worst="$worst" '
    function fail(cause) { print cause; failed = 1 }
    NR == 1 && $0 "" != expected "" { fail("The hash is " $0 ", but on the PC it is " expected) }
    $1 == "function" { print }
    $1 == "plat_body_step" {
        print
        found = 1
        if ($3 > mean) fail("The mean is over its budget of " mean)
        if ($4 > worst) fail("The worst is over its budget of " worst)
    }
    END {
        if (!found) fail("plat_body_step() was never called")
        exit failed
    }'
