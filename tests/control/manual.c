/* The code of docs/feel.md. */
#include "control/meadow.h"
#include "control/rig.h"

static plat_buttons read_keypad(void *user)
{
    return *(const plat_buttons *)user;
}

Test(manual, the_first_example_jumps_as_high_as_it_asks)
{
    scene s;
    scene_init(&s, "P\n#", 6, 8, false);
    plat_map map = s.map;
    plat_body hero = s.body;
    plat_buttons keypad = PLAT_BUTTON_JUMP;
    int sounds = 0;

    plat_feel feel;
    plat_feel_modern(&feel, 16);       /* For 16 pixel tiles. */
    plat_feel_set_jump(&feel, 72, 24); /* 72 pixels high, in 24 frames. */
    feel.air_jumps = 1;

    plat_control control;
    plat_control_init(&control, &hero, &feel);
    plat_input input = {.read = read_keypad, .user = &keypad};

    for (int frame = 0; frame < 24; frame++) {
        plat_control_step(&control, &hero, &map, plat_input_poll(&input));
        if (control.events & PLAT_EVENT_JUMPED)
            sounds++;
    }
    assert_int(hero.box.y, -72);
    assert_int(sounds, 1);
}

Test(manual, a_feel_that_is_scaled_twice_jumps_as_many_tiles)
{
    plat_feel feel;
    plat_feel_plumber(&feel, 16);
    plat_feel_scale_size(&feel, 16, 24); /* For 24 pixel tiles. */
    plat_feel_scale_rate(&feel, 60, 50); /* For 50 steps a second. */
    meadow m;
    meadow_init(&m, &feel);
    arc jump = meadow_jump(&m, 0, 99);
    cr_assert_float_eq(jump.height, 70.7 * 24 / 16, 1);
    cr_assert_float_eq(jump.frames, 54 * 50 / 60, 1);
}
