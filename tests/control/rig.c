#include "control/rig.h"

#include <platcore/world.h>
#include <string.h>

void rig_restart(rig *r)
{
    assert_int(plat_control_init(&r->control, r->hero, &r->feel), PLAT_OK);
    r->control.facing = r->s.ahead;
}

void rig_init(rig *r, const char *picture, int width, int height, bool mirrored)
{
    scene_init(&r->s, picture, width, height, mirrored);
    r->hero = &r->s.body;
    plat_feel_plain(&r->feel);
    rig_restart(r);
}

bool rig_next(rig *r, const char *picture, int width, int height)
{
    static const int offsets[] = {0, 100, -77};
    if (++r->variant == 6)
        return false;
    rig_init(r, picture, width, height, r->variant % 2);
    r->hero->sub_x = (int16_t)(offsets[r->variant / 2] * r->s.forward);
    return true;
}

plat_buttons rig_buttons(const char *keys)
{
    static const char letters[] = "LRUDJSXG";
    plat_buttons buttons = 0;
    for (; *keys; keys++)
        buttons |= (plat_buttons)(1 << (strchr(letters, *keys) - letters));
    return buttons;
}

plat_buttons rig_mirror_buttons(plat_buttons buttons)
{
    return (plat_buttons)((buttons & ~3) | (buttons & 1) << 1 | (buttons & 2) >> 1);
}

plat_events hold(rig *r, const char *keys, int frames)
{
    plat_buttons buttons = rig_buttons(keys);
    plat_events events = 0;
    while (frames--) {
        if (r->s.map.solids)
            plat_world_step((plat_world *)r->s.map.solids);
        plat_control_step(&r->control, r->hero, &r->s.map,
                          r->s.forward > 0 ? buttons : rig_mirror_buttons(buttons));
        events |= r->control.events;
    }
    return events;
}

int hold_until_grounded(rig *r, const char *keys, bool grounded)
{
    int frames = 0;
    do {
        hold(r, keys, 1);
        cr_assert_lt(++frames, 1000);
    } while (on_ground(r) != grounded);
    return frames;
}

int hold_to_apex(rig *r, const char *keys)
{
    int from = y_of(r), frames = 0;
    do {
        hold(r, keys, 1);
        cr_assert_lt(++frames, 1000);
    } while (r->hero->vy < 0);
    return from - y_of(r);
}

int x_of(const rig *r)
{
    return scene_x(&r->s, r->hero);
}

int y_of(const rig *r)
{
    return r->hero->box.y;
}

int vx_of(const rig *r)
{
    return r->hero->vx * r->s.forward;
}

bool on_ground(const rig *r)
{
    return r->hero->contacts & PLAT_CONTACT_GROUND;
}
