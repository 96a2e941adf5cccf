/* Gravity that points up, and none. That up mirrors down in everything is in properties.c. */
#include "body/walk.h"

static void fly(scene *s, int vx, int vy, int frames)
{
    for (; frames; frames--) {
        s->body.vy = (plat_speed)vy;
        walk(s, vx, 1);
    }
}

Test(gravity_up, a_body_falls_to_the_ceiling_and_calls_it_ground)
{
    FOR_EACH_SCENE (s, "##\n..\n..\nP.\n##", 6, 8) {
        walk(&s, 0, 3);
        s.body.gravity_direction = PLAT_GRAVITY_UP;
        /* Speeds of 0, 1/4, 2/4 and so on add up to 16 pixels in the twelfth step. */
        walk(&s, 0, 11);
        assert_int(s.body.contacts, 0);
        assert_int(s.body.vy, -11 * 64);
        walk(&s, 0, 1);
        assert_at(s, 0, 8);
        assert_int(s.body.contacts, PLAT_CONTACT_GROUND);
        assert_int(s.body.hits, PLAT_UP);
        assert_int(s.body.landing_speed, 11 * 64);
        assert_int(PLAT_FEET(&s.body), PLAT_UP);

        fly(&s, 0, PLAT_SPEED(20), 1);
        assert_at(s, 0, 24);
        assert_int(s.body.contacts, PLAT_CONTACT_CEILING);
        assert_int(s.body.hits, PLAT_DOWN);
    }
}

Test(gravity_up, a_one_way_tile_holds_feet_whichever_way_they_fall)
{
    FOR_EACH_SCENE (s, "#\n.\n.\n=\n.\nP\n#", 6, 8) {
        s.body.gravity_direction = PLAT_GRAVITY_UP;
        walk(&s, 0, 30);
        assert_at(s, 0, 32);
        cr_assert(plat_body_drop(&s.body, &s.map));
        walk(&s, 0, 30);
        assert_at(s, 0, 8);
        s.body.gravity_direction = PLAT_GRAVITY_DOWN;
        walk(&s, 0, 30);
        assert_at(s, 0, 16);
    }
}

Test(gravity_up, the_lowest_cell_of_a_ladder_is_its_top)
{
    FOR_EACH_SCENE (s, "#\nH\nH\n.\nP", 6, 8) {
        s.body.gravity_direction = PLAT_GRAVITY_UP;
        walk(&s, 0, 30);
        assert_at(s, 0, 24);
    }
}

Test(gravity_up, a_body_walks_along_sloping_ceilings)
{
    FOR_EACH_SCENE (s, "######\nP7##F.\n......", 6, 8) {
        s.body.gravity_direction = PLAT_GRAVITY_UP;
        walk_on_ground(&s, 256, 6);
        assert_int(s.body.box.y, 8 + 4);
        assert_int(plat_body_slope(&s.body, &s.map), -181 * s.forward);
        walk_on_ground(&s, 256, 20);
        assert_int(s.body.box.y, 16);
        walk_on_ground(&s, 256, 40);
        assert_int(s.body.box.y, 8);
        assert_int(plat_body_resize(&s.body, &s.map, 6, 3), PLAT_OK);
        assert_int(s.body.box.y, 8);
    }
}

Test(no_gravity, a_body_stays_where_it_is_and_has_no_floor)
{
    FOR_EACH_SCENE (s, "...\nP..\n>H.\n###", 6, 8) {
        s.body.gravity_direction = PLAT_GRAVITY_NONE;
        walk(&s, 0, 10);
        assert_int(s.body.contacts | s.body.vy, 0);
        fly(&s, 0, 256, 10);
        assert_at(s, 0, 8);
        assert_int(s.body.contacts, PLAT_DOWN);
        cr_assert_not(plat_body_at_ledge(&s.body, &s.map, s.ahead));
        walk(&s, 256, 9);
        fly(&s, 0, 256, 8);
        assert_at(s, 9, 16);
    }
}

/* Walks at a block with its edge `overlap` pixels in the way, and may slip by 3. */
static void meet_corner(int vx, int vy, int aside, int overlap)
{
    scene s;
    scene_init(&s, ".....\n.....\n..#..\n.....\n.....", 8, 8, false);
    s.body.gravity_direction = PLAT_GRAVITY_NONE;
    s.body.max_nudge = 3;
    const int forward = vx + vy;
    plat_coord *along = vy ? &s.body.box.y : &s.body.box.x;
    plat_coord *across = vy ? &s.body.box.x : &s.body.box.y;
    *along = 16 - 8 * forward;
    *across = 16 + (8 - overlap) * aside;
    for (int frame = 1, slid = 0; frame <= 5; frame++) {
        fly(&s, 256 * vx, 256 * vy, 1);
        slid += overlap == 3 && slid < 3;
        assert_int(*across, 16 + (8 - overlap + slid) * aside);
        assert_int(*along, 16 - (slid == 3 ? 10 - frame : 8) * forward);
    }
}

Test(no_gravity, a_body_slides_round_each_corner_of_a_block_at_its_own_speed)
{
    for (int i = 0; i < 8; i++) {
        const int forward = i & 1 ? 1 : -1, aside = i & 2 ? 1 : -1, overlap = 3 + i / 4;
        meet_corner(forward, 0, aside, overlap);
        meet_corner(0, forward, aside, overlap);
    }
}

Test(no_gravity, a_body_slides_along_a_diagonal_wall_but_not_against_its_speed)
{
    FOR_EACH_SCENE (s, "....\n....\n../#\nP/##", 8, 8) {
        s.body.gravity_direction = PLAT_GRAVITY_NONE;
        walk(&s, 256, 10);
        assert_at(s, 10, 14);
        fly(&s, 256, 1, 5);
        assert_at(s, 10, 14);
    }
}
