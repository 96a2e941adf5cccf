/* The fields of `hill` that must be the same on every machine. Each is given to
 * FIELD(name, how many there are, the bytes from one to the next). */
#ifndef TARGETS_HILL_FIELDS_H
#define TARGETS_HILL_FIELDS_H

#include "hill.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a field's name. */
/* clang-format off */
#define BODY_FIELDS(FIELD, array, count)              \
    FIELD(array[0].body.box.x, count, sizeof hill.array[0])    \
    FIELD(array[0].body.box.y, count, sizeof hill.array[0])    \
    FIELD(array[0].body.sub_x, count, sizeof hill.array[0])    \
    FIELD(array[0].body.sub_y, count, sizeof hill.array[0])    \
    FIELD(array[0].body.vx, count, sizeof hill.array[0])       \
    FIELD(array[0].body.vy, count, sizeof hill.array[0])       \
    FIELD(array[0].body.contacts, count, sizeof hill.array[0]) \
    FIELD(array[0].body.hits, count, sizeof hill.array[0])     \
    FIELD(array[0].body.traits, count, sizeof hill.array[0])

#define HILL_FIELDS(FIELD)                                     \
    BODY_FIELDS(FIELD, objects, HILL_OBJECTS)                  \
    BODY_FIELDS(FIELD, beetles, HILL_BEETLES)                  \
    FIELD(objects[0].patrol_clock, HILL_OBJECTS, sizeof(plat_object)) \
    FIELD(beetles[0].facing,HILL_BEETLES, sizeof(hill_beetle)) \
    FIELD(beetles[0].dazed, HILL_BEETLES, sizeof(hill_beetle)) \
    FIELD(coins[0].column, HILL_COINS, sizeof(hill_coin))      \
    FIELD(coins[0].row, HILL_COINS, sizeof(hill_coin))         \
    FIELD(coins_left, 1, 0)                                    \
    FIELD(clock, 1, 0)                                         \
    FIELD(blinking, 1, 0)                                      \
    FIELD(cheering, 1, 0)                                      \
    FIELD(control.events, 1, 0)                                \
    FIELD(control.pose, 1, 0)                                  \
    FIELD(control.held, 1, 0)                                  \
    FIELD(control.facing, 1, 0)                                \
    FIELD(camera.view.x, 1, 0)                                 \
    FIELD(camera.view.y, 1, 0)
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct field_layout {
    uint16_t offset, size, count, stride;
} field_layout;

/* As the compiler of layout.c lays them out. */
extern const field_layout hill_layout[];

#endif
