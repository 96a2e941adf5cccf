# Splits SDCC's assembly into pieces, one for each function and each datum. See archive.sh.
#
#   awk -v unit=NAME -v folder=FOLDER -f split.awk FILE.s
#
# Writes each piece to FOLDER/NAME.SYMBOL.s, and prints NAME.SYMBOL. Pieces reach each other through
# the linker, so a static symbol becomes a global one that ends in .NAME, as no name in C can.
# A static that no public symbol needs is left out.
#
# A static whose name starts with plat_ is from one of the library's headers, and so is the same in
# every file. Its NAME is "shared", which leaves one copy of it in the archive.
#
# Variables with initial values stay together in one piece, because the start-up code copies those
# values as a block, in order.

BEGIN {
    INITIALISED = "initialised"
    SYMBOL = "[A-Za-z_][A-Za-z0-9_]*"
    piece = INITIALISED
}

/^[ \t]*(;|$)/ || $1 == ".module" { next }

# These lines are not copied: the assembler's -g declares only what a piece really uses.
$1 == ".globl" {
    public[$2] = 1
    next
}

$1 == ".optsdcc" {
    options = $0
    next
}

$1 == ".area" {
    area = $0
    initialises = $2 ~ /^_(INITIALIZED|INITIALIZER|GSINIT)$/
    if (initialises)
        piece = INITIALISED
    next
}

$0 ~ "^" SYMBOL ":" {
    label = substr($0, 1, index($0, ":") - 1)
    if (!initialises)
        piece = label
    piece_of[label] = piece
    if (index($0, "::"))
        public[label] = 1
    $0 = label "::"
}

{
    text[++lines] = $0
    area_at[lines] = area
    piece_at[lines] = piece
}

function owner(symbol) {
    return symbol ~ /^_plat_/ && !(symbol in public) ? "shared" : unit
}

# Returns `line` with its static symbols renamed, and notes that `user` needs their pieces.
function resolve(line, user,    done, word) {
    if (line ~ /^[ \t]*\.ascii/)
        return line
    sub(/[ \t]*;.*/, "", line)
    done = ""
    while (match(line, /[A-Za-z0-9_]+/)) {
        word = substr(line, RSTART, RLENGTH)
        done = done substr(line, 1, RSTART + RLENGTH - 1)
        line = substr(line, RSTART + RLENGTH)
        if (word in piece_of && !(word in public)) {
            done = done "." owner(word)
            needs[user] = needs[user] " " piece_of[word]
        }
    }
    return done line
}

# A function's static variable is set by start-up code, so it must be linked along with that code.
function join_variables_set_at_start_up(    i, name) {
    for (i = 1; i <= lines; i++) {
        if (area_at[i] ~ /_GSINIT/ && match(text[i], "_" SYMBOL))
            set_at_start_up[substr(text[i], RSTART, RLENGTH)] = 1
    }
    for (i = 1; i <= lines; i++) {
        name = piece_at[i]
        if (area_at[i] ~ /_DATA/ && name in set_at_start_up)
            piece_at[i] = piece_of[name] = INITIALISED
    }
}

function write(name,    path, others, count, i) {
    if (name in written)
        return
    written[name] = 1
    path = folder "/" owner(name) "." name ".s"
    printf "\t.module %s\n%s\n%s", unit, options, body[name] > path
    close(path)
    print owner(name) "." name
    count = split(needs[name], others, " ")
    for (i = 1; i <= count; i++)
        write(others[i])
}

END {
    join_variables_set_at_start_up()
    for (at = 1; at <= lines; at++) {
        piece = piece_at[at]
        if (area_at[at] != last_area[piece])
            body[piece] = body[piece] (last_area[piece] = area_at[at]) "\n"
        body[piece] = body[piece] resolve(text[at], piece) "\n"
    }
    for (label in piece_of) {
        if (label in public)
            write(piece_of[label])
    }
}
