#include "guide.h"

#include "effects.h"

/* A route takes no harm at all. */
static uint8_t step_for_search(void *state, plat_buttons buttons)
{
    play *p = (play *)((char *)state - offsetof(play, world));
    play_step(p, buttons);
    if (p->mercy)
        return PLAT_GAME_LOST;
    return play_at_exit(p) ? PLAT_GAME_WON : PLAT_GAME_GOES_ON;
}

plat_status guide_start(guide *g, play *p)
{
    /* The search looks after the cave's map by itself, so the block is all that follows it. The
     * buttons leave out those that throw bombs. */
    const plat_route_game rules = {.state = &p->world,
                                   .size = sizeof *p - offsetof(play, world),
                                   .step = step_for_search,
                                   .buttons = PLAT_BUTTON_LEFT | PLAT_BUTTON_RIGHT |
                                              PLAT_BUTTON_UP | PLAT_BUTTON_DOWN | PLAT_BUTTON_JUMP};
    const plat_route_def def = {.map = &p->cave.map,
                                .body = p->hero,
                                .control = &p->control,
                                .memory = g->memory,
                                .size = sizeof g->memory};
    g->frame = 0;
    return plat_route_init_game(&g->route, &def, &rules);
}

uint8_t guide_search(guide *g, uint32_t steps)
{
    uint8_t result = plat_route_search(&g->route, steps);
    effects_clear_particles();
    effects_silence();
    if (result == PLAT_ROUTE_FOUND &&
        plat_route_buttons(&g->route, g->buttons, LONGEST_ROUTE) != PLAT_OK)
        return PLAT_ROUTE_NOT_FOUND;
    return result;
}

plat_buttons guide_next(guide *g)
{
    return g->frame < g->route.frames ? g->buttons[g->frame++] : 0;
}
