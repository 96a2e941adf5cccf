#include "support/scene.h"

#include <criterion/criterion.h>
#include <string.h>

static const char glyphs[] = ".#=H/\\abABF7~^E_<>";
static const char mirrored_glyphs[] = ".#=H\\/ABab7F~^E_><";

static plat_tile tile_of(char glyph)
{
    const char *found = strchr(glyphs, glyph == 'P' ? '.' : glyph);
    cr_assert_not_null(found, "no tile is drawn as '%c'", glyph);
    return (plat_tile)(found - glyphs);
}

plat_tile scene_mirror_tile(plat_tile tile)
{
    return tile_of(mirrored_glyphs[tile]);
}

uint8_t scene_mirror_sides(uint8_t bits)
{
    return (uint8_t)((bits & ~3) | (bits & PLAT_LEFT) << 1 | (bits & PLAT_RIGHT) >> 1);
}

plat_tile_type scene_mirror_type(plat_tile_type type)
{
    plat_tile_type mirrored = type;
    mirrored.left = type.right;
    mirrored.right = type.left;
    mirrored.stops = scene_mirror_sides(type.stops);
    mirrored.conveyor = (plat_speed)-type.conveyor;
    mirrored.wind_x = (plat_speed)-type.wind_x;
    mirrored.spring_x = (plat_speed)-type.spring_x;
    mirrored.facing = scene_mirror_sides(type.facing);
    return mirrored;
}

plat_coord scene_column(const scene *s, plat_coord column)
{
    return s->forward > 0 ? column : s->map.columns - 1 - column;
}

plat_coord scene_x(const scene *s, const plat_body *body)
{
    return s->forward > 0 ? body->box.x : s->map.width - body->box.width - body->box.x;
}

void scene_place(const scene *s, plat_body *body, plat_coord x, plat_coord y)
{
    body->box.x = x;
    plat_body_place(body, scene_x(s, body), y);
}

void scene_init(scene *s, const char *picture, int width, int height, bool mirrored)
{
    int columns = (int)strcspn(picture, "\n"), count = 0;
    plat_rect box = {.width = width, .height = height};
    for (const char *glyph = picture; *glyph; glyph++) {
        if (*glyph == '\n')
            continue;
        int column = count % columns, row = count / columns;
        cr_assert_leq((row + 1) * columns, SCENE_CELLS);
        if (*glyph == 'P') {
            box.x = column * SCENE_TILE;
            box.y = (row + 1) * SCENE_TILE - height;
        }
        if (mirrored)
            s->cells[row * columns + columns - 1 - column] = scene_mirror_tile(tile_of(*glyph));
        else
            s->cells[count] = tile_of(*glyph);
        count++;
    }
    cr_assert(columns > 0 && count % columns == 0, "the rows differ in length");

    plat_map_def def = {
        .cells = s->cells,
        .columns = columns,
        .rows = count / columns,
        .tile_width = SCENE_TILE,
        .tile_height = SCENE_TILE,
        .types = plat_standard_types,
        .type_count = PLAT_STANDARD_TYPE_COUNT,
        .edges = {.top = PLAT_EDGE_OPEN, .bottom = PLAT_EDGE_OPEN},
    };
    s->forward = mirrored ? -1 : 1;
    s->ahead = mirrored ? PLAT_LEFT : PLAT_RIGHT;
    s->behind = mirrored ? PLAT_RIGHT : PLAT_LEFT;
    cr_assert_eq(plat_map_init(&s->map, &def), PLAT_OK);
    cr_assert_eq(plat_body_init(&s->body, &box), PLAT_OK);
    scene_place(s, &s->body, box.x, box.y);
}

bool scene_next(scene *s, const char *picture, int width, int height)
{
    static const int offsets[] = {0, 100, -77};
    if (++s->variant == 6)
        return false;
    scene_init(s, picture, width, height, s->variant % 2);
    s->body.sub_x = (int16_t)(offsets[s->variant / 2] * s->forward);
    return true;
}

void scene_retype(scene *s, char glyph, plat_tile_type type)
{
    memmove(s->types, s->map.types, sizeof s->types);
    if (s->forward > 0)
        s->types[tile_of(glyph)] = type;
    else
        s->types[scene_mirror_tile(tile_of(glyph))] = scene_mirror_type(type);
    cr_assert_eq(plat_map_set_types(&s->map, s->types, PLAT_STANDARD_TYPE_COUNT), PLAT_OK);
}

uint8_t scene_turn_sides_over(uint8_t bits)
{
    return (uint8_t)((bits & ~(PLAT_UP | PLAT_DOWN)) | (bits & PLAT_UP) << 1 |
                     (bits & PLAT_DOWN) >> 1);
}

plat_tile_type scene_turn_type_over(plat_tile_type type)
{
    if (type.shape == PLAT_SHAPE_FLOOR || type.shape == PLAT_SHAPE_CEILING)
        type.shape ^= PLAT_SHAPE_FLOOR ^ PLAT_SHAPE_CEILING;
    type.wind_y = (plat_speed)-type.wind_y;
    type.spring_y = (plat_speed)-type.spring_y;
    type.facing = scene_turn_sides_over(type.facing);
    return type;
}
