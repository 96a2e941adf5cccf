/* Scenes that ask a map questions and cast through it. */
#include "scripts.h"

void plat_rig_query(int16_t count)
{
    const plat_map *map = &plat_rig_map;
    plat_rect box, cells;
    while (count--) {
        plat_rig_roll_box(20, &box);
        plat_map_cells_under(map, &box, &cells);
        plat_rig_note_box(&cells);
        plat_rig_note(plat_map_get(map, cells.x, cells.y));
        plat_rig_note(plat_map_type(map, cells.x, cells.y)->stops);
        plat_rig_note(plat_map_solid_at(map, box.x, box.y));
        plat_rig_note(plat_map_solid_in(map, &box));
        plat_rig_note(plat_map_traits_in(map, &box));
    }
}

void plat_rig_cast(int16_t count)
{
    plat_rect box;
    plat_point from, delta;
    plat_hit hit;
    while (count--) {
        plat_rig_roll_box(12, &box);
        from.x = box.x;
        from.y = box.y;
        delta.x = plat_rig_one_in(8) ? 0 : plat_rig_roll(-300, 300);
        delta.y = plat_rig_one_in(8) ? 0 : plat_rig_roll(-200, 200);
        plat_rig_note_hit(plat_map_cast_ray(&plat_rig_map, &from, &delta, &hit), &hit);
        plat_rig_note_hit(plat_map_cast_box(&plat_rig_map, &box, &delta, &hit), &hit);
    }
}

static plat_hash play_tilemap(void)
{
    plat_rect cells;
    plat_edges edges;
    plat_rig_begin_squares();
    for (uint8_t round = 0; round < 16; round++) {
        edges.left = round & 1;
        edges.right = round >> 1 & 1;
        edges.top = round >> 2 & 1;
        edges.bottom = round >> 3;
        plat_rig_note(plat_map_set_edges(&plat_rig_map, &edges));
        cells.x = plat_rig_roll(-3, RIG_COLUMNS);
        cells.y = plat_rig_roll(-3, RIG_ROWS);
        cells.width = cells.height = 4;
        plat_rig_note(plat_map_fill(&plat_rig_map, &cells, round % 4));
        plat_rig_roll_edit();
        plat_rig_query(20);
    }
    return plat_map_hash(&plat_rig_map, plat_rig_hash);
}

FIXED_SCENE(tilemap, USES_8X8);

static plat_hash play_casts(void)
{
    plat_rig_begin_squares();
    plat_rig_cast(150);
    return plat_rig_hash;
}

FIXED_SCENE(casts, USES_8X8);
