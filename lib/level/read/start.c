/* The hero's size, and where it starts. */
#include "common/number.h"
#include "read/read.h"

#include <math.h>

static bool fits(const plat_map *map, const plat_rect *box)
{
    return box->x >= 0 && box->x <= map->width - box->width && box->y < map->height &&
           !plat_map_solid_in(map, box);
}

/* The nearest free place straight up, or else to a side or down, within the hero's own reach. */
static bool come_free(const plat_map *map, plat_rect *hero)
{
    static const plat_point ways[] = {{0, -1}, {1, 0}, {-1, 0}, {0, 1}};
    for (int distance = 0; distance <= map->tile_width + map->tile_height; distance++) {
        for (size_t i = 0; i < PLAT_COUNT_OF(ways); i++) {
            plat_rect box = *hero;
            box.x = (plat_coord)(box.x + ways[i].x * distance);
            box.y = (plat_coord)(box.y + ways[i].y * distance);
            if (fits(map, &box)) {
                *hero = box;
                return true;
            }
        }
    }
    return false;
}

static bool start_at_marker(plat_loader *loader, const plat_map *map, plat_rect *hero)
{
    hero->x = plat_round_coord(loader->start_feet.x - floor(hero->width / 2.0));
    hero->y = plat_round_coord((double)loader->start_feet.y - hero->height);
    if (come_free(map, hero)) {
        plat_load_explain(loader, "the hero starts at \"%s\"", loader->start_marker);
        return true;
    }
    plat_load_warn(loader, 0, "there is no room for the hero at \"%s\"", loader->start_marker);
    return false;
}

/* Whether the hero can stand on a cell, within the map and clear of some traits. */
static bool stand_on(const plat_map *map, plat_coord column, plat_coord row, plat_traits avoided,
                     plat_rect *hero)
{
    const plat_point down = {0, map->tile_height};
    plat_hit hit;
    hero->x = (plat_coord)(column * map->tile_width);
    hero->y = (plat_coord)(row * map->tile_height - hero->height);
    if (hero->x > map->width - hero->width)
        hero->x = (plat_coord)(map->width - hero->width);
    if (!fits(map, hero) || !plat_map_cast_box(map, hero, &down, &hit) || hit.y < 0)
        return false;
    hero->y = hit.y;
    plat_rect with_floor = *hero;
    with_floor.height++;
    return !(plat_map_traits_in(map, &with_floor) & avoided);
}

static bool is_block(const plat_tile_type *type)
{
    return type->stops == PLAT_SOLID && type->shape == PLAT_SHAPE_SQUARE;
}

/* Not on top of a wall one cell thick, or in a slot. */
static bool has_room_to_walk(const plat_map *map, plat_coord column, plat_coord row)
{
    plat_coord next = (plat_coord)(column + 1);
    return (plat_map_type(map, next, row)->stops & PLAT_DOWN) &&
           !is_block(plat_map_type(map, next, (plat_coord)(row - 1)));
}

/* The lowest place in the leftmost column that has one. A solid bottom edge is a floor too. */
static bool find_place_to_stand(const plat_map *map, bool fussy, plat_rect *hero)
{
    plat_traits avoided = PLAT_TRAIT_HAZARD | (fussy ? PLAT_TRAIT_WATER | PLAT_TRAIT_EXIT : 0);
    /* A giant that fits nowhere is not tried everywhere. */
    int64_t tries = 16 * (int64_t)PLAT_LEVEL_MAX_CELLS / (hero->width / map->tile_width + 2) /
                    (hero->height / map->tile_height + 2);
    for (plat_coord column = 0; column < map->columns && tries > 0; column++) {
        const plat_tile_type *floor = plat_map_type(map, column, map->rows);
        for (plat_coord row = map->rows; row > 0; row--) {
            const plat_tile_type *above = plat_map_type(map, column, (plat_coord)(row - 1));
            if ((floor->stops & PLAT_DOWN) && !is_block(above) &&
                (!fussy || has_room_to_walk(map, column, row)) && tries-- > 0 &&
                stand_on(map, column, row, avoided, hero))
                return true;
            floor = above;
        }
    }
    return false;
}

static void start_anywhere(plat_loader *loader, const plat_map *map, plat_rect *hero)
{
    if (find_place_to_stand(map, true, hero) || find_place_to_stand(map, false, hero)) {
        plat_load_explain(loader, "the hero starts at the first place to stand");
        return;
    }
    hero->x = hero->y = 0;
    plat_load_explain(loader, "the hero starts at the top left, as there is no place to stand");
}

static void choose_start(plat_loader *loader, const plat_map *map, plat_rect *hero)
{
    if (loader->has_start_cell) {
        hero->x = (plat_coord)(loader->start_cell.x * map->tile_width);
        hero->y = (plat_coord)((loader->start_cell.y + 1) * map->tile_height - hero->height);
    } else if (!loader->start_marker || !start_at_marker(loader, map, hero)) {
        start_anywhere(loader, map, hero);
    }
}

bool plat_place_hero(plat_loader *loader)
{
    plat_rect *hero = &loader->level->hero;
    const plat_map_def *def = &loader->level->map;
    plat_map map;
    plat_status status = plat_map_init(&map, def);
    if (status != PLAT_OK)
        return plat_load_fail(loader, 0, "cannot make a map of %dx%d cells of %dx%d pixels: %s",
                              (int)def->columns, (int)def->rows, def->tile_width, def->tile_height,
                              plat_status_text(status));
    if (!hero->width) {
        hero->width = (plat_coord)(map.tile_width > 1 ? map.tile_width * 3 / 4 : 1);
        hero->height = map.tile_height;
    }
    if (!loader->has_start)
        choose_start(loader, &map, hero);
    if ((loader->has_start || loader->has_start_cell) && plat_map_solid_in(&map, hero))
        plat_load_warn(loader, 0, "the hero, %dx%d pixels at %d %d, starts inside something solid",
                       (int)hero->width, (int)hero->height, (int)hero->x, (int)hero->y);
    return true;
}
