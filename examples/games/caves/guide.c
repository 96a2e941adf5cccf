#include "guide.h"

plat_status guide_start(guide *g, const play *p)
{
    g->frame = 0;
    return plat_route_init(&g->route, &(plat_route_def){.map = &p->cave.map,
                                                        .body = p->hero,
                                                        .control = &p->control,
                                                        .memory = g->memory,
                                                        .size = sizeof g->memory});
}

uint8_t guide_search(guide *g, uint32_t steps)
{
    uint8_t result = plat_route_search(&g->route, steps);
    if (result == PLAT_ROUTE_FOUND &&
        plat_route_buttons(&g->route, g->buttons, LONGEST_ROUTE) != PLAT_OK)
        return PLAT_ROUTE_NOT_FOUND;
    return result;
}

plat_buttons guide_next(guide *g)
{
    return g->frame < g->route.frames ? g->buttons[g->frame++] : 0;
}
