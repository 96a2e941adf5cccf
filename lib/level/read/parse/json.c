/* JSON to a tree, with jansson.
 *
 * jansson keeps no line numbers, and spends 40 bytes on a cell and over 1,000 on a placed tile. So
 * it is given an outline, with the arrays of those emptied, and a walk along the file's punctuation
 * finds each value's line and hands those arrays on as text.
 */
#include "read/parse/node.h"

#include <jansson.h>
#include <string.h>

typedef struct walk {
    plat_cursor text;
    const char *key;  /* The last string, from its opening quote. */
    const char *bulk; /* After an opening bracket, the array's contents if they were skipped. */
    int line;         /* Of the last mark. */
} walk;

static bool holds_bulk(const char *key)
{
    static const char *const keys[] = {"\"data\"", "\"intGridCsv\"", "\"autoLayerTiles\"",
                                       "\"gridTiles\""};
    for (size_t i = 0; key && i < PLAT_COUNT_OF(keys); i++)
        if (strncmp(key, keys[i], strlen(keys[i])) == 0)
            return true;
    return false;
}

/* Returns the next of `{}[]:,` outside strings, or 0 at the end. */
static char next_punctuation(walk *at)
{
    plat_cursor *text = &at->text;
    while (text->at < text->end) {
        char c = *text->at++;
        text->line += c == '\n';
        if (c == '{' || c == '}' || c == '[' || c == ']' || c == ':' || c == ',')
            return c;
        if (c != '"')
            continue;
        at->key = text->at - 1;
        while (text->at < text->end && *text->at != '"')
            text->at += *text->at == '\\' && text->at + 1 < text->end ? 2 : 1;
        text->at += text->at < text->end;
    }
    return 0;
}

/* Stops at the closing bracket, or the end. */
static void skip_bulk(walk *at)
{
    plat_cursor *text = &at->text;
    for (size_t depth = 1; text->at < text->end; text->at++) {
        depth += *text->at == '[';
        if (*text->at == ']' && --depth == 0)
            return;
        text->line += *text->at == '\n';
    }
}

static char next_mark(walk *at)
{
    char mark = next_punctuation(at);
    at->line = at->text.line;
    at->bulk = mark == '[' && holds_bulk(at->key) ? at->text.at : NULL;
    if (at->bulk)
        skip_bulk(at);
    if (mark != ':')
        at->key = NULL;
    return mark;
}

static int line_of_next(walk *at, char wanted)
{
    for (char mark = next_mark(at); mark && mark != wanted;)
        mark = next_mark(at);
    return at->line;
}

/* No less than jansson allocates for what a mark begins. */
static size_t cost_of(char mark)
{
    if (mark == '{' || mark == '[')
        return 320;
    return mark == ':' || mark == ',' ? 112 : 0;
}

/* Returns the outline's length, and writes it unless `outline` is null. Lines keep their numbers.
 */
static size_t make_outline(plat_loader *loader, plat_cursor text, char *outline, uint64_t *cost)
{
    walk at = {.text = text};
    size_t length = 0;
    int depth = 0;
    *cost = 0;
    for (char mark = '{'; mark && !loader->failed;) {
        const char *from = at.text.at;
        mark = next_mark(&at);
        size_t kept = (size_t)((at.bulk ? at.bulk : at.text.at) - from);
        size_t lines = (size_t)(at.text.line - at.line);
        if (outline) {
            memcpy(outline + length, from, kept);
            memset(outline + length + kept, '\n', lines);
        }
        length += kept + lines;
        *cost += cost_of(mark) + 3 * (uint64_t)kept;
        depth += (mark == '{' || mark == '[') - (mark == '}' || mark == ']');
        /* A group is an object in an array. */
        if (depth > 2 * PLAT_LEVEL_MAX_DEPTH)
            plat_fail_too_deep(loader, at.line);
    }
    return length;
}

static plat_node *convert_scalar(plat_loader *loader, const json_t *value, const char *name,
                                 int line)
{
    char text[40] = "";
    if (json_is_string(value))
        return plat_node_new(loader, PLAT_NODE_VALUE, name, json_string_value(value), line);
    json_dumpb(value, text, sizeof text - 1, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    return plat_node_new(loader, PLAT_NODE_VALUE, name, text, line);
}

/* NOLINTNEXTLINE(misc-no-recursion): make_outline() limits the depth. */
static plat_node *convert(plat_loader *loader, walk *at, json_t *value, const char *name, int line)
{
    if (loader->failed || json_is_null(value))
        return NULL;
    bool is_object = json_is_object(value);
    if (!is_object && !json_is_array(value))
        return convert_scalar(loader, value, name, line);
    plat_node *node = plat_node_new(loader, is_object ? PLAT_NODE_OBJECT : PLAT_NODE_ARRAY, name,
                                    "", line_of_next(at, is_object ? '{' : '['));
    if (!node)
        return NULL;
    if (at->bulk) {
        node->kind = PLAT_NODE_BULK;
        node->text = at->bulk;
        node->length = (uint32_t)(at->text.at - at->bulk);
    }
    plat_node **tail = &node->first;
    for (void *member = json_object_iter(value); member;
         member = json_object_iter_next(value, member)) {
        *tail = convert(loader, at, json_object_iter_value(member), json_object_iter_key(member),
                        line_of_next(at, ':'));
        tail = *tail ? &(*tail)->next : tail;
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_t *item = json_array_get(value, i);
        /* A null keeps its place in a list, as an empty value. */
        *tail = json_is_null(item) ? plat_node_new(loader, PLAT_NODE_VALUE, "", "", node->line)
                                   : convert(loader, at, item, "", node->line);
        tail = *tail ? &(*tail)->next : tail;
    }
    return node;
}

const plat_node *plat_parse_json(plat_loader *loader, plat_cursor text)
{
    uint64_t cost;
    size_t length = make_outline(loader, text, NULL, &cost);
    char *outline = plat_load_scratch(loader, length, 1);
    if (loader->failed || !plat_load_charge(loader, cost))
        return NULL;
    make_outline(loader, text, outline, &cost);

    json_error_t error;
    json_t *document = json_loadb(outline, length, JSON_REJECT_DUPLICATES, &error);
    if (!document) {
        bool cut_off = json_error_code(&error) == json_error_premature_end_of_input;
        plat_load_fail(loader, text.line - 1 + error.line, "%s: %s",
                       cut_off ? "the file is cut off" : "bad JSON", error.text);
        return NULL;
    }
    walk at = {.text = text};
    const plat_node *root = convert(loader, &at, document, "", text.line);
    json_decref(document);
    loader->memory -= (size_t)cost;
    return loader->failed ? NULL : root;
}
