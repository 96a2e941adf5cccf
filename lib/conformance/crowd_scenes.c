/* Scenes that step many bodies at once. */
#include "random_maps.h"
#include "scripts.h"

static plat_crowd played_crowd;

static void join_crowd(void)
{
    plat_body body;
    plat_rect box;
    plat_rig_roll_box(10, &box);
    plat_rig_note(plat_body_init(&body, &box));
    plat_rig_note(plat_crowd_add(&played_crowd, &body));
}

static void steer_crowd(void)
{
    for (size_t i = 0; i < played_crowd.count; i++) {
        if (played_crowd.vx[i] == 0)
            played_crowd.vx[i] = plat_rig_roll(-500, 500);
        if (played_crowd.contacts[i] & PLAT_CONTACT_GROUND && plat_rig_one_in(20))
            played_crowd.vy[i] = plat_rig_roll(-1100, 0);
    }
}

/* Its crowd fills the widest vector several times, and leaves some over. */
static plat_hash play_crowd(void)
{
    plat_crowd_def def = {.capacity = RIG_LARGE_CROWD,
                          .memory = plat_rig_large_scratch.crowd,
                          .size = PLAT_CROWD_BYTES(RIG_LARGE_CROWD)};
    plat_rig_begin_terrain();
    plat_rig_offer_index();
    plat_rig_require(plat_crowd_init(&played_crowd, &def));
    for (int i = 0; i < RIG_LARGE_CROWD; i++)
        join_crowd();
    for (uint8_t frame = 1; frame <= 80; frame++) {
        steer_crowd();
        plat_crowd_step(&played_crowd, &plat_rig_map);
        if (frame % 16 != 0)
            continue;
        plat_rig_hash = plat_crowd_hash(&played_crowd, plat_rig_hash);
        plat_rig_note(
            plat_crowd_remove(&played_crowd, (size_t)plat_rig_roll(0, RIG_LARGE_CROWD - 1)));
        join_crowd();
        plat_rig_roll_edit();
    }
    return plat_rig_hash;
}

FIXED_SCENE(crowd, USES_8X8 | USES_TERRAIN | USES_GUARDS);

void plat_rig_herd(void)
{
    static plat_body member;
    plat_crowd_def def = {.capacity = RIG_SMALL_CROWD,
                          .memory = plat_rig_scratch.crowd,
                          .size = sizeof plat_rig_scratch.crowd};
    plat_rig_require(plat_crowd_init(&played_crowd, &def));
    for (int i = 0; i < RIG_SMALL_CROWD; i++) {
        plat_rig_roll_body(&member);
        plat_rig_require(plat_crowd_add(&played_crowd, &member));
    }
    for (uint8_t frame = 1; frame <= 16; frame++) {
        steer_crowd();
        plat_crowd_step(&played_crowd, &plat_rig_map);
        if (frame % 8 != 0)
            continue;
        for (size_t i = 0; i < played_crowd.count; i++) {
            plat_rig_note(plat_crowd_get(&played_crowd, i, &member));
            plat_rig_note_body(&member);
        }
        plat_rig_edit_near(&member.box);
    }
}

RANDOM_SCENE(random_crowd, 0, 5, plat_rig_herd);
