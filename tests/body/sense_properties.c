/* Resizing, pushing out and feeling for the ground, against the pixel model on random maps. */
#include "support/check.h"
#include "support/hits.h"
#include "support/terrain.h"

#include <stdlib.h>

static terrain t;
static model m = {.map = &t.map};

/* Changes the map or the body after a step, so that the body's zone may no longer be true. */
static void surprise(plat_body *body, rng *random)
{
    if (rng_one_in(random, 2))
        body->passes = terrain_passes(&t, random);
    else if (!t.map.solids) /* An edit could make it wrap, which the model's solids do not. */
        terrain_edit(&t, rng_next(random));
    if (!PLAT_WITH_GUARDS)
        plat_body_changed(body);
}

/* Calls `check` on copies of a body at many moments of its wandering. */
static void wander(bool (*check)(plat_body *body, rng *random), bool among_solids, int interval)
{
    for (long seed = 0; seed < property_steps(300000) / 500; seed++) {
        rng random = {(uint64_t)seed};
        terrain_init_layered(&t, (uint64_t)seed, false);
        m.solid_count = 0;
        if (among_solids && seed % 2)
            terrain_scatter_solids(&t, &random, &m);
        plat_body body;
        for (int step = 0; step < 200; step++) {
            if (step % 50 == 0)
                terrain_spawn(&t, &random, &body);
            terrain_steer(&random, &body);
            plat_body_step(&body, &t.map);
            if (rng_one_in(&random, 30))
                surprise(&body, &random);
            plat_body copy = body;
            m.passes = body.passes;
            if (step % interval == interval - 1 && !check(&copy, &random))
                cr_assert_fail("seed %ld step %d", seed, step);
        }
    }
}

static void for_wanderers(bool (*check)(plat_body *body, rng *random))
{
    wander(check, false, 8);
}

/* For questions that the zone may answer. Its ends are where that could go wrong, and a body is
 * there only for a moment, so these are asked after every step. */
static void for_each_step_among_solids(bool (*check)(plat_body *body, rng *random))
{
    wander(check, true, 1);
}

static bool resize_is_right(plat_body *body, rng *random)
{
    plat_body before = *body, want = *body;
    want.box.width = rng_between(random, 1, 20);
    want.box.height = rng_between(random, 1, 20);
    want.box.y += before.box.height - want.box.height;
    /* The centre stays, to the sub-pixel. */
    int left = 256 * before.box.x + before.sub_x - 128 * (want.box.width - before.box.width);
    while (abs(left - 256 * want.box.x) > 128)
        want.box.x += left < 256 * want.box.x ? -1 : 1;
    if (abs(left - 256 * want.box.x) == 128) {
        bool odd = (want.box.width - before.box.width) % 2;
        bool lower = odd ? before.vx < 0 : before.sub_x > 0;
        want.box.x = (left + (lower ? -128 : 128)) / 256;
    }
    want.sub_x = (int16_t)(left - 256 * want.box.x);
    bool blocked = model_in_terrain(&m, want.box) ||
                   (model_feet_in_ramp(&m, want.box) && !model_feet_in_ramp(&m, before.box));
    plat_status status = plat_body_resize(body, &t.map, want.box.width, want.box.height);
    return status == (blocked ? PLAT_ERR_BLOCKED : PLAT_OK) &&
           bodies_are_equal(body, blocked ? &before : &want);
}

Test(sense_properties, a_resize_keeps_the_feet_and_centre_or_changes_nothing)
{
    for_wanderers(resize_is_right);
}

static bool find_way_out(const plat_body *body, int limit, plat_rect *box)
{
    int toward = body->vx < 0 ? PLAT_LEFT : PLAT_RIGHT;
    const int order[] = {PLAT_UP, toward, toward ^ (PLAT_LEFT | PLAT_RIGHT), PLAT_DOWN};
    for (int distance = 0; distance <= limit; distance++) {
        bool free[4];
        for (int i = 0; i < 4; i++)
            free[i] = !model_in_terrain(&m, model_moved(body->box, order[i], distance));
        if (!body->vx && free[1] && free[2])
            free[1] = free[2] = false;
        for (int i = 0; i < 4; i++)
            if (free[i]) {
                *box = model_moved(body->box, order[i], distance);
                return true;
            }
    }
    return false;
}

static bool push_out_is_right(plat_body *body, rng *random)
{
    body->box.x += rng_between(random, -6, 6);
    body->box.y += rng_between(random, -6, 6);
    uint8_t limit = (uint8_t)rng_between(random, 0, 9);
    plat_body want = *body;
    bool freed = find_way_out(body, limit, &want.box);
    return plat_body_push_out(body, &t.map, limit) == (freed ? PLAT_OK : PLAT_ERR_BLOCKED) &&
           bodies_are_equal(body, &want);
}

Test(sense_properties, a_push_out_takes_the_shortest_way)
{
    for_wanderers(push_out_is_right);
}

/* Follows the ground to column `to` from any column at or behind it on which the body stands.
 * Returns how far below the feet it is there, or -1 if it breaks off. */
static int follow_ground(const plat_body *body, int to, int way)
{
    const plat_rect *box = &body->box;
    for (int from = way > 0 ? box->x : box->x + box->width - 1; from != to + way; from += way) {
        int depth = 0, deepest = 0;
        for (int x = from; depth <= deepest; x += way) {
            plat_rect foot = {x, box->y + box->height - 1, 1, 1};
            deepest = x == from ? 0 : depth + (PLAT_WITH_SHAPES ? body->max_step : 0);
            for (depth = 0; depth <= deepest; depth++, foot.y++)
                if (model_stops(&m, foot, PLAT_DOWN))
                    break;
            if (x == to && depth <= deepest)
                return depth;
        }
    }
    return -1;
}

static bool ledge_is_right(plat_body *body, rng *random)
{
    uint8_t side = rng_one_in(random, 2) ? PLAT_LEFT : PLAT_RIGHT;
    plat_rect ahead = body->box;
    ahead.x += side == PLAT_LEFT ? -1 : ahead.width;
    ahead.width = 1;
    bool ledge = model_stops(&m, body->box, PLAT_DOWN) && !model_stops(&m, body->box, side) &&
                 !model_feet_in_ramp(&m, ahead) &&
                 follow_ground(body, ahead.x, side == PLAT_LEFT ? -1 : 1) < 0;
    return plat_body_at_ledge(body, &t.map, side) == ledge;
}

Test(sense_properties, a_ledge_is_where_the_ground_breaks_off)
{
    for_each_step_among_solids(ledge_is_right);
}

static bool foot_gap_is_right(plat_body *body, rng *random)
{
    (void)random;
    const plat_rect *box = &body->box;
    int left = follow_ground(body, box->x + (box->width - 1) / 2, 1);
    int right = follow_ground(body, box->x + box->width / 2, -1);
    int gap = left < 0 || (right >= 0 && right < left) ? right : left;
    if (gap < 0 || !(body->contacts & PLAT_CONTACT_GROUND))
        gap = 0;
    return plat_body_foot_gap(body, &t.map) == gap;
}

Test(sense_properties, the_foot_gap_is_the_depth_of_unbroken_ground_under_the_centre)
{
    for_wanderers(foot_gap_is_right);
}

static bool probes_are_right(plat_body *body, rng *random)
{
    (void)random;
    for (uint8_t direction = 1; direction <= (uint8_t)PLAT_DOWN; direction *= 2) {
        bool stops = model_stops(&m, body->box, direction);
        plat_hit hit;
        if (plat_body_probe(body, &t.map, direction, NULL) != stops ||
            plat_body_probe(body, &t.map, direction, &hit) != stops)
            return false;
        const char *mistake =
            stops ? hit_mistake(&m, body->box, direction, body->vx > 0, &hit) : NULL;
        if (mistake) {
            cr_log_error("%s is wrong in direction %d", mistake, direction);
            return false;
        }
    }
    return true;
}

Test(sense_properties, a_probe_feels_what_stops_the_body)
{
    for_each_step_among_solids(probes_are_right);
}

static bool wall_is_right(plat_body *body, rng *random)
{
    const uint8_t side = rng_one_in(random, 2) ? PLAT_LEFT : PLAT_RIGHT;
    const int reach = rng_between(random, 0, 4);
    plat_body there = *body;
    for (int gap = 0; gap < reach && !model_stops(&m, there.box, side); gap++)
        there.box = model_moved(there.box, side, 1);
    bool grips = model_solid_stops(&m, there.box, side);
    const plat_rect strip = model_gained(there.box, side);
    for (int y = strip.y; y < strip.y + strip.height; y++) {
        const model_pixel p = model_pixel_at(&m, strip.x, y);
        grips |= p.in_picture || (p.in_map && !(p.type.traits & PLAT_TRAIT_NO_GRIP) &&
                                  model_tile_stops(&m, there.box, strip.x, y, side));
    }
    return plat_body_at_wall(body, &t.map, side, (uint8_t)reach) ==
           (grips && !model_can_go(&m, &there, side));
}

Test(sense_properties, a_wall_is_what_cannot_be_walked_and_can_be_gripped)
{
    for_each_step_among_solids(wall_is_right);
}

static bool drop_is_right(plat_body *body, rng *random)
{
    (void)random;
    plat_rect before = body->box, below = {before.x, before.y + before.height, before.width, 1};
    if (!plat_body_drop(body, &t.map))
        return body->box.y == before.y;
    return body->box.y == before.y + 1 && model_stops(&m, before, PLAT_DOWN) &&
           !model_in_terrain(&m, below);
}

Test(sense_properties, a_drop_enters_no_solid)
{
    for_wanderers(drop_is_right);
}
