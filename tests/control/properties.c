/* Random feels and buttons on random maps. */
#include "control/rig.h"
#include "support/terrain.h"

#include <platcore/moves.h>

enum { FRAMES = 400 };

typedef struct player {
    plat_body body;
    plat_control control;
} player;

static void random_feel(rng *random, plat_feel *feel)
{
    bool wild = rng_one_in(random, 8);
    for (int i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        const plat_feel_field *field = &plat_feel_fields[i];
        int usual = field->kind == PLAT_FIELD_FIXED ? 900 : field->kind == PLAT_FIELD_COUNT ? 6 : 1;
        int value = rng_between(random, 0, wild && rng_one_in(random, 3) ? field->max : usual);
        plat_feel_set(feel, field, rng_one_in(random, 4) ? 0 : value);
    }
    feel->gravity /= 8;
    /* These would leave little of the rest to test. */
    feel->overhead = feel->overhead && rng_one_in(random, 8);
    feel->jump_flips = feel->jump_flips && rng_one_in(random, 3);
    feel->max_slope = (uint8_t)(feel->max_slope * 13);
}

static void spawn(const terrain *t, rng *random, plat_feel *feel, player *p)
{
    random_feel(random, feel);
    terrain_spawn(t, random, &p->body);
    assert_int(plat_control_init(&p->control, &p->body, feel), PLAT_OK);
}

static plat_buttons change_buttons(rng *random, plat_buttons buttons)
{
    return rng_one_in(random, 3) ? buttons ^ 1 << rng_between(random, 0, 6) : buttons;
}

static plat_hash hash_of(const player *p)
{
    return plat_control_hash(&p->control, plat_body_hash(&p->body, 0));
}

static void mirror_player(const terrain *t, player *p)
{
    terrain_mirror_body(t, &p->body);
    p->control.held = rig_mirror_buttons(p->control.held);
    p->control.pressed = rig_mirror_buttons(p->control.pressed);
    p->control.facing = rig_mirror_buttons(p->control.facing);
    p->control.momentum = (plat_speed)-p->control.momentum;
    p->control.vx_part = (plat_speed)-p->control.vx_part;
    p->control.last_vx = (plat_speed)-p->control.last_vx;
    p->control.lacked = rig_mirror_buttons(p->control.lacked);
    int16_t *wall_grace = plat_control_move_state(&p->control, &plat_move_wall_jump);
    *wall_grace = (int16_t) - *wall_grace;
}

static void turn_player_over(const terrain *t, player *p)
{
    plat_body *body = &p->body;
    body->box.y = t->map.height - body->box.y - body->box.height;
    body->sub_y = (int16_t)-body->sub_y;
    body->vy = (plat_speed)-body->vy;
    body->hits = scene_turn_sides_over(body->hits);
    body->gravity_direction = PLAT_FEET(body) == PLAT_DOWN ? PLAT_GRAVITY_UP : PLAT_GRAVITY_DOWN;
    p->control.held = scene_turn_sides_over(p->control.held);
    p->control.pressed = scene_turn_sides_over(p->control.pressed);
    p->control.last_vy = (plat_speed)-p->control.last_vy;
}

/* Such a map can put a body inside the edge that does not wrap. */
static bool wraps_one_way(const plat_edges *edges)
{
    return (edges->left == PLAT_EDGE_WRAP) != (edges->right == PLAT_EDGE_WRAP) ||
           (edges->top == PLAT_EDGE_WRAP) != (edges->bottom == PLAT_EDGE_WRAP);
}

Test(properties, left_mirrors_right_and_no_body_ends_in_a_solid)
{
    static terrain maps[2];
    unsigned poses = 0, events = 0;
    for (long seed = 0; seed < property_steps(400000) / FRAMES; seed++) {
        rng random = {(uint64_t)seed};
        plat_feel feel;
        player p, twin;
        terrain_init(&maps[0], (uint64_t)seed, false);
        terrain_init(&maps[1], (uint64_t)seed, true);
        terrain_add_forces(&maps[1], &(rng){random.state});
        terrain_add_forces(&maps[0], &random);
        spawn(&maps[0], &random, &feel, &p);
        twin = p;
        mirror_player(&maps[0], &twin);
        bool free =
            !wraps_one_way(&maps[0].map.edges) && !plat_map_solid_in(&maps[0].map, &p.body.box);
        plat_buttons buttons = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            buttons = change_buttons(&random, buttons);
            if (rng_one_in(&random, 100)) {
                plat_control_knock(&p.control, &p.body, PLAT_LEFT);
                plat_control_knock(&twin.control, &twin.body, PLAT_RIGHT);
            }
            plat_control_step(&p.control, &p.body, &maps[0].map, buttons);
            plat_control_step(&twin.control, &twin.body, &maps[1].map, rig_mirror_buttons(buttons));
            player back = twin;
            mirror_player(&maps[1], &back);
            if (hash_of(&back) != hash_of(&p))
                cr_assert_fail("no mirror image with seed %ld, frame %d", seed, frame);
            if (free && plat_map_solid_in(&maps[0].map, &p.body.box))
                cr_assert_fail("in a solid with seed %ld, frame %d", seed, frame);
            poses |= 1U << p.control.pose;
            events |= p.control.events;
        }
    }
    assert_int(poses, (2 << PLAT_POSE_HURT) - 1);
    assert_int(events, 255);
}

Test(properties, upside_down_mirrors_upright)
{
    static terrain t, turned;
    unsigned poses = 0;
    for (long seed = 0; seed < property_steps(400000) / FRAMES; seed++) {
        rng random = {(uint64_t)seed};
        plat_feel feel;
        player p, twin;
        terrain_init(&t, (uint64_t)seed, false);
        terrain_add_forces(&t, &random);
        terrain_turn_over(&t, &turned);
        spawn(&t, &random, &feel, &p);
        feel.overhead = false;
        twin = p;
        turn_player_over(&t, &twin);
        plat_buttons buttons = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            buttons = change_buttons(&random, buttons);
            if (rng_one_in(&random, 100)) {
                plat_control_knock(&p.control, &p.body, PLAT_LEFT);
                plat_control_knock(&twin.control, &twin.body, PLAT_LEFT);
            }
            plat_control_step(&p.control, &p.body, &t.map, buttons);
            plat_control_step(&twin.control, &twin.body, &turned.map,
                              scene_turn_sides_over(buttons));
            player back = twin;
            turn_player_over(&t, &back);
            if (hash_of(&back) != hash_of(&p))
                cr_assert_fail("no mirror image with seed %ld, frame %d", seed, frame);
            poses |= 1U << p.control.pose;
        }
    }
    assert_int(poses, (1 << (PLAT_POSE_HURT + 1)) - 1);
}

static plat_hash play_on(const terrain *t, rng random, player *p)
{
    plat_hash hash = 0;
    plat_buttons buttons = 0;
    for (int frame = 0; frame < FRAMES / 4; frame++) {
        buttons = change_buttons(&random, buttons);
        plat_control_step(&p->control, &p->body, &t->map, buttons);
        hash = plat_hash_int(hash, (int32_t)hash_of(p));
    }
    return hash;
}

Test(properties, a_copy_replays_the_same)
{
    static terrain t;
    for (long seed = 0; seed < property_steps(100000) / FRAMES; seed++) {
        rng random = {(uint64_t)seed};
        plat_feel feel;
        player p;
        terrain_init(&t, (uint64_t)seed, false);
        terrain_add_forces(&t, &random);
        spawn(&t, &random, &feel, &p);
        play_on(&t, random, &p);
        player snapshot = p;
        plat_hash first = play_on(&t, random, &p);
        play_on(&t, (rng){~(uint64_t)seed}, &p);
        p = snapshot;
        assert_int(play_on(&t, random, &p), first);
    }
}
