/* An editor's objects as C: a box, a class, a name and properties each. */
#include "common/catalog.h"
#include "common/number.h"
#include "write/c/source.h"

#include <stdio.h>
#include <stdlib.h>

static void put_properties(const plat_c_source *c, const plat_properties *properties, size_t index)
{
    plat_put(c->body, "\nstatic const char *const %s_properties_%zu[] = {", c->name, index);
    for (size_t i = 0; i < properties->count; i++) {
        plat_put(c->body, "\n    ");
        plat_c_string(c->body, properties->items[i].name);
        plat_put(c->body, ", ");
        plat_c_string(c->body, properties->items[i].value);
        plat_put_char(c->body, ',');
    }
    plat_put(c->body, "\n    NULL,\n};\n");
}

/* Classes that are spelt the same as constants are one class. */
static bool put_object(const plat_c_source *c, plat_output *rows, plat_catalog *classes,
                       const plat_level_object *object, size_t index)
{
    char class[PLAT_C_NAME_SIZE] = "";
    plat_c_identifier(*object->type ? object->type : "none", true, class);
    plat_put(rows, "\n    {{%d, %d, %d, %d}, %s_CLASS_%s, ", plat_round_coord(object->x),
             plat_round_coord(object->y), plat_round_coord(object->width),
             plat_round_coord(object->height), c->macro, class);
    plat_c_string(rows, object->name);
    if (object->properties.count) {
        put_properties(c, &object->properties, index);
        plat_put(rows, ", %s_properties_%zu},", c->name, index);
    } else {
        plat_put(rows, ", NULL},");
    }
    return plat_catalog_add(classes, class) != PLAT_NOT_LISTED;
}

static void put_types(const plat_c_source *c, const plat_catalog *classes)
{
    plat_put(c->head, "enum {\n");
    for (size_t i = 0; i < classes->count; i++)
        plat_put(c->head, "    %s_CLASS_%s,\n", c->macro,
                 (const char *)plat_catalog_get(classes, i));
    plat_put(c->head,
             "};\n"
             "typedef struct %s_object {\n"
             "    plat_rect box;\n"
             "    uint16_t type; /* A %s_CLASS_ value. */\n"
             "    const char *name;\n"
             "    const char *const *properties; /* Names and values in turn, then null. */\n"
             "} %s_object;\n",
             c->name, c->macro, c->name);
}

bool plat_c_objects(const plat_c_source *c)
{
    const plat_level *level = c->writer->level;
    plat_catalog classes = {.record_size = PLAT_C_NAME_SIZE};
    plat_output rows = {0};
    size_t count = 0;
    bool done = true;
    for (size_t at = 0; at < level->layer_count; at++) {
        const plat_layer *layer = &level->layers[at];
        for (size_t i = 0; i < layer->object_count; i++)
            done &= put_object(c, &rows, &classes, &layer->objects[i], count++);
    }
    plat_c_constant(c, "OBJECT_COUNT", (long long)count);
    done &= !rows.failed;
    if (done && count) {
        char type[PLAT_C_NAME_SIZE + 8];
        snprintf(type, sizeof type, "%s_object", c->name);
        put_types(c, &classes);
        plat_c_open(c, type, "objects", count);
        plat_put_bytes(c->body, rows.data, rows.size);
        plat_put(c->body, "\n};\n");
    }
    free(rows.data);
    plat_catalog_free(&classes);
    return done || PLAT_WRITE_FAIL(c->writer, "out of memory");
}
