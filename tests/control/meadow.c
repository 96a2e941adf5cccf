#include "control/meadow.h"

#include "support/check.h"

#include <math.h>

enum { TILE = 256, COLUMNS = 1024, START = TILE * COLUMNS / 2 };

void meadow_init(meadow *m, const plat_feel *feel)
{
    static const plat_tile air[COLUMNS];
    plat_map_def def = {.const_cells = air, .columns = COLUMNS, .rows = 1};
    def.tile_width = def.tile_height = TILE;
    def.edges.top = PLAT_EDGE_OPEN;
    m->feel = *feel;
    assert_int(plat_map_init(&m->map, &def), PLAT_OK);
    assert_int(plat_body_init(&m->hero, &(plat_rect){START, TILE - 8, 6, 8}), PLAT_OK);
    assert_int(plat_control_init(&m->control, &m->hero, &m->feel), PLAT_OK);
}

void meadow_step(meadow *m, plat_buttons buttons)
{
    plat_control_step(&m->control, &m->hero, &m->map, buttons);
}

double meadow_x(const meadow *m)
{
    return m->hero.box.x - START + m->hero.sub_x / 256.0;
}

double meadow_height(const meadow *m)
{
    return TILE - 8 - m->hero.box.y - m->hero.sub_y / 256.0;
}

arc meadow_jump(meadow *m, plat_buttons buttons, int held)
{
    arc flown = {.length = -meadow_x(m)};
    do {
        meadow_step(m, flown.frames < held ? buttons | PLAT_BUTTON_JUMP : buttons);
        flown.height = fmax(flown.height, meadow_height(m));
        cr_assert_lt(++flown.frames, 2000);
    } while (!(m->control.events & PLAT_EVENT_LANDED));
    flown.length += meadow_x(m);
    return flown;
}
