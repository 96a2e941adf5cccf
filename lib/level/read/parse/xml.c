/* XML to a tree, with expat. */
#include "read/parse/node.h"

#include <expat.h>
#include <string.h>

typedef struct builder {
    plat_loader *loader;
    XML_Parser parser;
    int lines_before;
    int depth;
    int cell_depth; /* Open elements at or within a <tile> that is one cell. */
    plat_node *open[PLAT_LEVEL_MAX_DEPTH + 1];
    plat_node **tail[PLAT_LEVEL_MAX_DEPTH + 1];
    bool has_elements; /* Whether the innermost open element has child elements. */
    char *text;        /* That element's text so far, at the start of `room` bytes. */
    size_t length, room, file_size, charged;
} builder;

static int current_line(const builder *xml)
{
    return xml->lines_before + (int)XML_GetCurrentLineNumber(xml->parser);
}

static void XMLCALL add_text(void *data, const char *text, int length)
{
    builder *xml = data;
    if (xml->has_elements || xml->loader->failed)
        return;
    size_t needed = xml->length + (size_t)length + 1;
    if (needed > xml->room) {
        /* All the text fits in the size of the file, unless that was not UTF-8. */
        size_t room = needed > xml->file_size ? 2 * needed : xml->file_size;
        char *moved = plat_load_scratch(xml->loader, room, 1);
        if (!moved)
            return;
        xml->text = xml->length ? memcpy(moved, xml->text, xml->length) : moved;
        xml->room = room;
    }
    memcpy(xml->text + xml->length, text, (size_t)length);
    xml->length += (size_t)length;
}

/* Tiled's oldest encoding has an element for each cell. They are kept as a list of numbers. */
static bool add_as_cell(builder *xml, const char *name, const char **attributes)
{
    const char *parent = xml->depth ? xml->open[xml->depth]->name : "";
    if (strcmp(name, "tile") != 0 || (strcmp(parent, "data") != 0 && strcmp(parent, "chunk") != 0))
        return false;
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "gid") == 0)
            gid = attributes[1];
    add_text(xml, gid, (int)strlen(gid));
    add_text(xml, ",", 1);
    return true;
}

static plat_node *add_node(builder *xml, uint8_t kind, const char *name, const char *text, int line)
{
    plat_node *node = plat_node_new(xml->loader, kind, name, text, line);
    if (node) {
        *xml->tail[xml->depth] = node;
        xml->tail[xml->depth] = &node->next;
    }
    return node;
}

/* expat keeps every different name that it meets. */
static void charge_for_names(builder *xml, const char *name, const char **attributes)
{
    enum { COST_OF_NAME = 160 };
    size_t cost = strcmp(name, "tile") != 0 ? COST_OF_NAME + 2 * strlen(name) : 0;
    for (; *attributes; attributes += 2)
        cost += strcmp(*attributes, "gid") != 0 ? COST_OF_NAME + 2 * strlen(*attributes) : 0;
    if (plat_load_charge(xml->loader, cost))
        xml->charged += cost;
}

static void XMLCALL open_element(void *data, const char *name, const char **attributes)
{
    builder *xml = data;
    charge_for_names(xml, name, attributes);
    if (xml->depth + xml->cell_depth >= PLAT_LEVEL_MAX_DEPTH) {
        plat_fail_too_deep(xml->loader, current_line(xml));
        return;
    }
    if (xml->loader->failed)
        return;
    if (xml->cell_depth || add_as_cell(xml, name, attributes)) {
        xml->cell_depth++;
        return;
    }
    plat_node *node = add_node(xml, PLAT_NODE_ELEMENT, name, "", current_line(xml));
    if (!node)
        return;
    xml->open[++xml->depth] = node;
    xml->tail[xml->depth] = &node->first;
    xml->has_elements = false;
    xml->length = 0;
    for (; *attributes; attributes += 2)
        add_node(xml, PLAT_NODE_VALUE, attributes[0], attributes[1], node->line);
}

static void XMLCALL close_element(void *data, const char *name)
{
    builder *xml = data;
    (void)name;
    if (xml->loader->failed)
        return;
    if (xml->cell_depth) {
        xml->cell_depth--;
        return;
    }
    plat_node *node = xml->open[xml->depth--];
    if (xml->length) {
        xml->text[xml->length] = '\0';
        node->text = xml->text;
        node->length = (uint32_t)xml->length;
        xml->text += xml->length + 1;
        xml->room -= xml->length + 1;
    }
    xml->length = 0;
    xml->has_elements = true;
}

/* Entities and default attributes would let a small file grow without limit. */
static void XMLCALL check_doctype(void *data, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations)
{
    builder *xml = data;
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations) {
        plat_load_fail(xml->loader, current_line(xml), "a DOCTYPE with declarations is not read");
        XML_StopParser(xml->parser, XML_FALSE);
    }
}

static void report(const builder *xml, bool at_end)
{
    plat_load_fail(xml->loader, current_line(xml), "%s: %s",
                   at_end ? "the file is cut off" : "bad XML",
                   XML_ErrorString(XML_GetErrorCode(xml->parser)));
}

/* In pieces, because expat copies what it is given. It also holds a whole tag, several times over.
 */
static void feed(builder *xml, plat_cursor text)
{
    enum { PIECE = 1 << 20, LONGEST_TAG = 4 << 20 };
    for (const char *start = text.at; text.at < text.end && !xml->loader->failed;) {
        int size = text.end - text.at < PIECE ? (int)(text.end - text.at) : PIECE;
        if (XML_Parse(xml->parser, text.at, size, XML_FALSE) != XML_STATUS_OK)
            report(xml, false);
        text.at += size;
        if (text.at - start - XML_GetCurrentByteIndex(xml->parser) > LONGEST_TAG)
            plat_load_fail(xml->loader, current_line(xml),
                           "a tag is longer than the limit of %d MB", LONGEST_TAG >> 20);
    }
    if (!xml->loader->failed && XML_Parse(xml->parser, "", 0, XML_TRUE) != XML_STATUS_OK)
        report(xml, true);
}

const plat_node *plat_parse_xml(plat_loader *loader, plat_cursor text)
{
    plat_node *root = NULL;
    builder xml = {
        .loader = loader,
        .parser = XML_ParserCreate(NULL),
        .lines_before = text.line - 1,
        .tail = {&root},
        .file_size = (size_t)(text.end - text.at),
    };
    if (!xml.parser) {
        plat_load_fail(loader, 0, "out of memory");
        return NULL;
    }
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, open_element, close_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, check_doctype);
    feed(&xml, text);
    XML_ParserFree(xml.parser);
    loader->memory -= xml.charged;
    return loader->failed ? NULL : root;
}
