/* Painting collision: each cell in its own shape, and in a colour for what it means. */
#include "common/type_fields.h"
#include "picture/picture.h"

enum {
    GROUND = 0xF4F1E8,
    SOLID = 0x3D4660,
    ONE_WAY = 0xB07A3C,
    LADDER = 0xD9A521,
    WATER = 0x8EC5F0,
    HAZARD = 0xD6383B,
    EXIT = 0x2EA85A,
    ICE = 0x62C4D6,
    CONVEYOR = 0x8659B5,
    WIND = 0xD5C6EA,
    SPRING = 0xE0669F,
    GAME = 0xE8B80F,
    PLATFORM = 0x7C8AA8,
    HERO = 0xF2711C
};

#define GAME_TRAITS ((plat_traits)(PLAT_TRAIT_GAME(0) * 0x3FFU))

typedef struct brush {
    const plat_picture *picture;
    plat_rect cell;
    plat_pixel colour;
} brush;

static bool is_spring(const plat_tile_type *type)
{
    return type->bounce || type->spring_x || type->spring_y;
}

static bool is_wind(const plat_tile_type *type)
{
    return type->wind_x || type->wind_y;
}

static int32_t colour_of(const plat_tile_type *type)
{
    static const struct {
        plat_traits trait;
        int32_t colour;
    } by_trait[] = {{PLAT_TRAIT_HAZARD, HAZARD}, {PLAT_TRAIT_EXIT, EXIT},
                    {PLAT_TRAIT_LADDER, LADDER}, {PLAT_TRAIT_WATER, WATER},
                    {PLAT_TRAIT_ICE, ICE},       {GAME_TRAITS, GAME}};
    for (size_t i = 0; i < PLAT_COUNT_OF(by_trait); i++) {
        if (type->traits & by_trait[i].trait)
            return by_trait[i].colour;
    }
    if (is_spring(type))
        return SPRING;
    if (type->conveyor || is_wind(type))
        return type->stops ? CONVEYOR : WIND;
    return type->stops == PLAT_SOLID ? SOLID : ONE_WAY;
}

/* Fills from `left` to `right` and from `top` to `bottom`, in eighths of the cell. */
static void fill_part(const brush *with, int left, int top, int right, int bottom)
{
    const plat_rect *cell = &with->cell;
    plat_coord x = cell->width * left / 8, y = cell->height * top / 8;
    const plat_rect part = {cell->x + x, cell->y + y,
                            plat_max_coord(1, cell->width * right / 8 - x),
                            plat_max_coord(1, cell->height * bottom / 8 - y)};
    plat_picture_fill(with->picture, &part, with->colour);
}

/* Asks the core, in a map of this one tile, so that the picture is what a body meets. */
static void fill_shape(const brush *with, plat_tile_type type)
{
    const plat_rect *cell = &with->cell;
    const plat_tile id = 0;
    plat_map map;
    type.stops = PLAT_SOLID;
    const plat_map_def def = {.const_cells = &id,
                              .columns = 1,
                              .rows = 1,
                              .tile_width = (int16_t)cell->width,
                              .tile_height = (int16_t)cell->height,
                              .types = &type,
                              .type_count = 1};
    plat_rect part = *cell;
    if (plat_map_init(&map, &def) != PLAT_OK || !plat_picture_clip(with->picture, &part))
        return;
    for (plat_coord y = part.y; y < part.y + part.height; y++) {
        for (plat_coord x = part.x; x < part.x + part.width; x++) {
            if (plat_map_solid_at(&map, x - cell->x, y - cell->y))
                plat_blend(plat_pixel_at(with->picture, x, y), with->colour);
        }
    }
}

static void fill_faces(const brush *with, uint8_t stops)
{
    if (stops & PLAT_DOWN)
        fill_part(with, 0, 0, 8, 2);
    if (stops & PLAT_UP)
        fill_part(with, 0, 6, 8, 8);
    if (stops & PLAT_RIGHT)
        fill_part(with, 0, 0, 2, 8);
    if (stops & PLAT_LEFT)
        fill_part(with, 6, 0, 8, 8);
}

static void paint_cell(const brush *with, const plat_tile_type *type)
{
    if (type->shape != PLAT_SHAPE_SQUARE) {
        fill_shape(with, *type);
    } else if (type->traits & PLAT_TRAIT_LADDER) {
        fill_part(with, 1, 0, 2, 8);
        fill_part(with, 6, 0, 7, 8);
        fill_part(with, 2, 1, 6, 2);
        fill_part(with, 2, 5, 6, 6);
    } else if (type->stops && type->stops != PLAT_SOLID) {
        fill_faces(with, type->stops);
    } else if (type->stops || type->traits & ~GAME_TRAITS || is_spring(type) || is_wind(type)) {
        fill_part(with, 0, 0, 8, 8);
    } else if (type->traits) {
        fill_part(with, 2, 2, 6, 6);
    }
}

void plat_picture_collision(const plat_picture *picture, const plat_level *level, uint8_t opacity)
{
    const plat_map_def *map = &level->map;
    plat_coord width = map->tile_width, height = map->tile_height;
    plat_rect shown = {0, 0, map->columns * width, map->rows * height};
    if (!map->cells || !plat_picture_clip(picture, &shown))
        return;
    for (plat_coord row = shown.y / height; row * height < shown.y + shown.height; row++) {
        const plat_tile *ids = map->cells + (size_t)row * (size_t)map->columns;
        for (plat_coord at = shown.x / width; at * width < shown.x + shown.width; at++) {
            const plat_tile_type *type = plat_type_in_def(map, ids[at]);
            brush with = {
                picture, {at * width, row * height, width, height}, plat_rgb(colour_of(type))};
            with.colour.alpha = opacity;
            paint_cell(&with, type);
        }
    }
}

void plat_picture_diagram(const plat_picture *picture, const plat_level *level, bool over_art)
{
    plat_pixel ground = plat_rgb(GROUND);
    ground.alpha = over_art ? 128 : 255;
    plat_picture_fill(picture, &picture->area, ground);
    plat_picture_collision(picture, level, over_art ? 176 : 255);
    for (size_t i = 0; i < level->platform_count; i++)
        plat_picture_fill(picture, &level->platforms[i].box, plat_rgb(PLATFORM));
    plat_picture_fill(picture, &level->hero, plat_rgb(HERO));
}
