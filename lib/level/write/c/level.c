/* A level as C source that any target's compiler takes. */
#include "common/names.h"
#include "write/c/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool choose_name(plat_c_source *c)
{
    const char *given = c->writer->options->name, *path = c->writer->path;
    const char *file = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    char stem[PLAT_C_NAME_SIZE + 8];
    snprintf(stem, sizeof stem, "%.*s", (int)(strrchr(file, '.') - file), file);
    plat_c_identifier(given ? given : stem, true, c->macro);
    plat_c_identifier(given ? given : stem, false, c->name);
    bool usable = c->macro[0] >= 'A' && strcmp(c->macro, "PLAT") != 0;
    if (given && !(usable && strcmp(given, c->name) == 0))
        return PLAT_WRITE_FAIL(c->writer,
                               "--name takes up to %d letters, digits and single underscores that "
                               "start with a letter, other than plat; not \"%s\"",
                               PLAT_C_NAME_SIZE - 2, given);
    if (!usable) {
        snprintf(stem, sizeof stem, "level %s", c->name);
        plat_c_identifier(stem, true, c->macro);
        plat_c_identifier(stem, false, c->name);
    }
    return true;
}

static bool choose_codec(plat_c_source *c)
{
    const char *name = c->writer->options->codec;
    c->codec = name && plat_same_name(name, "none") ? PLAT_CODEC_NONE : PLAT_CODEC_ROWS;
    return c->codec == PLAT_CODEC_NONE || plat_find_codec(name, &c->codec, NULL, NULL) ||
           PLAT_WRITE_FAIL(c->writer, "--codec takes nibble, rows or none, not \"%s\"", name);
}

static void put_sizes(const plat_c_source *c)
{
    const plat_level *level = c->writer->level;
    plat_c_constant(c, "COLUMNS", level->map.columns);
    plat_c_constant(c, "ROWS", level->map.rows);
    plat_c_constant(c, "CELL_COUNT", (long long)plat_cell_count(&level->map));
    plat_c_constant(c, "TILE_WIDTH", level->map.tile_width);
    plat_c_constant(c, "TILE_HEIGHT", level->map.tile_height);
    plat_c_constant(c, "VIEW_WIDTH", level->view.x);
    plat_c_constant(c, "VIEW_HEIGHT", level->view.y);
}

/* A macro, because a compiler that keeps unused data would charge every level for a feel. */
static void put_feel(const plat_c_source *c)
{
    plat_put(c->head, "#define %s_FEEL { \\\n", c->macro);
    for (size_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        int value = plat_feel_get(&c->writer->level->feel, &plat_feel_fields[i]);
        if (value && plat_feel_fields[i].kind == PLAT_FIELD_FLAG)
            plat_put(c->head, "    .%s = true, \\\n", plat_feel_fields[i].name);
        else if (value || !i)
            plat_put(c->head, "    .%s = %d, \\\n", plat_feel_fields[i].name, value);
    }
    plat_put(c->head, "}\n\n");
}

static void put_field(plat_output *out, const char *name, int value)
{
    if (value)
        plat_put(out, ", .%s = %d", name, value);
}

typedef struct bits_name {
    unsigned bits;
    const char *name;
} bits_name;

#define NAMED(constant)     \
    {                       \
        constant, #constant \
    }

/* Where two names cover a bit, the first is written. */
static const bits_name stop_constants[] = {
    NAMED(PLAT_SOLID), NAMED(PLAT_ONE_WAY), NAMED(PLAT_LEFT),
    NAMED(PLAT_RIGHT), NAMED(PLAT_UP),      {0, NULL},
};

static const bits_name trait_constants[] = {
    NAMED(PLAT_TRAIT_LADDER),
    NAMED(PLAT_TRAIT_WATER),
    NAMED(PLAT_TRAIT_HAZARD),
    NAMED(PLAT_TRAIT_EXIT),
    NAMED(PLAT_TRAIT_ICE),
    NAMED(PLAT_TRAIT_NO_DROP),
    NAMED(PLAT_TRAIT_GAME(0)),
    NAMED(PLAT_TRAIT_GAME(1)),
    NAMED(PLAT_TRAIT_GAME(2)),
    NAMED(PLAT_TRAIT_GAME(3)),
    NAMED(PLAT_TRAIT_GAME(4)),
    NAMED(PLAT_TRAIT_GAME(5)),
    NAMED(PLAT_TRAIT_GAME(6)),
    NAMED(PLAT_TRAIT_GAME(7)),
    NAMED(PLAT_TRAIT_GAME(8)),
    NAMED(PLAT_TRAIT_GAME(9)),
    {0, NULL},
};

static void put_bits(plat_output *out, unsigned bits, const bits_name *names)
{
    if (!bits)
        plat_put(out, "0");
    for (; names->name; names++)
        if ((bits & names->bits) == names->bits) {
            bits &= ~names->bits;
            plat_put(out, "%s%s", names->name, bits ? " | " : "");
        }
}

/* A shape that no cell uses must not keep the level out of a build without shapes. */
static void put_type(const plat_c_source *c, size_t id, bool used)
{
    static const char *const shapes[] = {"SQUARE", "FLOOR", "CEILING", "MASK"};
    const plat_tile_type *type = &c->writer->level->map.types[id];
    plat_put(c->body, "    [%zu] = {.stops = ", id);
    put_bits(c->body, type->stops, stop_constants);
    const char *if_built =
        type->shape == PLAT_SHAPE_MASK ? "PLAT_WITH_MASKS * " : "PLAT_WITH_SHAPES * ";
    if (type->shape)
        plat_put(c->body, ", .shape = %sPLAT_SHAPE_%s", used ? "" : if_built, shapes[type->shape]);
    if (type->traits) {
        plat_put(c->body, ", .traits = ");
        put_bits(c->body, type->traits, trait_constants);
    }
    put_field(c->body, "left", type->left);
    put_field(c->body, "right", type->right);
    put_field(c->body, "unit", type->unit);
    put_field(c->body, "conveyor", type->conveyor);
    put_field(c->body, "bounce", type->bounce);
    put_field(c->body, "tag", type->tag);
    if (type->shape == PLAT_SHAPE_MASK)
        plat_put(c->body, ", .mask = %s_mask_%zu", c->name, id);
    plat_put(c->body, "},\n");
}

static void put_types(const plat_c_source *c, const bool *used, plat_output *fields)
{
    const plat_map_def *map = &c->writer->level->map;
    size_t count = map->type_count;
    for (size_t id = 0; id < count; id++) {
        char part[32];
        snprintf(part, sizeof part, "mask_%zu", id);
        if (map->types[id].shape == PLAT_SHAPE_MASK)
            plat_c_numbers(c, "uint8_t", part, map->types[id].mask, plat_mask_size(map), 1);
    }
    plat_put(c->body, "\nstatic const plat_tile_type %s_types[] = {\n", c->name);
    for (size_t id = 0; id < count; id++)
        put_type(c, id, used[id]);
    plat_put(c->body, "};\n");
    plat_put(fields, "    .types = %s_types,\n    .type_count = %zu,\n", c->name, count);
}

static bool put_collision(const plat_c_source *c)
{
    const plat_map_def *map = &c->writer->level->map;
    bool *used = calloc(PLAT_TILE_MAX + 1, sizeof *used);
    bool wide_ids = map->type_count - 1 > UINT8_MAX;
    if (!used)
        return PLAT_WRITE_FAIL(c->writer, "out of memory");
    for (size_t i = 0; i < plat_cell_count(map); i++) {
        used[map->cells[i]] = true;
        wide_ids |= map->cells[i] > UINT8_MAX;
    }
    if (wide_ids)
        plat_put(c->body, "\n_Static_assert(PLAT_TILE_BITS == 16, \"ids go past 255\");\n");

    plat_output fields = {0};
    if (map->type_count > PLAT_STANDARD_TYPE_COUNT)
        put_types(c, used, &fields);
    else
        plat_put(&fields, "    .types = plat_standard_types,\n"
                          "    .type_count = PLAT_STANDARD_TYPE_COUNT,\n");
    char *text = plat_output_finish(&fields);
    bool done = text ? plat_c_map(c, "", map, text) : PLAT_WRITE_FAIL(c->writer, "out of memory");
    free(text);
    free(used);
    return done;
}

static void put_actors(const plat_c_source *c)
{
    const plat_level *level = c->writer->level;
    const plat_rect *box = &level->hero;
    plat_c_open(c, "plat_rect", "hero", 0);
    plat_put(c->body, "%d, %d, %d, %d};\n", box->x, box->y, box->width, box->height);
    plat_c_constant(c, "PLATFORM_COUNT", (long long)level->platform_count);
    if (!level->platform_count)
        return;
    plat_c_open(c, "plat_object_def", "platforms", level->platform_count);
    for (size_t i = 0; i < level->platform_count; i++) {
        const plat_object_def *platform = &level->platforms[i];
        box = &platform->box;
        plat_put(c->body, "\n    {.kind = PLAT_OBJECT_PLATFORM, .box = {%d, %d, %d, %d}", box->x,
                 box->y, box->width, box->height);
        put_field(c->body, "vx", platform->vx);
        put_field(c->body, "vy", platform->vy);
        if (platform->one_way)
            plat_put(c->body, ", .one_way = true");
        put_field(c->body, "patrol_frames", platform->patrol_frames);
        plat_put(c->body, "},");
    }
    plat_put(c->body, "\n};\n");
}

static bool put_level(plat_c_source *c)
{
    if (!choose_name(c) || !choose_codec(c))
        return false;
    plat_put(c->head,
             "/* Made by platmap. Edit the level, not this file. */\n"
             "#ifndef %s_LEVEL_DECLARED\n#define %s_LEVEL_DECLARED\n\n"
             "#include <platcore/rle.h>\n#include <platcore/world.h>\n\nPLAT_BEGIN_DECLS\n\n",
             c->macro, c->macro);
    put_sizes(c);
    put_feel(c);
    if (!put_collision(c))
        return false;
    put_actors(c);
    if (!plat_c_objects(c) || (c->writer->options->graphics && !plat_c_graphics(c)))
        return false;
    plat_put(c->head, "\nPLAT_END_DECLS\n\n#endif\n");
    return true;
}

static bool write_source(const plat_writer *writer, bool with_definitions)
{
    plat_output body = {0};
    plat_c_source c = {.writer = writer, .head = writer->out, .body = &body};
    bool done = put_level(&c);
    writer->out->failed |= body.failed;
    if (done && with_definitions)
        plat_put_bytes(writer->out, body.data, body.size);
    free(body.data);
    return done;
}

bool plat_write_c(const plat_writer *writer)
{
    return write_source(writer, true);
}

bool plat_write_h(const plat_writer *writer)
{
    return write_source(writer, false);
}
