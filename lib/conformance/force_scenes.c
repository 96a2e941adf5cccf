/* Scenes with gravity that points any way, wind, springs, steep slopes and hazards. */
#include "random_maps.h"

static plat_body tossed;

static void roll_settings(void)
{
    tossed.max_slope = (uint8_t)plat_rig_roll(0, 80);
    tossed.hazard_margin = (uint8_t)plat_rig_roll(0, 3);
    if (plat_rig_uses & USES_FORCES)
        tossed.gravity_direction = (uint8_t)plat_rig_roll(0, PLAT_GRAVITY_NONE);
    plat_body_changed(&tossed);
}

static void toss(void)
{
    const plat_map *map = &plat_rig_map;
    plat_rig_roll_body(&tossed);
    for (uint8_t frame = 0; frame < 48 && !(tossed.contacts & PLAT_CONTACT_OUT); frame++) {
        if (frame % 16 == 0)
            roll_settings();
        if (plat_rig_one_in(6))
            tossed.vx = plat_rig_roll(-600, 600);
        if (plat_rig_one_in(12))
            tossed.vy = plat_rig_roll(-900, 900);
        if (plat_rig_one_in(4)) {
            const plat_speed wind_y = plat_rig_roll(-900, 900);
            plat_rig_note(plat_body_blow(&tossed, map, plat_rig_roll(-300, 300), wind_y));
        }
        plat_body_step(&tossed, map);
        plat_rig_note_body(&tossed);
        plat_rig_note(plat_body_slope(&tossed, map));
        plat_rig_note(plat_body_conveyor(&tossed, map));
        plat_rig_note(plat_body_at_wall(&tossed, map, frame & 1 ? PLAT_LEFT : PLAT_RIGHT, 2));
    }
}

RANDOM_SCENE(random_surfaces, USES_SLOPES | USES_TRAITS | USES_ASSISTS, 16, toss);
RANDOM_SCENE(random_forces, USES_SLOPES | USES_TRAITS | USES_ASSISTS | USES_FORCES, 24, toss);
