/* XML and JSON documents as one kind of tree, so that each reader is written once.
 *
 * Attributes and members alike are children. Every getter takes a null node, and one that meets a
 * bad value fails the loader and returns something harmless. A tree lasts until loading ends.
 */
#ifndef PLAT_LEVEL_READ_PARSE_NODE_H
#define PLAT_LEVEL_READ_PARSE_NODE_H

#include "read/file.h"

enum {
    PLAT_NODE_VALUE,   /* An attribute, or a JSON string, number or boolean. Null members are left
                          out. */
    PLAT_NODE_ELEMENT, /* Has text only if it has no child elements. */
    PLAT_NODE_OBJECT,
    PLAT_NODE_ARRAY,
    PLAT_NODE_BULK /* A JSON array of cells or tiles; `text` is what its brackets enclose. */
};

typedef struct plat_node {
    const char *name; /* Empty in an array. */
    const char *text; /* Followed by a 0, unless it is bulk. */
    struct plat_node *first, *next;
    uint32_t length;
    int line;
    uint8_t kind;
} plat_node;

/* The part of a file that is still to be parsed. */
typedef struct plat_cursor {
    const char *at, *end;
    int line;
} plat_cursor;

/* Parses a file as whichever of the two it is, and returns the root or null. */
const plat_node *plat_parse(plat_loader *loader, const plat_file *file);
const plat_node *plat_parse_xml(plat_loader *loader, plat_cursor text);
const plat_node *plat_parse_json(plat_loader *loader, plat_cursor text);

/* Parses the file that a node names, and makes it the loader's current file. */
const plat_node *plat_parse_linked(plat_loader *loader, const plat_node *link);

/* For the parsers. The name and text are copied. */
plat_node *plat_node_new(plat_loader *loader, uint8_t kind, const char *name, const char *text,
                         int line);
bool plat_fail_too_deep(plat_loader *loader, int line);

/* The first child with a name, or null. */
const plat_node *plat_child(const plat_node *node, const char *name);

/* Child number `index`, or null. */
const plat_node *plat_child_at(const plat_node *node, size_t index);

/* Runs over what JSON keeps under `key`, and XML as child elements: all, or those called `tag`. */
#define PLAT_EACH(item, parent, key, tag)                                     \
    for (const plat_node *(item) = plat_first_item(parent, key, tag); (item); \
         (item) = plat_next_item(item, tag))
const plat_node *plat_first_item(const plat_node *parent, const char *key, const char *tag);
const plat_node *plat_next_item(const plat_node *item, const char *tag);

/* Positions and sizes go no further, which leaves room to add them up. */
#define PLAT_MAX_NUMBER 1e9

/* The fallback for a child that must be there. */
#define PLAT_REQUIRED INT64_MIN

const char *plat_get_text(const plat_node *node, const char *name, const char *fallback);
const char *plat_keep_text(plat_loader *loader, const plat_node *node, const char *name);
bool plat_get_flag(const plat_node *node, const char *name, bool fallback);
double plat_get_number(plat_loader *loader, const plat_node *node, const char *name,
                       double fallback);
int64_t plat_get_int(plat_loader *loader, const plat_node *node, const char *name, int64_t fallback,
                     int64_t low, int64_t high);

/* Number `index` of an array, or 0. */
double plat_get_item(plat_loader *loader, const plat_node *node, const char *name, size_t index);

/* The same for a node's own text. */
double plat_node_number(plat_loader *loader, const plat_node *node, double fallback);
int64_t plat_node_int(plat_loader *loader, const plat_node *node, int64_t low, int64_t high);

/* 0xRRGGBB from `#RRGGBB`, `#AARRGGBB` or either without the sign; else -1. */
int32_t plat_get_colour(const plat_node *node, const char *name);

/* Reads a node's text, which must be `count` numbers with commas between them. */
bool plat_read_cells(plat_loader *loader, const plat_node *list, uint32_t *cells, size_t count);
bool plat_fail_cell_count(plat_loader *loader, int line, size_t found, size_t expected);

/* Adds a value under `name`, or each member of a JSON object or array under `name.member`. */
bool plat_add_value(plat_loader *loader, plat_properties *properties, const char *name,
                    const plat_node *value);

/* `owner.name`, `owner.index` when there is no name, or `name` when there is no owner. */
const char *plat_member_name(plat_loader *loader, const char *owner, const char *name,
                             size_t index);

/* Skips white space, counting lines. */
void plat_skip_space(plat_cursor *text);

#endif
