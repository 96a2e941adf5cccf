/* What the controller's files share. Each calls only those listed before it. */
#ifndef PLAT_CONTROL_MOVES_H
#define PLAT_CONTROL_MOVES_H

#include "base/arith.h"
#include "control/state.h"

/* Whether ladders, water and ice affect movement. */
#define PLAT_TERRAIN_MOVES (PLAT_WITH_ASSISTS && PLAT_WITH_TRAITS)

/* ---- feel.c ---- */

/* PLAT_OK if every field is in range and needs no switch that is off. */
plat_status plat_feel_check(const plat_feel *feel);

/* ---- moves.c ---- */

/* `speed` with the sign of a direction, or 0 without one. */
static inline plat_speed plat_speed_toward(uint8_t direction, plat_speed speed)
{
    if (!direction)
        return 0;
    return (plat_speed)(direction & (PLAT_LEFT | PLAT_UP) ? -speed : speed);
}

/* Moves `speed` toward `target` by `rate`, or all the way when `rate` is 0. */
plat_speed plat_speed_approach(plat_speed speed, plat_speed target, plat_speed rate);

/* Brings `vx` toward the `top` speed in the held direction, by the feel's inertia. */
void plat_control_accelerate(const plat_control *control, plat_body *body, plat_speed top);

/* Changes mode, which ends any jump. `frames` is how long the mode lasts, if it is a timed one. */
void plat_control_enter(plat_control *control, uint8_t mode, uint8_t frames);

/* Starts the feel's jump, if it has one. */
void plat_control_jump(plat_control *control, plat_body *body);

/* ---- terrain_moves.c ---- */

/* Gives a body that has never been stepped the ice trait if it stands on ice. */
void plat_control_find_ice(plat_body *body, const plat_map *map);

/* Before the body's step: grabs a ladder, and sets the speed for climbing or swimming. */
void plat_control_steer_terrain(plat_control *control, plat_body *body, const plat_map *map);

/* Jumps off a ladder or makes a stroke in water. Returns whether that used up the press. */
bool plat_control_jump_terrain(plat_control *control, plat_body *body, const plat_map *map);

/* After the body's step: leaves a ladder, and enters or leaves water. */
void plat_control_settle_terrain(plat_control *control, plat_body *body, const plat_map *map,
                                 bool was_rising);

/* ---- assists.c, in the order in which a frame calls them ---- */

/* Ends a mode whose time is up, and starts a dash, a climb or a swim. */
void plat_assist_steer(plat_control *control, plat_body *body, const plat_map *map);

/* Answers a request to jump in the air, or keeps it in the jump buffer. */
void plat_assist_jump(plat_control *control, plat_body *body, const plat_map *map);

/* Steps the body with gravity adjusted. `contacts` are those with which the frame began. */
void plat_assist_step(plat_control *control, plat_body *body, const plat_map *map,
                      uint8_t contacts);

/* Replaces the pose if an assist has one of its own. */
void plat_assist_pose(plat_control *control, const plat_body *body);

#endif
