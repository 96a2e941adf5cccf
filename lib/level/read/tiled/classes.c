#include "read/tiled/classes.h"

#include "common/names.h"
#include "common/sort.h"
#include "read/build.h"

#include <string.h>

enum { MOST_FOLDERS_UP = 4 };

typedef struct tiled_class {
    const char *name;
    const plat_node *node;
    plat_properties defaults;
    bool begun; /* So that a class which holds itself has an end. */
} tiled_class;

struct plat_tiled_classes {
    const char *map_path, *path;
    bool looked_for;
    tiled_class *items; /* By name. */
    size_t count;
    int depth;
};

/* Classes came with Tiled 1.8, so an older map is spared the search. */
static bool is_before_classes(const plat_node *map)
{
    const char *version = plat_get_text(map, "version", "");
    return strcmp(version, "1") == 0 ||
           (strlen(version) == strlen("1.7") && strcmp(version, "1.8") < 0);
}

bool plat_tiled_begin_classes(plat_loader *loader, const plat_node *map)
{
    loader->classes = plat_load_scratch(loader, 1, sizeof *loader->classes);
    if (!loader->classes)
        return false;
    loader->classes->map_path = loader->path;
    loader->classes->looked_for = !loader->options->project && is_before_classes(map);
    return true;
}

static bool is_project_or_repository(const char *name)
{
    const char *ending = strrchr(name, '.');
    if (name[0] == '.')
        return strcmp(name, ".git") == 0;
    return ending && plat_same_name(ending, ".tiled-project");
}

/* Looks in the map's folder and then in those above, but not out of a repository. */
static const char *find_project(plat_loader *loader)
{
    const char *folder = plat_load_resolve(loader, "");
    for (int up = 0; up <= MOST_FOLDERS_UP; up++) {
        plat_strings names = {0};
        plat_name_list projects = {0};
        const char *found = NULL;
        bool is_top = !plat_load_folder(loader, folder, is_project_or_repository, &names);
        for (size_t i = 0; i < names.count && !loader->failed; i++) {
            if (names.items[i][0] == '.')
                is_top = true;
            else
                plat_list_name(&projects, found = names.items[i]);
        }
        if (projects.count == 1)
            return plat_load_format(loader, "%s%s", folder, found);
        if (projects.count)
            plat_load_warn(loader, 0, "classes have no defaults until --project picks one of %s",
                           projects.text);
        if (projects.count || is_top)
            break;
        folder = plat_load_format(loader, "%s../", folder);
    }
    return NULL;
}

static int compare_classes(const void *first, const void *second)
{
    return strcmp(((const tiled_class *)first)->name, ((const tiled_class *)second)->name);
}

static void read_project(plat_loader *loader, struct plat_tiled_classes *classes)
{
    const plat_level_options *options = loader->options;
    plat_file file;
    classes->looked_for = true;
    loader->path = classes->map_path;
    classes->path = options->project || options->read ? options->project : find_project(loader);
    if (!classes->path || !plat_load_file(loader, 0, classes->path, &file))
        return;
    loader->path = classes->path;
    const plat_node *project = plat_parse(loader, &file);
    PLAT_EACH (node, project, "propertyTypes", NULL) {
        tiled_class *added = PLAT_APPEND_SCRATCH(loader, classes->items, classes->count);
        if (added)
            *added = (tiled_class){.name = plat_get_text(node, "name", ""), .node = node};
    }
    if (classes->items && !loader->failed &&
        plat_load_sort(loader, classes->items, classes->count, sizeof(tiled_class),
                       compare_classes))
        plat_load_explain(loader, "classes have their defaults from %s", classes->path);
}

/* NOLINTNEXTLINE(misc-no-recursion): the depth is limited here. */
static void read_defaults(plat_loader *loader, tiled_class *class)
{
    plat_properties defaults = {0};
    class->begun = true;
    if (++loader->classes->depth > PLAT_LEVEL_MAX_DEPTH)
        plat_fail_too_deep(loader, class->node->line);
    PLAT_EACH (member, class->node, "members", NULL) {
        const char *name = plat_get_text(member, "name", "");
        const char *type = plat_get_text(member, "type", "");
        const plat_node *value = plat_child(member, "value");
        plat_properties members = {0};
        if (loader->failed)
            break;
        if (strcmp(type, "class") == 0) {
            if (value && value->kind == PLAT_NODE_OBJECT)
                plat_add_value(loader, &members, "", value);
            plat_tiled_add_members(loader, &defaults, name,
                                   plat_get_text(member, "propertyType", ""), members);
        } else if (value) {
            plat_tiled_add_typed(loader, &defaults, name, type, value);
        }
    }
    loader->classes->depth--;
    /* Messages about a property name the map, where these have no line. */
    for (size_t i = 0; i < defaults.count; i++)
        defaults.items[i].line = 0;
    class->defaults = defaults;
}

/* NOLINTNEXTLINE(misc-no-recursion): read_defaults() limits the depth. */
static bool inherit(plat_loader *loader, plat_properties *properties, const char *class_name)
{
    struct plat_tiled_classes *classes = loader->classes;
    const char *outer_file = loader->path;
    if (!*class_name || loader->failed)
        return !loader->failed;
    if (!classes->looked_for)
        read_project(loader, classes);
    const tiled_class key = {.name = class_name};
    tiled_class *class = loader->failed ? NULL
                                        : plat_find_first(&key, classes->items, classes->count,
                                                          sizeof key, compare_classes);
    if (class && !class->begun) {
        loader->path = classes->path;
        read_defaults(loader, class);
    }
    loader->path = outer_file;
    return !loader->failed && (!class || plat_load_inherit(loader, properties, &class->defaults));
}

bool plat_tiled_add_typed(plat_loader *loader, plat_properties *properties, const char *name,
                          const char *type, const plat_node *value)
{
    size_t first = properties->count;
    if (!plat_add_value(loader, properties, name, value))
        return false;
    if (first < properties->count && strcmp(type, "object") == 0)
        properties->items[first].kind = PLAT_PROPERTY_OBJECT;
    if (first < properties->count && strcmp(type, "file") == 0)
        properties->items[first].kind = PLAT_PROPERTY_FILE;
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): read_defaults() limits the depth. */
bool plat_tiled_add_members(plat_loader *loader, plat_properties *properties, const char *name,
                            const char *class_name, plat_properties members)
{
    size_t first = properties->count;
    if (!inherit(loader, &members, class_name) ||
        !plat_load_copy_properties(loader, properties, &members))
        return false;
    for (size_t i = first; i < properties->count; i++)
        properties->items[i].name =
            plat_load_format(loader, "%s.%s", name, properties->items[i].name);
    return !loader->failed;
}

static void apply_to_objects(plat_loader *loader, plat_level_object *objects, size_t count)
{
    for (size_t i = 0; i < count; i++)
        inherit(loader, &objects[i].properties, objects[i].type);
}

bool plat_tiled_apply_classes(plat_loader *loader)
{
    plat_level *level = loader->level;
    inherit(loader, &level->properties, level->type);
    for (size_t i = 0; i < level->tileset_count; i++) {
        plat_tileset *set = &level->tilesets[i];
        inherit(loader, &set->properties, set->type);
        for (size_t k = 0; k < set->tile_count; k++) {
            plat_tile_info *tile = &set->tiles[k];
            inherit(loader, &tile->properties, tile->type);
            apply_to_objects(loader, tile->shapes, tile->shape_count);
        }
    }
    for (size_t i = 0; i < level->layer_count; i++) {
        plat_layer *layer = &level->layers[i];
        inherit(loader, &layer->properties, layer->type);
        apply_to_objects(loader, layer->objects, layer->object_count);
    }
    return !loader->failed;
}
