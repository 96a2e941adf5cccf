# Fails unless a table is a pairwise cover of the settings in config.h.
#
#   awk -f pairwise.awk CONFIG.h 'NAME=VALUE,VALUE ...' '-DPLAT_NAME=VALUE ...'...
#
# The second argument lists the settings with their values, and each after it is a row.

function complain(message) {
    print message
    failed = 1
}

function read_settings(text,    words, parts, i) {
    setting_count = split(text, words, " ")
    for (i = 1; i <= setting_count; i++) {
        split(words[i], parts, "=")
        setting[i] = "PLAT_" parts[1]
        values[setting[i]] = parts[2]
    }
}

function note_pairs(row,    options, count, i, j) {
    gsub(/-D/, "", row)
    count = split(row, options, " ")
    for (i = 1; i <= count; i++) {
        for (j = 1; j <= count; j++)
            met[options[i] " and " options[j]] = 1
    }
}

function check_pairs(a, b,    of_a, of_b, i, j, pair) {
    split(values[a], of_a, ",")
    split(values[b], of_b, ",")
    for (i in of_a) {
        for (j in of_b) {
            pair = a "=" of_a[i] " and " b "=" of_b[j]
            if (!(pair in met))
                complain("No row has " pair)
        }
    }
}

BEGIN {
    failed = 0
    read_settings(ARGV[2])
    for (argument = 3; argument < ARGC; argument++)
        note_pairs(ARGV[argument])
    ARGC = 2
}

# WITH_ALL only chooses the defaults of other settings, and the other two change no result.
/^#ifndef PLAT_/ && $2 !~ /^PLAT_WITH_(ALL|ASSERTS|CHECKS)$/ && !($2 in values) {
    complain("The table has no column for " $2)
}

END {
    for (first = 1; first < setting_count; first++) {
        for (second = first + 1; second <= setting_count; second++)
            check_pairs(setting[first], setting[second])
    }
    exit failed
}
