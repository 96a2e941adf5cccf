/* What the controller's files share. Each calls only those listed before it. */
#ifndef PLAT_CONTROL_PARTS_H
#define PLAT_CONTROL_PARTS_H

#include "base/arith.h"

#include <platcore/move.h>

/* Whether a step needs more than walking and jumping. A spring's throw is kept by the same code as
 * the assists, so that it goes as far with them as without. */
#define PLAT_FULL_CONTROL (PLAT_WITH_ASSISTS || PLAT_WITH_FORCES)

/* What a feel's `spring_frames` of 0 stands for. */
enum { PLAT_SPRING_FRAMES = 16 };

#define PLAT_IS_FLOATING(body) (PLAT_WITH_FORCES && (body)->gravity_direction == PLAT_GRAVITY_NONE)

/* PLAT_CONTACT_CEILING if the body's last step was stopped at its head, and otherwise 0. */
#define PLAT_HEAD_HIT(body) \
    ((PLAT_FEET(body) == PLAT_DOWN ? (body)->hits : (body)->hits >> 1) & PLAT_UP)

/* Turns a speed or distance on the y axis into one toward the body's feet, and back. */
#define PLAT_FEETWARD(body, value) (PLAT_FEET(body) == PLAT_DOWN ? (value) : -(value))
#define PLAT_FALL_OF(body) ((plat_speed)PLAT_FEETWARD(body, (body)->vy))

/* The flags of the move that has the body. */
#define PLAT_MOVE_FLAGS(control) \
    (PLAT_WITH_ASSISTS && (control)->move ? (control)->moves[(control)->move - 1].move->flags : 0)

#define PLAT_MOVE_IS_ON(move, feel) (!(move)->is_on || (move)->is_on(feel))

/* The values of plat_control::rise. */
enum {
    PLAT_RISE_NONE,
    PLAT_RISE_JUMP,  /* Letting go of the button would cut it. */
    PLAT_RISE_THROWN /* By a spring, or by the game. */
};

/* The body as it was just before its step. */
typedef struct plat_step_start {
    plat_coord x, y;
    int16_t sub_y;
    plat_speed vx, fall;
    uint8_t contacts; /* Those with which the frame began. */
} plat_step_start;

/* ---- feel.c ---- */

/* PLAT_OK if every field is in range and needs no switch that is off. */
plat_status plat_feel_check(const plat_feel *feel);

/* The gravity that suits a body which falls at `fall`, or below 0 rises, with jump held or not. */
plat_speed plat_feel_gravity(const plat_feel *feel, plat_speed fall, bool holding);

/* ---- presets.c ---- */

/* Gives a feel the numbers that `modern` has for ladders, ice, water and knock-back. */
void plat_feel_add_terrain(plat_feel *feel, int16_t tile_size);

/* ---- walking.c ---- */

static inline plat_speed plat_feel_top_speed(plat_buttons held, const plat_feel *feel)
{
    if ((held & PLAT_BUTTON_RUN) && feel->run_speed)
        return feel->run_speed;
    return feel->walk_speed;
}

/* The speed nearest `speed` that lies between 0 and `limit`. */
plat_speed plat_speed_within(plat_speed speed, plat_speed limit);

/* Turns to the held direction, and brings `vx` toward `top` that way, or with 0 the feel's speed.
 */
void plat_control_walk(plat_control *control, plat_body *body, plat_speed top);

/* ---- slopes.c ---- */

/* Whether a feel is affected by slopes as it walks. */
#define PLAT_FEELS_SLOPES(feel)               \
    (PLAT_WITH_SHAPES && PLAT_WITH_ASSISTS && \
     ((feel)->slope_speed | (feel)->slope_accel | (feel)->slip_speed))

/* As plat_control_walk(), on whatever slope is underfoot. */
void plat_slope_walk(plat_control *control, plat_body *body, const plat_map *map, plat_speed top);

/* Turns a jump that has just begun to right angles with the slope. */
void plat_slope_tilt_jump(plat_body *body, const plat_map *map);

/* After a step from a slope with this sine, launches a fast body if it has passed the top. */
void plat_slope_launch(plat_control *control, plat_body *body, const plat_map *map, int16_t sine);

/* Whether a slope is at most `depth` pixels under the body's feet. */
bool plat_slope_is_near(const plat_body *body, const plat_map *map, uint8_t depth);

/* ---- jumping.c ---- */

/* Gives the body to a row of the table, counted from 1, or with 0 to none. It ends any jump. */
void plat_control_hand_over(plat_control *control, uint8_t number, uint8_t frames);

/* Starts a jump at `speed`, or with 0 the feel's jump if it has one. */
void plat_control_jump(plat_control *control, plat_body *body, plat_speed speed);

/* Turns gravity off for a feel's `rise_frames`. Where gravity follows the move, the last of those
 * frames needs it back. */
void plat_control_keep_rising(plat_control *control, plat_body *body);

/* Starts a coyote jump or an air jump. Returns whether it could. */
bool plat_control_jump_in_air(plat_control *control, plat_body *body);

/* ---- move_table.c ---- */

/* Which PLAT_WHEN_ bits hold now. */
#define PLAT_SITUATION(control, body)                                                    \
    (((body)->contacts & (PLAT_WHEN_AT_WALL | PLAT_WHEN_ON_GROUND)) | PLAT_WHEN_ALWAYS | \
     (PLAT_WITH_FORCES && (control)->feel->overhead ? PLAT_WHEN_OVERHEAD : 0))

/* Whether any move needs asking. In most frames none does, and the table is not looked at. */
#define PLAT_MOVES_ARE_AWAKE(control, body)                                  \
    ((control)->moves_busy || ((control)->held & (control)->wake_buttons) || \
     (PLAT_WITH_TRAITS && ((body)->traits & (control)->wake_traits)) ||      \
     (PLAT_SITUATION(control, body) & (control)->wake_when))

/* Each calls the hooks for one part of the frame. */
void plat_moves_steer(plat_control *control, plat_body *body, const plat_map *map);
bool plat_moves_jump(plat_control *control, plat_body *body, const plat_map *map);
void plat_moves_settle(plat_control *control, plat_body *body, const plat_map *map,
                       const plat_step_start *start);

/* Gives a controller its table. */
plat_status plat_moves_attach(plat_control *control, const plat_move_row *moves, uint8_t count);

/* ---- assists.c ---- */

/* Ends whatever the game has made untrue by moving the body or changing its speed. */
void plat_assist_notice_changes(plat_control *control, plat_body *body, const plat_map *map);

/* Steps the body with gravity adjusted. `contacts` are those with which the frame began. */
void plat_assist_step(plat_control *control, plat_body *body, const plat_map *map,
                      uint8_t contacts);

/* ---- control.c ---- */

/* Sets up a controller that has no moves. */
plat_status plat_control_reset(plat_control *control, plat_body *body, const plat_feel *feel);

#endif
