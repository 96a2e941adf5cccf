#include "stage.h"

#include <criterion/criterion.h>

bool stage_next(stage *s, const char *picture)
{
    if (s->variant == STAGE_VARIANTS)
        return false;
    scene_init(&s->scene, picture, 1, 1, s->variant & 1);
    plat_world_def def = {.map = &s->scene.map, .objects = s->objects, .capacity = STAGE_OBJECTS};
    cr_assert_eq(plat_world_init(&s->world, &def), PLAT_OK);
    if (s->variant & 2)
        cr_assert_eq(plat_world_use_grid(&s->world, s->grid, PLAT_GRID_WORDS(STAGE_OBJECTS)),
                     PLAT_OK);
    return true;
}

plat_object *stage_add(stage *s, plat_object_def def)
{
    if (s->scene.forward < 0)
        def.box.x = s->scene.map.width - def.box.width - def.box.x;
    def.vx = (plat_speed)(def.vx * s->scene.forward);
    plat_id id;
    cr_assert_eq(plat_world_add(&s->world, &def, &id), PLAT_OK);
    return &s->objects[id];
}

plat_body *stage_body(stage *s, plat_coord x, plat_coord y)
{
    static const int16_t sub_pixels[] = {0, 127, -127, 50};
    plat_object *object =
        stage_add(s, (plat_object_def){.kind = PLAT_OBJECT_BODY, .box = {x, y, 6, 8}});
    object->body.sub_x = (int16_t)(sub_pixels[s->variant / 4] * s->scene.forward);
    return &object->body;
}

plat_body *stage_crate(stage *s, plat_coord x, plat_coord y)
{
    return &stage_add(s, (plat_object_def){.kind = PLAT_OBJECT_CRATE, .box = {x, y, 8, 8}})->body;
}

plat_object *stage_platform(stage *s, plat_rect box, double vx, double vy)
{
    return stage_add(s, (plat_object_def){.kind = PLAT_OBJECT_PLATFORM,
                                          .box = box,
                                          .vx = PLAT_SPEED(vx),
                                          .vy = PLAT_SPEED(vy)});
}

void stage_walk(const stage *s, plat_body *body, double vx)
{
    body->vx = PLAT_SPEED(vx * s->scene.forward);
}

plat_coord stage_x(const stage *s, const plat_body *body)
{
    return scene_x(&s->scene, body);
}

void stage_run(stage *s, int frames)
{
    while (frames--) {
        plat_world_step(&s->world);
        for (plat_id id = 0; id < s->world.count; id++)
            if (s->objects[id].kind == PLAT_OBJECT_BODY)
                plat_body_step(&s->objects[id].body, &s->scene.map);
    }
}

void assert_stands_on(const plat_body *body, const plat_body *solid)
{
    cr_assert_eq(body->box.y + body->box.height, solid->box.y);
    cr_assert(body->contacts & PLAT_CONTACT_GROUND);
    cr_assert_not(body->contacts & PLAT_CONTACT_CRUSHED);
}

bool pairs_are_equal(const plat_pair *a, const plat_pair *b, size_t count)
{
    for (; count; count--, a++, b++)
        if (a->first != b->first || a->second != b->second || a->side != b->side)
            return false;
    return true;
}

/* On a ring, `b` is first brought to the lowest of its images that ends after `a` begins. */
static bool spans_meet(int64_t a, int64_t a_length, int64_t b, int64_t b_length, int64_t ring)
{
    if (ring)
        b = a - b_length + 1 + ((b - (a - b_length + 1)) % ring + ring) % ring;
    return a < b + b_length && b < a + a_length;
}

bool boxes_meet(const plat_map *map, const plat_rect *a, const plat_rect *b)
{
    return spans_meet(a->x, a->width, b->x, b->width,
                      map->edges.left == PLAT_EDGE_WRAP ? map->width : 0) &&
           spans_meet(a->y, a->height, b->y, b->height,
                      map->edges.top == PLAT_EDGE_WRAP ? map->height : 0);
}
