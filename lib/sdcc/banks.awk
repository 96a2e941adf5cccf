# Joins the pieces that split.awk made into one file of assembly, in banks. See banks.sh.
#
# Each line of the order is a regular expression for the names of pieces, which are like
# body.step._plat_body_step. Functions that match no line come last. `#` begins a comment.
#
# A function outside bank 0 is renamed NAME.far, and only its own bank calls it by that name. NAME
# becomes a stub in bank 0, which serves other banks and pointers to functions.

BEGIN {
    BANK_SIZE = 16384
    STUB_SIZE = 6
    # The cartridge's header, SDCC's own routines and the code that switches banks.
    fixed_size = 2048
    SYMBOL = "_[A-Za-z0-9_.]+"
}

function hex(digits,    i, value) {
    for (i = 1; i <= length(digits); i++)
        value = 16 * value + index("0123456789ABCDEF", substr(digits, i, 1)) - 1
    return value
}

function is_call(line) {
    return line ~ /^[ \t]*(call|jp)[ \t]/
}

FNR == 1 {
    piece = FILENAME
    gsub(/^.*\/|\.(rel|s)$/, "", piece)
    if (reading == "pieces")
        pieces[++piece_count] = piece
}

reading == "order" && NF && $1 !~ /^#/ { patterns[++pattern_count] = $1 }

# In an object, `A NAME size HEX` is an area, and `S NAME Ref...` or `S NAME Def...` a symbol.
reading == "own" && $1 == "S" { own[$2] = own[$2] $3 }
reading == "own" && $1 == "A" && $2 !~ /DATA|INITIALIZED/ { fixed_size += hex($4) }
reading == "sizes" && $1 == "A" && $2 !~ /DATA|INITIALIZED/ { size[piece] += hex($4) }

reading == "pieces" && $1 != ".module" && $1 != ".optsdcc" {
    text[piece, ++lines[piece]] = $0
    if ($1 == ".area")
        area = $2
    else if ($1 ~ /::$/)
        piece_of[substr($1, 1, length($1) - 2)] = piece
    else if (area == "_CODE" && $1 ~ /^[a-z]/)
        is_function[piece] = 1
}

# Notes that a symbol's piece is in the program, and all that it refers to.
function need(symbol,    name, i, line) {
    if (!(symbol in piece_of) || own[symbol] ~ /Def/ || piece_of[symbol] in needed)
        return
    needed[name = piece_of[symbol]] = 1
    for (i = 1; i <= lines[name]; i++) {
        line = text[name, i]
        while (line !~ /^[ \t]*\.ascii|::$/ && match(line, SYMBOL)) {
            symbol = substr(line, RSTART, RLENGTH)
            line = substr(line, RSTART + RLENGTH)
            use_count++
            user[use_count] = name
            used[use_count] = symbol
            calls[use_count] = is_call(text[name, i])
            need(symbol)
        }
    }
}

function put_in_order(pattern, functions,    i, name) {
    for (i = 1; i <= piece_count; i++) {
        name = pieces[i]
        if (name in needed && !(name in ordered) && (name in is_function) == functions &&
            name ~ pattern)
            order[ordered[name] = ++order_count] = name
    }
}

function is_far(symbol) {
    return symbol in piece_of && piece_of[symbol] in needed && bank[piece_of[symbol]] > 0
}

# Fills the banks, leaving room for this many stubs. Returns how many it then needs.
function fill_banks(room,    i, name, left, symbol, count) {
    last_bank = 0
    left = BANK_SIZE - fixed_size - room * STUB_SIZE
    for (i = 1; i <= order_count; i++) {
        name = order[i]
        if (size[name] > left && (!(name in is_function) || size[name] > BANK_SIZE)) {
            print "banks.sh: there is no room for " name | "cat >&2"
            exit 1
        }
        if (size[name] > left) {
            last_bank++
            left = BANK_SIZE
        }
        left -= size[name]
        bank[name] = last_bank
    }
    split("", has_stub)
    for (symbol in own)
        if (is_far(symbol))
            has_stub[symbol] = 1
    for (i = 1; i <= use_count; i++)
        if (is_far(used[i]) && !(calls[i] && bank[user[i]] == bank[piece_of[used[i]]]))
            has_stub[used[i]] = 1
    for (symbol in has_stub)
        count++
    return count
}

function write_piece(name,    i, line, symbol) {
    print bank[name], size[name] + 0, name > list
    for (i = 1; i <= lines[name]; i++) {
        line = text[name, i]
        symbol = match(line, SYMBOL) ? substr(line, RSTART, RLENGTH) : ""
        if (bank[name] && line ~ /^[ \t]*\.area/)
            line = "\t.area _CODE_" bank[name]
        else if (is_far(symbol) && bank[piece_of[symbol]] == bank[name] &&
                 (is_call(line) || line ~ /::$/))
            sub(SYMBOL, "&.far", line)
        print line
        if (line ~ /\.far::$/ && symbol in has_stub)
            stubs = stubs symbol "::\n\tld hl, #" symbol ".far\n\tjp _enter_bank_" bank[name] "\n"
    }
}

END {
    for (root in own)
        need(root)
    put_in_order(".", 0)
    for (at = 1; at <= pattern_count; at++)
        put_in_order(patterns[at], 1)
    put_in_order(".", 1)
    for (stub_room = 0; (wanted = fill_banks(stub_room)) > stub_room;)
        stub_room = wanted

    for (at = 1; at <= last_bank; at++)
        print "_enter_bank_" at "::\n\tenter_bank " at
    for (at = 1; at <= order_count; at++)
        write_piece(order[at])
    printf "\t.area _CODE\n%s", stubs
}
