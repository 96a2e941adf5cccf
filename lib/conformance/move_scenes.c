/* Scenes in which a player mashes the buttons with every move on. */
#include "maps.h"

#include <platcore/moves.h>
#include <platcore/state.h>

static plat_body athlete;
static plat_control athlete_control;
static plat_feel athlete_feel;

static void spawn_athlete(void)
{
    plat_rect box;
    do {
        plat_rig_roll_box(1, &box);
        box.width = 6;
        box.height = 7;
    } while (plat_map_solid_in(&plat_rig_map, &box));
    plat_rig_note(plat_body_init(&athlete, &box));
    plat_rig_note(plat_control_init_moves(&athlete_control, &athlete, &athlete_feel, plat_all_moves,
                                          PLAT_ALL_MOVE_COUNT));
}

/* Each button is held for its own share of the time. */
static plat_buttons roll_athlete_buttons(void)
{
    static const uint8_t tenths[] = {3, 7, 4, 3, 5, 3, 1, 1};
    plat_buttons buttons = 0;
    for (uint8_t bit = 0; bit < 8; bit++)
        if (plat_rig_roll(0, 9) < tenths[bit])
            buttons |= (plat_buttons)(1 << bit);
    return buttons;
}

static void turn_every_move_on(void)
{
    plat_rig_note(plat_feel_modern(&athlete_feel, 8));
    athlete_feel.crouch_height = 128;
    athlete_feel.slide_speed = athlete_feel.aimed_dash_speed = PLAT_SPEED(2.5);
    athlete_feel.pound_speed = PLAT_SPEED(5);
    athlete_feel.wall_climb_speed = athlete_feel.glide_fall = PLAT_SPEED(0.75);
    athlete_feel.ledge_reach = 8;
}

/* `interrupt` is called after every tenth frame, unless it is null. */
static plat_hash play_athlete(void (*interrupt)(void))
{
    /* A scene is of no use unless it meets each pose from the dash on. Nothing hurts it. */
    uint16_t unseen_poses = (uint16_t)(0xFFFFU << PLAT_POSE_DASH & ~(1U << PLAT_POSE_HURT));
    plat_buttons buttons = 0;
    for (int16_t frame = 0; frame < 2400; frame++) {
        if (frame % 60 == 0)
            spawn_athlete();
        if (plat_rig_one_in(5))
            buttons = roll_athlete_buttons();
        plat_control_step(&athlete_control, &athlete, &plat_rig_map, buttons);
        if (interrupt && frame % 10 == 0)
            interrupt();
        plat_rig_hash = plat_body_hash(&athlete, plat_rig_hash);
        plat_rig_hash = plat_control_hash(&athlete_control, plat_rig_hash);
        unseen_poses &= (uint16_t) ~(1U << athlete_control.pose);
    }
    return unseen_poses ? RIG_BROKEN : plat_rig_hash;
}

static plat_hash play_moves(void)
{
    plat_rig_begin_squares();
    turn_every_move_on();
    /* Among squares, it must be the same without the switch for shapes. */
    athlete_feel.max_step = athlete_feel.max_slope = 0;
    return play_athlete(NULL);
}

FIXED_SCENE(moves, USES_8X8 | USES_TRAITS | USES_ASSISTS | USES_INERTIA);

/* The bytes are noted, and then loaded over a fresh start. */
static void save_and_load_athlete(void)
{
    static const plat_state_part parts[] = {PLAT_STATE_BODIES(&athlete, 1),
                                            PLAT_STATE_CONTROLS(&athlete_control, 1)};
    static const plat_state_def def = {parts, 2, 0};
    uint8_t *bytes = plat_rig_scratch.bytes;
    size_t size = 0;
    plat_rig_note(plat_state_save(&def, bytes, 512, &size));
    plat_rig_note_bytes(bytes, size);
    spawn_athlete();
    plat_rig_note(plat_state_load(&def, bytes, size));
}

static plat_hash play_saved_moves(void)
{
    plat_rig_begin_terrain();
    turn_every_move_on();
    return play_athlete(save_and_load_athlete);
}

FIXED_SCENE(saved_moves, USES_8X8 | USES_TERRAIN | USES_WORLD | USES_ASSISTS | USES_INERTIA |
                             USES_GUARDS | USES_FORCES);
