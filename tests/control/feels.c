/* Presets, the jump helper, fields by name, set-up and input. */
#include "control/rig.h"

#include <stdlib.h>
#include <string.h>

static const char open_floor[] = "P\n#";

Test(jump_helper, gives_exactly_the_height_and_nearly_the_frames)
{
    int exact = 0, tried = 0;
    for (int height = 1; height <= 1500; height += 1 + height / 12)
        for (int frames = 1; frames <= 120; frames += 1 + frames / 10) {
            rig r;
            rig_init(&r, open_floor, 6, 8, false);
            r.feel.rise_frames = 5;
            if (plat_feel_set_jump(&r.feel, height, (uint8_t)frames) != PLAT_OK) {
                cr_assert(2 * height > 126 * frames || 1024 * height < frames * frames);
                continue;
            }
            int rose = 0;
            do {
                hold(&r, "J", 1);
                rose++;
            } while (r.hero->vy < 0);
            assert_int(-y_of(&r), height);
            /* Half a unit of gravity is this share of the time. */
            cr_assert_leq(abs(rose - frames), 1 + frames / (2 * r.feel.gravity));
            tried += r.feel.gravity >= frames;
            exact += r.feel.gravity >= frames && rose == frames;
        }
    cr_assert(tried > 500 && exact == tried, "%d of %d", exact, tried);
}

Test(jump_helper, refuses_what_it_cannot_give_and_changes_nothing)
{
    plat_feel feel, before;
    plat_feel_calc(&feel);
    before = feel;
    assert_int(plat_feel_set_jump(NULL, 10, 10), PLAT_ERR_MISSING);
    static const int cases[][2] = {{0, 10}, {-5, 10}, {10, 0}, {10, 121}, {1, 120}, {1200, 10}};
    for (int i = 0; i < 6; i++)
        assert_int(plat_feel_set_jump(&feel, cases[i][0], (uint8_t)cases[i][1]), PLAT_ERR_RANGE);
    assert_int(plat_feel_set_jump(&feel, PLAT_COORD_MAX, 120), PLAT_ERR_RANGE);
    cr_assert_arr_eq(&feel, &before, sizeof feel);
}

Test(modern, jumps_three_and_a_half_tiles_in_the_same_time_at_every_size)
{
    for (int16_t tile = 1; tile <= 256; tile++) {
        rig r;
        rig_init(&r, open_floor, 6, 8, false);
        assert_int(plat_feel_modern(&r.feel, tile), PLAT_OK);
        rig_restart(&r);
        assert_int(hold_to_apex(&r, "J"), (tile * 7 + 1) / 2);
        int fall = hold_until_grounded(&r, "J", true);
        cr_assert(tile < 8 || (fall >= 17 && fall <= 19), "%d frames at %d", fall, tile);
        cr_assert_lt(r.feel.max_step, tile == 1 ? 1 : tile);
    }
}

Test(modern, a_tap_clears_one_tile_but_not_two)
{
    for (int16_t tile = 8; tile <= 128; tile *= 2) {
        rig r;
        rig_init(&r, open_floor, 6, 8, false);
        plat_feel_modern(&r.feel, tile);
        hold(&r, "J", 3);
        hold_to_apex(&r, "");
        cr_assert(-y_of(&r) >= tile && -y_of(&r) < 2 * tile);
    }
}

Test(presets, are_found_by_name)
{
    plat_feel named, direct[4];
    static const char *const names[] = {"modern", "plain", "dsi", "calc"};
    plat_feel_modern(&direct[0], 16);
    plat_feel_plain(&direct[1]);
    plat_feel_dsi(&direct[2]);
    plat_feel_calc(&direct[3]);
    for (int i = 0; i < 4; i++) {
        assert_int(plat_feel_preset(&named, names[i], 16), PLAT_OK);
        cr_assert_arr_eq(&named, &direct[i], sizeof named);
    }
    assert_int(plat_feel_preset(&named, "calcs", 16), PLAT_ERR_RANGE);
    assert_int(plat_feel_preset(&named, "ds", 16), PLAT_ERR_RANGE);
    assert_int(plat_feel_preset(&named, NULL, 16), PLAT_ERR_MISSING);
    assert_int(plat_feel_preset(&named, "modern", 0), PLAT_ERR_SIZE);
    assert_int(plat_feel_preset(&named, "modern", 257), PLAT_ERR_SIZE);
    assert_int(plat_feel_modern(NULL, 8), PLAT_ERR_MISSING);
}

Test(fields, cover_every_byte_of_a_feel_once_and_keep_to_their_ranges)
{
    plat_feel feel = {0};
    size_t next = 0;
    for (int i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        const plat_feel_field *field = &plat_feel_fields[i];
        assert_int(field->offset, next);
        next += field->kind == PLAT_FIELD_FIXED ? 2 : 1;
        assert_int(plat_feel_get(&feel, field), 0);
        assert_int(plat_feel_set(&feel, field, field->max), PLAT_OK);
        assert_int(plat_feel_set(&feel, field, field->max + 1), PLAT_ERR_RANGE);
        assert_int(plat_feel_set(&feel, field, -1), PLAT_ERR_RANGE);
        assert_int(plat_feel_get(&feel, field), field->max);
    }
    assert_int((next + 1) / 2, sizeof feel / 2);
    cr_assert(feel.gravity == PLAT_SPEED_MAX && feel.coyote_frames == 255 && feel.auto_jump);
    cr_assert_str_eq(plat_feel_fields[0].name, "walk_speed");
    assert_int(plat_feel_set(&feel, NULL, 0), PLAT_ERR_MISSING);
}

Test(set_up, gives_the_body_the_feel_s_settings_before_its_first_step)
{
    rig r;
    rig_init(&r, open_floor, 6, 8, false);
    plat_feel_modern(&r.feel, 16);
    rig_restart(&r);
    cr_assert(r.hero->max_step == 4 && r.hero->max_nudge == 6 && r.hero->max_slope == 63);
}

Test(set_up, refuses_a_missing_part_and_any_speed_out_of_range)
{
    rig r;
    rig_init(&r, open_floor, 6, 8, false);
    assert_int(plat_control_init(NULL, r.hero, &r.feel), PLAT_ERR_MISSING);
    assert_int(plat_control_init(&r.control, NULL, &r.feel), PLAT_ERR_MISSING);
    assert_int(plat_control_init(&r.control, r.hero, NULL), PLAT_ERR_MISSING);
    static const plat_speed bad[] = {-1, PLAT_SPEED_MAX + 1};
    for (int i = 0; i < 2 * PLAT_FEEL_FIELD_COUNT; i++) {
        plat_feel feel = r.feel;
        if (plat_feel_fields[i / 2].kind != PLAT_FIELD_FIXED)
            continue;
        memcpy((char *)&feel + plat_feel_fields[i / 2].offset, &bad[i % 2], sizeof *bad);
        assert_int(plat_control_init(&r.control, r.hero, &feel), PLAT_ERR_RANGE);
    }
}

static plat_buttons read_script(void *user)
{
    const plat_buttons **next = user;
    return *(*next)++;
}

Test(input, tells_held_from_just_pressed)
{
    static const plat_buttons held[] = {16, 16, 18, 2, 144}, pressed[] = {16, 0, 2, 0, 144};
    const plat_buttons *next = held;
    plat_input input = {.read = read_script, .user = &next};
    rig r;
    rig_init(&r, open_floor, 6, 8, false);
    for (int frame = 0; frame < 5; frame++) {
        plat_control_step(&r.control, r.hero, &r.s.map, plat_input_poll(&input));
        cr_assert(input.held == held[frame] && r.control.held == held[frame]);
        cr_assert(input.pressed == pressed[frame] && r.control.pressed == pressed[frame]);
    }
}
