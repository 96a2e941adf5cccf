# Joins the library into one header and few C files, for SDKs that have only a Makefile.
#
#   awk -f join.awk ROOT VERSION DEPFILE OUT.h  -o OUT.c SOURCE...  [-o OUT.c SOURCE...]
#
# Each public header that a source reaches goes into OUT.h, and each private one into that OUT.c.
# Nothing is renamed, so no two sources may define the same file-scope name or macro.

function fail(message) {
    print "join.awk: " message > "/dev/stderr"
    exit 1
}

function exists(path,    line) {
    if (path in inputs)
        return 1
    if ((getline line < path) < 0)
        return 0
    close(path)
    return 1
}

function begin_output(out,    line) {
    print "/* libplatcore " version ", generated from its lib and include folders.\n *" > out
    while ((getline line < (root "/LICENSE")) > 0)
        print (line == "" ? " *" : " * " line) > out
    close(root "/LICENSE")
    print " */" > out
}

function include(line, from, out,    name, beside) {
    name = line
    sub(/^#include ["<]/, "", name)
    sub(/[">].*/, "", name)
    if (name ~ /^platcore\//)
        return copy(root "/include/" name, header)
    if (line ~ /^#include </) {
        print line > out
        return
    }
    beside = from
    sub(/[^\/]*$/, name, beside)
    copy(exists(beside) ? beside : root "/lib/" name, out)
}

# A header with a guard is copied once.
function copy(path, out,    name, line) {
    name = path
    sub(/.*\//, "", name)
    if (!exists(path))
        fail(path ": cannot read it")
    inputs[path] = 1
    if ((out, guard_of(path)) in guards)
        return
    if (guard_of(path) != "")
        guards[out, guard_of(path)] = 1

    print "\n/* ---- " name " ---- */\n" > out
    while ((getline line < path) > 0) {
        if (line ~ /^#include /)
            include(line, path, out)
        else
            print line > out
    }
    close(path)
}

function guard_of(path,    line) {
    if (!(path in guard_names)) {
        while ((getline line < path) > 0 && line !~ /^#/)
            continue
        close(path)
        guard_names[path] = line ~ /^#ifndef [A-Z0-9_]*_H$/ ? line : ""
    }
    return guard_names[path]
}

function escaped(path) {
    gsub(/ /, "\\ ", path)
    return path
}

BEGIN {
    root = ARGV[1]
    version = ARGV[2]
    depfile = ARGV[3]
    header = header_name = ARGV[4]
    sub(/.*\//, "", header_name)
    begin_output(header)
    for (i = 5; i < ARGC; i++) {
        if (ARGV[i] == "-o") {
            begin_output(source = ARGV[++i])
            print "#include \"" header_name "\"" > source
        } else {
            copy(ARGV[i], source)
        }
    }
    printf "%s:", escaped(header) > depfile
    for (input in inputs)
        printf " %s", escaped(input) > depfile
    print "" > depfile
}
