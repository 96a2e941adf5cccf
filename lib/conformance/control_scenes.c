/* Scenes in which a player mashes the buttons. */
#include "random_maps.h"
#include "scripts.h"

#include <platcore/control.h>

static plat_body steered;
static plat_control steered_control;

/* A player who changes one button now and then, and jump more often. */
static plat_buttons mash_buttons(void *user)
{
    const plat_input *input = user;
    int16_t button = plat_rig_roll(0, 63);
    if (button < 8)
        return (plat_buttons)(input->held ^ 1 << button);
    return button < 12 ? input->held ^ PLAT_BUTTON_JUMP : input->held;
}

static void spawn_steered(const plat_feel *feel)
{
    plat_rect box;
    do {
        plat_rig_roll_box(1, &box);
        box.width = 6;
        box.height = 8;
    } while (plat_map_solid_in(&plat_rig_map, &box));
    plat_rig_note(plat_body_init(&steered, &box));
    plat_rig_note(plat_control_init(&steered_control, &steered, feel));
}

static void steer_one_frame(plat_input *input, plat_buttons allowed)
{
    if (steered_control.feel->knock_frames && plat_rig_one_in(150))
        plat_control_knock(&steered_control, &steered, (uint8_t)plat_rig_roll(0, PLAT_RIGHT));
    plat_control_step(&steered_control, &steered, &plat_rig_map, plat_input_poll(input) & allowed);
    plat_rig_note(input->pressed);
    plat_rig_note(steered_control.events);
    plat_rig_note(steered_control.pose);
}

static void steer_on_fixed_map(const plat_feel *feel, int16_t frames)
{
    plat_input input = {.read = mash_buttons};
    input.user = &input;
    /* A scene among squares must be the same without the switches for dropping and for assists. */
    bool terrain = plat_rig_map.last_type > PLAT_TILE_ONE_WAY;
    for (int16_t frame = 0; frame < frames; frame++) {
        if (frame % 100 == 0)
            spawn_steered(feel);
        steer_one_frame(&input, terrain ? 0xFF : 0xFF ^ PLAT_BUTTON_DOWN);
        plat_rig_hash = plat_body_hash(&steered, plat_rig_hash);
        if (terrain)
            plat_rig_hash = plat_control_hash(&steered_control, plat_rig_hash);
    }
}

static plat_hash play_control(void)
{
    plat_feel feel;
    plat_rig_begin_squares();
    plat_feel_calc(&feel);
    steer_on_fixed_map(&feel, 400);
    return plat_rig_hash;
}

FIXED_SCENE(control, USES_8X8);

static plat_hash play_inertia(void)
{
    plat_feel feel;
    plat_rig_begin_squares();
    plat_feel_dsi(&feel);
    steer_on_fixed_map(&feel, 600);
    return plat_rig_hash;
}

FIXED_SCENE(inertia, USES_8X8 | USES_INERTIA);

static void note_feel(const plat_feel *feel)
{
    for (uint8_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++)
        plat_rig_note(plat_feel_get(feel, &plat_feel_fields[i]));
}

/* Whether a field needs PLAT_WITH_STYLES. */
static bool is_style(const plat_feel_field *field)
{
    size_t at = field->offset;
    return (at >= offsetof(plat_feel, run_accel) && at <= offsetof(plat_feel, ramp_speed)) ||
           (at >= offsetof(plat_feel, start_frames) && at <= offsetof(plat_feel, slope_jump));
}

static int16_t roll_field(const plat_feel_field *field, bool styled)
{
    static const int16_t highest[] = {
        [PLAT_FIELD_FIXED] = 800, [PLAT_FIELD_COUNT] = 6, [PLAT_FIELD_FLAG] = 1};
    /* These two need a switch of their own, and would leave little of the rest to test. */
    if (field->offset == offsetof(plat_feel, overhead) ||
        field->offset == offsetof(plat_feel, jump_flips) || plat_rig_one_in(5))
        return 0;
    /* A style replaces plainer fields, so most are left off. */
    if (is_style(field) && (!styled || plat_rig_roll(0, 3)))
        return 0;
    return plat_rig_roll(0, highest[field->kind]);
}

static void roll_feel(plat_feel *feel, bool styled)
{
    for (uint8_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        const plat_feel_field *field = &plat_feel_fields[i];
        plat_rig_note(plat_feel_set(feel, field, roll_field(field, styled)));
    }
    int16_t height = plat_rig_roll(8, 60);
    plat_rig_note(plat_feel_set_jump(feel, height, (uint8_t)plat_rig_roll(8, 40)));
    note_feel(feel);
}

static plat_hash play_assists(void)
{
    plat_feel feel;
    plat_rig_begin_terrain();
    for (int16_t tile_size = 256; tile_size >= 8; tile_size /= 2) {
        plat_rig_note(plat_feel_modern(&feel, tile_size));
        note_feel(&feel);
    }
    steer_on_fixed_map(&feel, 1000);
    plat_feel_plain(&feel);
    steer_on_fixed_map(&feel, 200);
    for (uint8_t round = 0; round < 12; round++) {
        roll_feel(&feel, false);
        steer_on_fixed_map(&feel, 100);
    }
    return plat_rig_hash;
}

FIXED_SCENE(assists, USES_8X8 | USES_TERRAIN | USES_ASSISTS | USES_INERTIA);

static plat_hash play_styles(void)
{
    plat_feel feel;
    plat_rig_begin_terrain();
    for (uint8_t i = 0; plat_feel_preset_name(i); i++) {
        plat_rig_note(plat_feel_preset(&feel, plat_feel_preset_name(i), 8));
        steer_on_fixed_map(&feel, 200);
        plat_rig_note(plat_feel_scale_rate(&feel, 60, 50));
        note_feel(&feel);
    }
    for (uint8_t round = 0; round < 20; round++) {
        roll_feel(&feel, true);
        steer_on_fixed_map(&feel, 100);
    }
    return plat_rig_hash;
}

FIXED_SCENE(styles, USES_8X8 | USES_TERRAIN | USES_STYLES | USES_INERTIA | USES_FORCES);

/* What a scene must use for a field of a feel to be other than 0. */
static uint16_t field_uses(const plat_feel_field *field)
{
    size_t at = field->offset;
    if (at >= offsetof(plat_feel, climb_speed) && at <= offsetof(plat_feel, stroke_speed))
        return USES_ASSISTS | USES_TRAITS;
    if (at >= offsetof(plat_feel, max_nudge))
        return USES_ASSISTS;
    if (at == offsetof(plat_feel, max_step))
        return USES_SLOPES;
    if (at >= offsetof(plat_feel, ground_accel) && at <= offsetof(plat_feel, drag))
        return USES_INERTIA;
    return 0;
}

void plat_rig_steer(void)
{
    plat_feel feel;
    plat_input input = {.read = mash_buttons};
    input.user = &input;
    input.held = (plat_buttons)plat_rig_roll(0, 255);
    for (uint8_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        const plat_feel_field *field = &plat_feel_fields[i];
        plat_feel_set(&feel, field,
                      field_uses(field) & ~plat_rig_uses ? 0 : roll_field(field, false));
    }
    feel.gravity /= 8;
    plat_rig_roll_body(&steered);
    if (!plat_rig_require(plat_control_init(&steered_control, &steered, &feel)))
        return;
    for (uint8_t frame = 0; frame < 80 && !(steered.contacts & PLAT_CONTACT_OUT); frame++) {
        /* Dropping through a one-way floor comes with traits. */
        steer_one_frame(&input, plat_rig_uses & USES_TRAITS ? 0xFF : 0xFF ^ PLAT_BUTTON_DOWN);
        plat_rig_note_body(&steered);
    }
}

RANDOM_SCENE(random_control, 0, 8, plat_rig_steer);
RANDOM_SCENE(random_inertia, USES_INERTIA, 8, plat_rig_steer);
RANDOM_SCENE(random_assists, USES_ASSISTS, 16, plat_rig_steer);
RANDOM_SCENE(random_climbing, USES_ASSISTS | USES_TRAITS, 16, plat_rig_steer);
