/* What maps, tilesets, layers and objects have in common. */
#include "read/build.h"
#include "read/tiled/classes.h"
#include "read/tiled/tiled.h"

#include <string.h>

static void add_each(plat_loader *loader, plat_properties *properties, const char *owner,
                     const plat_node *first);

/* A file has only those members of a class that differ from the class's own values. */
/* NOLINTNEXTLINE(misc-no-recursion): the parsers limit the depth. */
static void add_members(plat_loader *loader, plat_properties *properties, const char *name,
                        const plat_node *item)
{
    const plat_node *value = plat_child(item, "value");
    plat_properties members = {0};
    if (value && value->kind == PLAT_NODE_OBJECT)
        plat_add_value(loader, &members, "", value);
    else
        add_each(loader, &members, "", plat_child_at(plat_child(item, "properties"), 0));
    plat_tiled_add_members(loader, properties, name, plat_get_text(item, "propertytype", ""),
                           members);
}

/* Adds properties, a class's members or a list's items, from `first` on. */
/* NOLINTNEXTLINE(misc-no-recursion): the parsers limit the depth. */
static void add_each(plat_loader *loader, plat_properties *properties, const char *owner,
                     const plat_node *first)
{
    size_t index = 0;
    for (const plat_node *item = first; item && !loader->failed; item = item->next) {
        if (item->kind == PLAT_NODE_VALUE)
            continue;
        const char *name =
            plat_member_name(loader, owner, plat_get_text(item, "name", ""), index++);
        const char *type = plat_get_text(item, "type", "");
        const plat_node *value = plat_child(item, "value");
        if (strcmp(type, "list") == 0)
            add_each(loader, properties, name, value ? value->first : item->first);
        else if (strcmp(type, "class") == 0)
            add_members(loader, properties, name, item);
        else
            plat_tiled_add_typed(loader, properties, name, type, value ? value : item);
    }
}

bool plat_tiled_properties(plat_loader *loader, const plat_node *owner, plat_properties *properties)
{
    const plat_node *list = plat_child(owner, "properties");
    /* Before Tiled 1.2, JSON had an object of names and values. */
    if (list && list->kind == PLAT_NODE_OBJECT)
        return plat_add_value(loader, properties, "", list);
    add_each(loader, properties, "", plat_child_at(list, 0));
    return !loader->failed;
}

bool plat_tiled_more_properties(plat_loader *loader, const plat_node *owner,
                                plat_properties *properties)
{
    const plat_properties inherited = *properties;
    *properties = (plat_properties){0};
    return plat_tiled_properties(loader, owner, properties) &&
           plat_load_inherit(loader, properties, &inherited);
}

const char *plat_tiled_class(plat_loader *loader, const plat_node *node, const char *fallback)
{
    const char *name = plat_keep_text(loader, node, plat_child(node, "class") ? "class" : "type");
    return *name ? name : fallback;
}

bool plat_tiled_expect(plat_loader *loader, const plat_node *root, const char *wanted)
{
    if (!root)
        return false;
    const char *kind =
        root->kind == PLAT_NODE_ELEMENT ? root->name : plat_get_text(root, "type", wanted);
    return strcmp(kind, wanted) == 0 ||
           plat_load_fail(loader, root->line, "this is a \"%.40s\", not a Tiled %s", kind, wanted);
}
