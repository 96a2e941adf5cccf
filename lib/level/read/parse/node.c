/* Making the nodes of a tree, and getting checked values out of them. */
#include "read/parse/node.h"

#include "common/names.h"
#include "common/number.h"
#include "read/build.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

plat_node *plat_node_new(plat_loader *loader, uint8_t kind, const char *name, const char *text,
                         int line)
{
    size_t name_size = strlen(name) + 1, length = strlen(text);
    plat_node *node = plat_load_scratch(loader, 1, sizeof *node + name_size + length + 1);
    if (!node)
        return NULL;
    char *strings = (char *)(node + 1);
    node->name = memcpy(strings, name, name_size);
    node->text = memcpy(strings + name_size, text, length + 1);
    node->length = (uint32_t)length;
    node->line = line;
    node->kind = kind;
    return node;
}

bool plat_fail_too_deep(plat_loader *loader, int line)
{
    return plat_load_fail(loader, line, "nested deeper than the limit of %d", PLAT_LEVEL_MAX_DEPTH);
}

const plat_node *plat_child(const plat_node *node, const char *name)
{
    const plat_node *child = node ? node->first : NULL;
    while (child && strcmp(child->name, name) != 0)
        child = child->next;
    return child;
}

const plat_node *plat_child_at(const plat_node *node, size_t index)
{
    const plat_node *child = node ? node->first : NULL;
    for (; child && index; index--)
        child = child->next;
    return child;
}

static const plat_node *element_from(const plat_node *node, const char *tag)
{
    while (node && (node->kind != PLAT_NODE_ELEMENT || (tag && strcmp(node->name, tag) != 0)))
        node = node->next;
    return node;
}

const plat_node *plat_first_item(const plat_node *parent, const char *key, const char *tag)
{
    if (parent && parent->kind == PLAT_NODE_ELEMENT)
        return element_from(parent->first, tag);
    return plat_child_at(plat_child(parent, key), 0);
}

const plat_node *plat_next_item(const plat_node *item, const char *tag)
{
    return item->kind == PLAT_NODE_ELEMENT ? element_from(item->next, tag) : item->next;
}

static const char *text_of(const plat_node *node)
{
    return node->kind == PLAT_NODE_BULK ? "" : node->text;
}

const char *plat_get_text(const plat_node *node, const char *name, const char *fallback)
{
    const plat_node *child = plat_child(node, name);
    return child ? text_of(child) : fallback;
}

const char *plat_keep_text(plat_loader *loader, const plat_node *node, const char *name)
{
    const char *text = plat_get_text(node, name, "");
    return plat_load_text(loader, text, strlen(text));
}

bool plat_get_flag(const plat_node *node, const char *name, bool fallback)
{
    const char *text = plat_get_text(node, name, NULL);
    return text ? plat_same_name(text, "true") || strcmp(text, "1") == 0 : fallback;
}

double plat_node_number(plat_loader *loader, const plat_node *node, double fallback)
{
    if (!node)
        return fallback;
    double number;
    const char *end = plat_scan_number(text_of(node), &number);
    if (end && !*end && fabs(number) <= PLAT_MAX_NUMBER)
        return number;
    plat_load_fail(loader, node->line, "%.40s is \"%.40s\", not a number within %.0f of 0",
                   *node->name ? node->name : "an item", text_of(node), PLAT_MAX_NUMBER);
    return fallback;
}

double plat_get_number(plat_loader *loader, const plat_node *node, const char *name,
                       double fallback)
{
    return plat_node_number(loader, plat_child(node, name), fallback);
}

double plat_get_item(plat_loader *loader, const plat_node *node, const char *name, size_t index)
{
    return plat_node_number(loader, plat_child_at(plat_child(node, name), index), 0);
}

int64_t plat_node_int(plat_loader *loader, const plat_node *node, int64_t low, int64_t high)
{
    double number;
    const char *end = plat_scan_number(text_of(node), &number);
    if (end && !*end && number >= (double)low && number <= (double)high && number == floor(number))
        return (int64_t)number;
    plat_load_fail(loader, node->line,
                   "%.40s is \"%.40s\", not a whole number from %" PRId64 " to %" PRId64,
                   *node->name ? node->name : "an item", text_of(node), low, high);
    return low;
}

int64_t plat_get_int(plat_loader *loader, const plat_node *node, const char *name, int64_t fallback,
                     int64_t low, int64_t high)
{
    const plat_node *child = plat_child(node, name);
    if (child)
        return plat_node_int(loader, child, low, high);
    if (fallback != PLAT_REQUIRED)
        return fallback;
    plat_load_fail(loader, node ? node->line : 0, "%s is missing", name);
    return low;
}

int32_t plat_get_colour(const plat_node *node, const char *name)
{
    const char *text = plat_get_text(node, name, "");
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8))
        return -1;
    return (int32_t)strtol(text + digits - 6, NULL, 16);
}

/* NOLINTNEXTLINE(misc-no-recursion): the parsers limit the depth. */
bool plat_add_value(plat_loader *loader, plat_properties *properties, const char *name,
                    const plat_node *value)
{
    if (value->kind != PLAT_NODE_OBJECT && value->kind != PLAT_NODE_ARRAY)
        return plat_load_add_property(loader, properties, name, text_of(value), value->line);
    size_t index = 0;
    for (const plat_node *member = value->first; member; member = member->next, index++)
        if (!plat_add_value(loader, properties, plat_member_name(loader, name, member->name, index),
                            member))
            return false;
    return true;
}

const char *plat_member_name(plat_loader *loader, const char *owner, const char *name, size_t index)
{
    if (!*name)
        return plat_load_format(loader, "%s.%zu", owner, index);
    return *owner ? plat_load_format(loader, "%s.%s", owner, name) : name;
}
