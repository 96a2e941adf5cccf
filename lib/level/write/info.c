/* What a level holds, for people to read. */
#include "common/names.h"
#include "common/number.h"
#include "write/cell_setting.h"
#include "write/write.h"

#include <stdlib.h>

/* A name from a file must not break the line or drive the terminal. */
static void put_name(plat_output *out, const char *name)
{
    plat_put_char(out, '"');
    for (; *name; name++)
        plat_put_char(out, (char)((unsigned char)*name < ' ' || *name == 127 ? '?' : *name));
    plat_put_char(out, '"');
}

static void put_properties(plat_output *out, const plat_properties *properties)
{
    for (size_t i = 0; i < properties->count; i++) {
        plat_put(out, i ? ", " : "; ");
        put_name(out, properties->items[i].name);
        plat_put(out, " = ");
        put_name(out, properties->items[i].value);
    }
    plat_put_char(out, '\n');
}

static void put_object(plat_output *out, const plat_level_object *object)
{
    static const char *const outlines[] = {"box",     "point",    "ellipse",
                                           "polygon", "polyline", "capsule"};
    plat_put(out, "    %s ", object->gid ? "tile" : outlines[object->outline]);
    put_name(out, object->name);
    if (*object->type) {
        plat_put(out, " of class ");
        put_name(out, object->type);
    }
    plat_put(out, " at %s %s", plat_print_number(object->x, 10).text,
             plat_print_number(object->y, 10).text);
    if (object->width > 0 || object->height > 0)
        plat_put(out, ", %sx%s px", plat_print_number(object->width, 6).text,
                 plat_print_number(object->height, 6).text);
    put_properties(out, &object->properties);
}

static void put_layer(plat_output *out, const plat_layer *layer)
{
    static const char *const kinds[] = {"tiles", "values", "objects", "image"};
    size_t used = 0, count = (size_t)layer->grid.width * (size_t)layer->grid.height;
    for (size_t i = 0; layer->cells && i < count; i++)
        used += layer->cells[i] != 0;
    plat_put(out, "  ");
    put_name(out, layer->name);
    plat_put(out, ": %s", kinds[layer->kind]);
    if (layer->cells)
        plat_put(out, ", %dx%d cells, %zu not 0", layer->grid.width, layer->grid.height, used);
    if (layer->offset.x || layer->offset.y)
        plat_put(out, ", offset %d %d", layer->offset.x, layer->offset.y);
    if (layer->parallax_x != 1 || layer->parallax_y != 1)
        plat_put(out, ", parallax %s %s", plat_print_number(layer->parallax_x, 6).text,
                 plat_print_number(layer->parallax_y, 6).text);
    if (!layer->visible)
        plat_put(out, ", hidden");
    put_properties(out, &layer->properties);
    for (size_t i = 0; i < layer->value_count; i++) {
        plat_put(out, "    %lu is ", (unsigned long)layer->values[i].value);
        put_name(out, layer->values[i].name);
        plat_put_char(out, '\n');
    }
    for (size_t i = 0; i < layer->object_count; i++)
        put_object(out, &layer->objects[i]);
}

static void put_contents(plat_output *out, const plat_level *level)
{
    for (size_t i = 0; i < level->levels.count; i++) {
        plat_put(out, i ? "  " : "levels:\n  ");
        put_name(out, level->levels.items[i]);
        plat_put(out, plat_same_name(level->levels.items[i], level->name) ? " (this one)\n" : "\n");
    }
    for (size_t i = 0; i < level->tileset_count; i++) {
        const plat_tileset *set = &level->tilesets[i];
        plat_put(out, i ? "  " : "tilesets:\n  ");
        put_name(out, set->name);
        plat_put(out, ": %dx%d px, from id %lu\n", set->tile_width, set->tile_height,
                 (unsigned long)set->first_gid);
    }
    for (size_t i = 0; i < level->layer_count; i++) {
        if (!i)
            plat_put(out, "layers:\n");
        put_layer(out, &level->layers[i]);
    }
}

static void put_meaning(plat_output *out, const plat_level *level, size_t id)
{
    static const char *const standard[PLAT_STANDARD_TYPE_COUNT] = {
        "empty",
        "solid",
        "one-way",
        "ladder",
        "slope, high on the right",
        "slope, high on the left",
        "low 1:2 slope, high on the right",
        "high 1:2 slope, high on the right",
        "low 1:2 slope, high on the left",
        "high 1:2 slope, high on the left",
        "ceiling slope, solid on the left",
        "ceiling slope, solid on the right",
        "water",
        "hazard",
        "exit",
        "ice",
        "conveyor to the left",
        "conveyor to the right",
    };
    if (id < PLAT_STANDARD_TYPE_COUNT)
        plat_put(out, "%c %s\n", plat_level_cell_char(level, (plat_tile)id), standard[id]);
    else if (id >= level->map.type_count)
        plat_put(out, "solid, with the id %zu\n", id);
    else if (level->map.types[id].shape == PLAT_SHAPE_MASK)
        plat_put(out, "a free-form shape, with the id %zu\n", id);
    else {
        plat_put_cell_setting(out, level, id);
        plat_put_char(out, '\n');
    }
}

static bool put_collision(const plat_writer *writer)
{
    const plat_level *level = writer->level;
    plat_output *out = writer->out;
    size_t *counts = calloc(PLAT_TILE_MAX + 1, sizeof *counts);
    if (!counts)
        return PLAT_WRITE_FAIL(writer, "out of memory");
    for (size_t i = 0; i < plat_cell_count(&level->map); i++)
        counts[level->map.cells[i]]++;
    plat_put(out, "collision:\n");
    for (size_t i = 0; i < level->reasons.count; i++)
        plat_put(out, "  %s\n", level->reasons.items[i]);
    for (size_t id = 0; id <= PLAT_TILE_MAX; id++) {
        if (counts[id]) {
            plat_put(out, "  %8zu  ", counts[id]);
            put_meaning(out, level, id);
        }
    }
    free(counts);
    plat_put(out, "hero: %dx%d px at %d %d, with the feel %s\n", level->hero.width,
             level->hero.height, level->hero.x, level->hero.y, level->feel_name);
    if (level->room_count)
        plat_put(out, "rooms: %zu\n", level->room_count);
    if (level->platform_count)
        plat_put(out, "platforms: %zu\n", level->platform_count);
    return true;
}

bool plat_write_info(const plat_writer *writer)
{
    static const char *const formats[] = {"text", "CSV", "hex", "packed", "Tiled", "LDtk"};
    const plat_level *level = writer->level;
    const plat_map_def *map = &level->map;
    plat_put(writer->out, "format: %s\nsize: %dx%d cells of %dx%d px\n", formats[level->format],
             map->columns, map->rows, map->tile_width, map->tile_height);
    put_contents(writer->out, level);
    return !map->cells || put_collision(writer);
}
