#!/bin/sh
# check_timing.sh RUNNER TIMING.bin COST
# Checks a runner against timing.c, whose count_to_ten() is known to cost COST.
set -eu
status=0
output=$("$1" --profile "$2") || status=$?
echo "$output"
[ "$status" -eq 3 ] || { echo "The status is $status, not 3"; exit 1; }
echo "$output" | grep -qx k
echo "$output" | grep -qx "$(printf 'count_to_ten\t2\t%d\t%d\t%d' "$3" "$3" $(($3 * 2)))"
# All that main() costs beyond its own instructions is in its callees.
echo "$output" | awk '$1 == "main" { rest += $3 - $5 }
    $1 == "count_to_ten" || $1 == "putchar" { rest -= $5 }
    END { exit rest != 0 }'
