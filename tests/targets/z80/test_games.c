#include "calc_game.h"
#include "probe.h"
#include "replay.h"

#include <criterion/criterion.h>
#include <platcore/level_play.h>
#include <string.h>

static plat_hash hash_on_z80(z80_machine *probe, z80_machine *calculator, bool ruins)
{
    uint16_t state = profile_find(&calculator->profile, ruins ? "_ruins" : "_room")->address;
    uint8_t *memory = probe->memory;
    memcpy(memory + PROBE_RAM, calculator->memory + PROBE_RAM, Z80_MEMORY - PROBE_RAM);
    memory[PROBE_GAME] = ruins;
    memory[PROBE_STATE] = (uint8_t)state;
    memory[PROBE_STATE + 1] = (uint8_t)(state >> 8);
    cr_assert_eq(z80_run_bare(probe, stdout), 0);
    plat_hash hash = 0;
    for (int i = 3; i >= 0; i--)
        hash = hash << 8 | memory[PROBE_HASH + i];
    return hash;
}

static void play(const calc_game *pc, const char *program, const char *script, uint64_t budget)
{
    plat_keys keys = {0};
    plat_level_error error;
    cr_assert(plat_keys_load(&keys, script, &error), "%s", error.text);
    cr_assert_geq(keys.count, 2000);
    z80_machine *probe = z80_create(PROBE_PROGRAM);
    read_program(PROBE_PROGRAM, probe->memory, PROBE_GAME);
    replay game;
    cr_assert(pc->start());
    cr_assert(replay_start(&game, program), "%s", game.ti.fault);

    for (size_t frame = 0; frame < keys.count; frame++) {
        uint8_t lcd[PLAT_FB96_BYTES];
        pc->frame(keys.frames[frame], lcd);
        cr_assert(replay_frame(&game, keys.frames[frame]), "%s", game.ti.fault);
        cr_assert(memcmp(game.ti.lcd, lcd, sizeof lcd) == 0, "pixels differ in frame %zu", frame);
        cr_assert_eq(hash_on_z80(probe, game.ti.z80, pc == &calc_ruins_game), pc->hash(),
                     "state differs in frame %zu", frame);
    }
    uint64_t period = (uint64_t)TI83P_TICK * 120 / pc->frames_per_second;
    cr_expect_leq(game.worst, budget, "a frame took %d T-states", (int)game.worst);
    cr_expect(game.shortest > period - 200 && game.longest < period + 200, "frames are unsteady");

    static const uint8_t blank[TI83P_LCD_BYTES];
    cr_assert_not(replay_frame(&game, PLAT_BUTTON_GAME));
    cr_assert(game.ti.returned && !game.ti.fault, "CLEAR: %s", game.ti.fault);
    cr_assert_arr_eq(game.ti.lcd, blank, sizeof blank);
    ti83p_free(&game.ti);
    z80_destroy(probe);
    plat_keys_free(&keys);
}

Test(ti83p, the_room_equals_the_pc_on_every_frame_at_a_steady_rate)
{
    play(&calc_room_game, ROOM_PROGRAM, SCRIPTS "/room.keys", 100000);
}

Test(ti83p, the_ruins_equal_the_pc_on_every_frame_at_a_steady_rate)
{
    play(&calc_ruins_game, RUINS_PROGRAM, SCRIPTS "/ruins.keys", 200000);
}

Test(ti83p, the_ruins_end_with_an_error_if_the_ring_does_not_fit_in_free_ram)
{
    static const uint16_t too_little[] = {0, PLAT_FB96_RING_BYTES - 1};
    for (size_t i = 0; i < sizeof too_little / sizeof *too_little; i++) {
        ti83p ti;
        ti83p_load(&ti, RUINS_PROGRAM);
        ti83p_leave_free(&ti, too_little[i]);
        cr_assert_not(ti83p_run_to(&ti, 0));
        cr_assert(ti.out_of_memory && !ti.fault, "%s", ti.fault);
        ti83p_free(&ti);
    }
}
