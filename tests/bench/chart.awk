# Draws the first table of the performance page as bars:
#     awk -f tests/bench/chart.awk docs/performance.md >docs/images/speed.svg

function text(x, y, anchor, words) {
    return sprintf("<text x=\"%d\" y=\"%d\" text-anchor=\"%s\">%s</text>\n", x, y, anchor, words)
}

BEGIN {
    FS = " *[|] *"
    rows = widest = finished = 0
}

/^[|]/ && !finished && $3 ~ /^[0-9.]+$/ {
    rows++
    names[rows] = $2
    gsub(/`/, "", names[rows])
    times[rows] = $3
    if ($3 + 0 > widest)
        widest = $3 + 0
}

/^$/ && rows {
    finished = 1
}

END {
    height = 44 + 28 * rows
    printf "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"680\" height=\"%d\"", height
    print " font-family=\"sans-serif\" font-size=\"14\" fill=\"#222\">"
    printf "<rect width=\"680\" height=\"%d\" fill=\"#fff\"/>\n", height
    printf "%s", text(240, 22, "start", "Nanoseconds per object in a whole frame; shorter is faster")
    for (row = 1; row <= rows; row++) {
        top = 8 + 28 * row
        width = 380 * times[row] / widest
        colour = names[row] ~ /^plat/ ? "#1f77b4" : "#aaa"
        printf "%s", text(232, top + 15, "end", names[row])
        printf "<rect x=\"240\" y=\"%d\" width=\"%.1f\" height=\"20\" fill=\"%s\"/>\n", top, width, colour
        printf "%s", text(246 + width, top + 15, "start", times[row])
    }
    print "</svg>"
}
