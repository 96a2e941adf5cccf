#include "replay.h"

bool replay_start(replay *game, const char *path)
{
    *game = (replay){.shortest = UINT64_MAX};
    ti83p_load(&game->ti, path);
    z80_machine *z80 = game->ti.z80;
    const profile_symbol *show = profile_lookup(&z80->profile, "_lcd_show_ring");
    game->show = (show ? show : profile_find(&z80->profile, "_lcd_show_buffer"))->address;
    return ti83p_run_to(&game->ti, game->show);
}

static void raise_to(uint64_t *most, uint64_t value)
{
    if (value > *most)
        *most = value;
}

bool replay_frame(replay *game, plat_buttons buttons)
{
    ti83p *ti = &game->ti;
    ti->keys = (uint8_t)((buttons & PLAT_BUTTON_LEFT ? TI83P_LEFT : 0) |
                         (buttons & PLAT_BUTTON_RIGHT ? TI83P_RIGHT : 0) |
                         (buttons & (PLAT_BUTTON_UP | PLAT_BUTTON_JUMP) ? TI83P_UP : 0) |
                         (buttons & PLAT_BUTTON_DOWN ? TI83P_DOWN : 0) |
                         (buttons & PLAT_BUTTON_GAME ? TI83P_CLEAR : 0));
    const profile_symbol *wait = profile_find(&ti->z80->profile, "_timer_wait");
    uint64_t start = ti->z80->clock, waited = wait->total;
    if (!ti83p_run_to(ti, game->show))
        return false;
    uint64_t period = ti->z80->clock - start, work = period - (wait->total - waited);
    game->frames++;
    game->total += work;
    raise_to(&game->worst, work);
    raise_to(&game->longest, period);
    if (period < game->shortest)
        game->shortest = period;
    return true;
}
