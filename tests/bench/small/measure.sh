#!/bin/sh
# measure.sh PC-PROGRAM 'FUNCTION MEAN WORST...' COMMAND...
# Runs an emulator that prints a program's hash and then its profile. Fails unless the hash is the
# PC's, and each FUNCTION costs at most its MEAN and WORST.
set -eu
expected=$("$1")
budgets=$2
shift 2
output=$("$@")
echo "$output" | awk -v expected="$expected" -v budgets="$budgets" '
    function fail(cause) { print cause; failed = 1 }
    BEGIN { for (i = split(budgets, word, " ") - 2; i > 0; i -= 3) unseen[word[i]] = i }
    NR == 1 && $0 "" != expected "" { fail("The hash is " $0 ", but on the PC it is " expected) }
    $1 == "function" { print }
    { name = $1; sub(/[.].*/, "", name) } # The name of a static function ends in that of its file.
    name in unseen {
        print
        i = unseen[name]
        if ($3 > word[i + 1]) fail("The mean is over its budget of " word[i + 1])
        if ($4 > word[i + 2]) fail("The worst is over its budget of " word[i + 2])
        delete unseen[name]
    }
    END {
        for (name in unseen) fail(name "() was never called")
        exit failed
    }'
