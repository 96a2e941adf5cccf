/* A scene of what a fight asks of a world: fast shots, casts against objects, and throwing. It
 * never steps the world, whose code would not fit beside these on an 8-bit CPU. */
#include "random_maps.h"

enum { FIGHTERS = 6, THROWER = 0, THROWN = 1, MOST_MEETINGS = FIGHTERS * (FIGHTERS - 1) / 2 };

static plat_world arena;

/* All start near one spot, so that they meet on a map of any size. */
static bool add_fighter(plat_id id, const plat_rect *spot)
{
    plat_object_def def = {.kind = id % 2 ? PLAT_OBJECT_SENSOR : PLAT_OBJECT_BODY};
    def.box.x = (plat_coord)(spot->x + plat_rig_roll(-16, 16));
    def.box.y = (plat_coord)(spot->y + plat_rig_roll(-16, 16));
    def.box.width = plat_rig_roll(1, 12);
    def.box.height = plat_rig_roll(1, 12);
    def.vx = plat_rig_roll(-5000, 5000);
    def.vy = plat_rig_roll(-3000, 3000);
    def.layers = (plat_layers)plat_rig_roll(1, 3);
    def.mask = (plat_layers)plat_rig_roll(0, 3);
    if (!plat_rig_require(plat_world_add(&arena, &def, NULL)))
        return false;
    arena.objects[id].body.max_step = 0; /* Its default depends on PLAT_WITH_SHAPES. */
    plat_body_changed(&arena.objects[id].body);
    return true;
}

static void note_meetings(void)
{
    plat_pair pairs[MOST_MEETINGS];
    size_t count = 0;
    plat_rig_require(plat_world_pairs(&arena, pairs, MOST_MEETINGS, &count));
    for (size_t i = 0; i < count; i++) {
        plat_rig_note(pairs[i].first);
        plat_rig_note(pairs[i].second);
        plat_rig_note(plat_pair_side(&pairs[i], pairs[i].second));
    }
}

static void cast_at_fighters(void)
{
    const plat_rect *box = &arena.objects[THROWER].body.box;
    plat_filter filter = {.mask = (plat_layers)plat_rig_roll(1, 3)};
    plat_point delta;
    plat_hit hit;
    delta.x = plat_rig_roll(-40, 40);
    delta.y = plat_rig_roll(-40, 40);
    bool found = plat_world_cast_box(&arena, box, &delta, &filter, &hit);
    plat_rig_note_hit(found, &hit);
    if (found)
        plat_rig_note_point(&hit.normal);
}

static void pick_up_and_throw(void)
{
    static const plat_point overhead = {1, -6};
    plat_rig_require(plat_world_hold(&arena, THROWER, THROWN, &overhead));
    plat_body_step(&arena.objects[THROWER].body, &plat_rig_map);
    plat_rig_note(plat_world_throw(&arena, THROWER, PLAT_SPEED(3), PLAT_SPEED(-1)));
    plat_rig_note_body(&arena.objects[THROWN].body);
}

static void fight(void)
{
    static plat_body spot;
    plat_object *objects = plat_rig_world_memory.objects;
    plat_world_def def = {.map = &plat_rig_map, .objects = objects, .capacity = FIGHTERS};
    plat_rig_require(plat_world_init(&arena, &def));
    plat_rig_roll_body(&spot);
    for (plat_id id = 0; id < FIGHTERS; id++) {
        if (!add_fighter(id, &spot.box))
            return;
    }
    for (plat_id id = 0; id < FIGHTERS; id++)
        plat_body_step(&objects[id].body, &plat_rig_map);
    note_meetings();
    cast_at_fighters();
    if (plat_rig_uses & USES_CRATES)
        pick_up_and_throw();
}

RANDOM_SCENE(random_fights, USES_WORLD, 24, fight);
RANDOM_SCENE(random_throws, USES_CRATES, 8, fight);
