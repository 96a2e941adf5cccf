/* One object, in a layer or as a tile's collision shape, and its template. */
#include "common/number.h"
#include "read/build.h"
#include "read/tiled/tiled.h"

#include <math.h>
#include <string.h>

static const plat_level_object blank = {.name = "", .type = "", .visible = true, .opacity = 1};

static bool add_vertex(plat_loader *loader, plat_level_object *object, double x, double y)
{
    plat_vertex *vertex = PLAT_APPEND(loader, object->vertices, object->vertex_count);
    if (vertex)
        *vertex = (plat_vertex){x, y};
    return !loader->failed;
}

static bool read_vertices(plat_loader *loader, const plat_node *list, plat_level_object *object)
{
    object->vertices = NULL;
    object->vertex_count = 0;
    for (const plat_node *at = list->first; at && list->kind == PLAT_NODE_ARRAY; at = at->next)
        if (!add_vertex(loader, object, plat_get_number(loader, at, "x", 0),
                        plat_get_number(loader, at, "y", 0)))
            return false;
    const char *text = plat_get_text(list, "points", "");
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        double x = 0, y = 0;
        text = plat_scan_number(text, &x);
        text = text && *text == ',' ? plat_scan_number(text + 1, &y) : NULL;
        if (!text || fmax(fabs(x), fabs(y)) > PLAT_MAX_NUMBER)
            return plat_load_fail(loader, list->line, "points is not a list of x,y");
        if (!add_vertex(loader, object, x, y))
            return false;
    }
    return true;
}

static void read_shape(plat_loader *loader, const plat_node *node, plat_level_object *object)
{
    static const char *const names[] = {
        [PLAT_OUTLINE_POINT] = "point",     [PLAT_OUTLINE_ELLIPSE] = "ellipse",
        [PLAT_OUTLINE_POLYGON] = "polygon", [PLAT_OUTLINE_POLYLINE] = "polyline",
        [PLAT_OUTLINE_CAPSULE] = "capsule",
    };
    for (size_t shape = PLAT_OUTLINE_POINT; shape < PLAT_COUNT_OF(names); shape++) {
        const plat_node *mark = plat_child(node, names[shape]);
        if (!mark || (mark->kind == PLAT_NODE_VALUE && !plat_get_flag(node, mark->name, false)))
            continue;
        object->outline = (uint8_t)shape;
        read_vertices(loader, mark, object);
    }
}

static void read_words(plat_loader *loader, const plat_node *text, plat_level_object *object)
{
    if (!text)
        return;
    const plat_properties inherited = object->properties;
    object->is_text = true;
    object->properties = (plat_properties){0};
    plat_load_add_property(
        loader, &object->properties, "text",
        plat_get_text(text, "text", text->kind == PLAT_NODE_ELEMENT ? text->text : ""), text->line);
    plat_load_inherit(loader, &object->properties, &inherited);
}

/* Whatever `node` leaves out stays as it is. */
static bool read_fields(plat_loader *loader, const plat_node *node, plat_level_object *object)
{
    if (plat_child(node, "name"))
        object->name = plat_keep_text(loader, node, "name");
    object->type = plat_tiled_class(loader, node, object->type);
    object->id = (uint32_t)plat_get_int(loader, node, "id", 0, 0, UINT32_MAX);
    object->visible = plat_get_flag(node, "visible", object->visible);
    object->opacity = (float)plat_get_number(loader, node, "opacity", object->opacity);
    object->x = plat_get_number(loader, node, "x", 0);
    object->y = plat_get_number(loader, node, "y", 0);
    object->width = plat_get_number(loader, node, "width", object->width);
    object->height = plat_get_number(loader, node, "height", object->height);
    object->rotation = plat_get_number(loader, node, "rotation", object->rotation);
    object->gid = (plat_gid)plat_get_int(loader, node, "gid", object->gid, 0, UINT32_MAX);
    read_shape(loader, node, object);
    read_words(loader, plat_child(node, "text"), object);
    return plat_tiled_more_properties(loader, node, &object->properties) && !loader->failed;
}

plat_tiled_template *plat_tiled_template_of(plat_tiled *tiled, const plat_node *node)
{
    plat_loader *loader = tiled->loader;
    const plat_node *link = plat_child(node, "template");
    if (!link)
        return NULL;
    const char *name = plat_get_text(node, "template", ""), *outer_file = loader->path;
    for (plat_tiled_template *known = tiled->templates; known; known = known->next)
        if (known->used_in == outer_file && strcmp(known->name, name) == 0)
            return known;

    const plat_node *root = plat_parse_linked(loader, link);
    plat_tiled_template *added = plat_load_scratch(loader, 1, sizeof *added);
    if (!added || !plat_tiled_expect(loader, root, "template"))
        return NULL;
    *added = (plat_tiled_template){.next = tiled->templates,
                                   .used_in = outer_file,
                                   .name = name,
                                   .path = loader->path,
                                   .object = blank,
                                   .tileset = plat_child(root, "tileset")};
    if (!read_fields(loader, plat_child(root, "object"), &added->object))
        return NULL;
    added->own_gid = added->object.gid;
    added->object.gid = 0;
    loader->path = outer_file;
    tiled->templates = added;
    return added;
}

bool plat_tiled_read_object(plat_loader *loader, const plat_node *node,
                            const plat_tiled_template *base, plat_level_object *object)
{
    *object = base ? base->object : blank;
    return !loader->failed && read_fields(loader, node, object);
}
