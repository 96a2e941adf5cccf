#include "ride.h"

#include <string.h>

void ride_init(ride *r, int x, int y)
{
    memset(r, 0, sizeof *r);
    plat_map_def def = {
        .cells = r->cells[0],
        .columns = RIDE_COLUMNS,
        .rows = RIDE_ROWS,
        .tile_width = 8,
        .tile_height = 8,
        .types = plat_standard_types,
        .type_count = PLAT_STANDARD_TYPE_COUNT,
    };
    assert_int(plat_map_init(&r->map, &def), PLAT_OK);
    plat_map_fill(&r->map, &(plat_rect){0, RIDE_ROWS - 1, RIDE_COLUMNS, 1}, PLAT_TILE_SOLID);
    assert_int(plat_world_init(&r->world, &(plat_world_def){&r->map, r->objects, 8}), PLAT_OK);
    r->hero = ride_add(r, PLAT_OBJECT_BODY, (plat_rect){x, y - 8, 6, 8}, 0, 0);
    plat_camera_defaults(&r->def, 256, 192);
}

plat_body *ride_add(ride *r, uint8_t kind, plat_rect box, int vx, int vy)
{
    plat_object_def def = {.kind = kind, .box = box, .vx = (plat_speed)vx, .vy = (plat_speed)vy};
    plat_id id = 0;
    assert_int(plat_world_add(&r->world, &def, &id), PLAT_OK);
    return &r->objects[id].body;
}

void ride_step(ride *r, int vx)
{
    plat_world_step(&r->world);
    r->hero->vx = (plat_speed)vx;
    plat_body_step(r->hero, &r->map);
}
