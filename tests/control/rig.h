/* A scene with a controller, played by key scripts. "R" is always the picture's right. */
#ifndef TESTS_CONTROL_RIG_H
#define TESTS_CONTROL_RIG_H

#include "support/check.h"
#include "support/scene.h"

#include <platcore/control.h>

typedef struct rig {
    scene s;
    plat_feel feel; /* `plain` to begin with. */
    plat_control control;
    plat_body *hero;
    int variant;
} rig;

/* Runs a block on a fresh rig: as drawn and mirrored, each at three sub-pixel offsets. */
#define FOR_EACH_RIG(r, picture, width, height) \
    for (rig(r) = {.variant = -1}; rig_next(&(r), picture, width, height);)

bool rig_next(rig *r, const char *picture, int width, int height);
void rig_init(rig *r, const char *picture, int width, int height, bool mirrored);

/* Begins again from where the hero is, as after choosing another preset. */
void rig_restart(rig *r);

/* The buttons that some of the letters L R U D J S X G stand for, as drawn. */
plat_buttons rig_buttons(const char *keys);
plat_buttons rig_mirror_buttons(plat_buttons buttons);

/* Holds keys for some frames, and returns all their events. */
plat_events hold(rig *r, const char *keys, int frames);

/* Holds keys until the hero is on the ground, or off it, and returns how many frames that took. */
int hold_until_grounded(rig *r, const char *keys, bool grounded);

/* Holds keys until the hero stops rising, and returns how many pixels it rose. */
int hold_to_apex(rig *r, const char *keys);

/* As in the picture. */
int x_of(const rig *r);
int y_of(const rig *r);
int vx_of(const rig *r);
bool on_ground(const rig *r);

#endif
