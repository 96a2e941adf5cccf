/* From files to trees, and from lists of numbers to cells. */
#include "read/parse/node.h"

#include <string.h>

void plat_skip_space(plat_cursor *text)
{
    for (; text->at < text->end; text->at++) {
        char c = *text->at;
        if (c != ' ' && c != '\n' && c != '\r' && c != '\t')
            break;
        text->line += c == '\n';
    }
}

const plat_node *plat_parse(plat_loader *loader, const plat_file *file)
{
    plat_cursor text = {file->bytes, file->bytes + file->size, 1};
    if (strncmp(text.at, "\xEF\xBB\xBF", 3) == 0)
        text.at += 3;
    plat_skip_space(&text);
    if (*text.at == '{')
        return plat_parse_json(loader, text);
    if (*text.at == '<' || *text.at == '\xFF' || *text.at == '\xFE')
        return plat_parse_xml(loader, text);
    plat_load_fail(loader, text.line, "the file is %s",
                   text.at == text.end ? "empty" : "neither XML nor JSON");
    return NULL;
}

const plat_node *plat_parse_linked(plat_loader *loader, const plat_node *link)
{
    plat_file file;
    const char *path = plat_load_resolve(loader, link->kind == PLAT_NODE_VALUE ? link->text : "");
    if (!plat_load_file(loader, link->line, path, &file))
        return NULL;
    loader->path = path;
    return plat_parse(loader, &file);
}

bool plat_fail_cell_count(plat_loader *loader, int line, size_t found, size_t expected)
{
    if (found > expected)
        return plat_load_fail(loader, line, "the layer has more than the %zu cells of its size",
                              expected);
    return plat_load_fail(loader, line, "the layer has %zu cells, but its size needs %zu", found,
                          expected);
}

/* The text ends in a 0 or a bracket, so this stops by itself. */
static bool scan_cell(plat_cursor *text, uint32_t *cell)
{
    const char *start = text->at, *at = start;
    uint64_t value = 0;
    for (; *at >= '0' && *at <= '9' && value <= UINT32_MAX; at++)
        value = value * 10 + (uint64_t)(*at - '0');
    *cell = (uint32_t)value;
    /* A script may have written 5 as 5.0. */
    text->at = *at == '.' ? at + 1 + strspn(at + 1, "0") : at;
    if (*at != ',')
        plat_skip_space(text);
    return at != start && value <= UINT32_MAX && (text->at == text->end || *text->at++ == ',');
}

bool plat_read_cells(plat_loader *loader, const plat_node *list, uint32_t *cells, size_t count)
{
    plat_cursor text = {list->text, list->text + list->length, list->line};
    size_t found = 0;
    for (plat_skip_space(&text); text.at < text.end; plat_skip_space(&text)) {
        const plat_cursor start = text;
        if (found == count)
            return plat_fail_cell_count(loader, text.line, count + 1, count);
        if (!scan_cell(&text, &cells[found++])) {
            size_t length = strcspn(start.at, ",]\r\n");
            return plat_load_fail(loader, start.line,
                                  "cell %zu is \"%.*s\", not a tile number and a comma", found,
                                  length < 20 ? (int)length : 20, start.at);
        }
    }
    return found == count || plat_fail_cell_count(loader, list->line, found, count);
}
