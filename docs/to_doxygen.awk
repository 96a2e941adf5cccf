# Turns a page written for GitHub into one for Doxygen: it labels the headings, and makes links to
# pages and sections into references. A link in the README's tables makes that page the next one.

function page_of(path) {
    sub(/.*\//, "", path)
    sub(/\.md$/, "", path)
    return path == "README" ? "index" : tolower(path)
}

function label_of(target,    part) {
    split(target, part, "#")
    return page_of(part[1] == "" ? FILENAME : part[1]) (part[2] == "" ? "" : "-" part[2])
}

function with_references(line,    done, link, text, target) {
    while (match(line, /\[[^]]*\]\([a-zA-Z0-9_.\/-]*(\.md(#[^)]*)?|#[^)]*)\)/)) {
        done = done substr(line, 1, RSTART - 1)
        link = substr(line, RSTART + 1, RLENGTH - 2)
        line = substr(line, RSTART + RLENGTH)
        text = substr(link, 1, index(link, "](") - 1)
        target = label_of(substr(link, length(text) + 3))
        gsub(/`/, "", text)
        if (page_of(FILENAME) == "index" && done ~ /^\| $/)
            done = done "@subpage " target " \"" text "\""
        else
            done = done "[" text "](@ref " target ")"
    }
    return done line
}

# A link to a header leads to its page of the reference.
function with_headers(line) {
    gsub(/\]\(\.\.\/include\//, "](@ref ", line)
    return line
}

# Between single backquotes, Doxygen takes an apostrophe to end a quotation.
function with_safe_code(line,    done, code) {
    while (match(line, /`[^`]+`/)) {
        code = substr(line, RSTART, RLENGTH)
        done = done substr(line, 1, RSTART - 1) (code ~ /'/ ? "`" code "`" : code)
        line = substr(line, RSTART + RLENGTH)
    }
    return done line
}

/^ *```/ {
    fenced = !fenced
}

fenced || /^    / {
    print
    next
}

# Only the site has the page that plays the games, so only there do these two link to it.
FNR == 2 && can_play && page_of(FILENAME) ~ /^(index|browser)$/ {
    print "\n<b><a href=\"play.html\">Play Caves now</a></b>, or <b><a href=\"play.html#lab\">tune a jump</a></b>."
}

# The README's headings get none, so that the side bar lists only pages.
/^#+ / && page_of(FILENAME) != "index" {
    print $0 " {#" (FNR == 1 ? page_of(FILENAME) : label_of("#" slug($0))) "}"
    next
}

{
    print with_headers(with_references(with_safe_code($0)))
}
