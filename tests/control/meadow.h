/* A hero on level ground that goes on further than any test runs. */
#ifndef TESTS_CONTROL_MEADOW_H
#define TESTS_CONTROL_MEADOW_H

#include <platcore/control.h>

typedef struct meadow {
    plat_map map;
    plat_body hero;
    plat_feel feel;
    plat_control control;
} meadow;

void meadow_init(meadow *m, const plat_feel *feel);
void meadow_step(meadow *m, plat_buttons buttons);

/* In pixels from where the hero began. */
double meadow_x(const meadow *m);
double meadow_height(const meadow *m);

typedef struct arc {
    double height, length;
    int frames;
} arc;

/* Holds `buttons` until it lands from a jump whose button is held for `held` frames. */
arc meadow_jump(meadow *m, plat_buttons buttons, int held);

#endif
