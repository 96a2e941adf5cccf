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
    ((PLAT_SELDOM(PLAT_FEET(body) == PLAT_UP) ? (body)->hits >> 1 : (body)->hits) & PLAT_UP)

/* Turns a speed or distance on the y axis into one toward the body's feet, and back. */
#define PLAT_FEETWARD(body, value) (PLAT_SELDOM(PLAT_FEET(body) == PLAT_UP) ? -(value) : (value))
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
    int16_t ramp;     /* The slope underfoot, if the feel could be launched by it. */
    uint8_t contacts; /* Those with which the frame began. */
    uint8_t rise;
    bool standing; /* On the ground, with no move and no jump. */
} plat_step_start;

/* ---- feel.c ---- */

/* PLAT_OK if every field is in range and needs no switch that is off. */
plat_status plat_feel_check(const plat_feel *feel);

/* The gravity that suits a body which falls at `fall`, or below 0 rises, with jump held or not. */
PLAT_HOT plat_speed plat_feel_gravity(const plat_feel *feel, plat_speed fall, bool holding)
{
    if (PLAT_WITH_STYLES && holding) {
        if (feel->apex_gravity && fall < feel->apex_speed && fall > -feel->apex_speed)
            return feel->apex_gravity;
        if (feel->hold_gravity && fall < -feel->hold_above)
            return feel->hold_gravity;
    }
    if (fall < 0 || !feel->fall_boost)
        return feel->gravity;
    uint32_t boost = (uint32_t)feel->gravity * (uint16_t)feel->fall_boost >> 8;
    return (plat_speed)PLAT_MIN(boost + (uint16_t)feel->gravity, PLAT_SPEED_MAX);
}

/* ---- presets.c ---- */

/* Gives a feel the numbers that `modern` has for ladders, ice, water and knock-back. */
void plat_feel_add_terrain(plat_feel *feel, int16_t tile_size);

/* ---- walking.c ---- */

PLAT_HOT plat_speed plat_feel_top_speed(plat_buttons held, const plat_feel *feel)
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
#define PLAT_FEELS_SLOPES(feel)              \
    (PLAT_WITH_SHAPES && PLAT_WITH_STYLES && \
     ((feel)->slope_speed | (feel)->slope_accel | (feel)->slip_speed))

/* As plat_control_walk(), on whatever slope is underfoot. */
void plat_slope_walk(plat_control *control, plat_body *body, const plat_map *map, plat_speed top);

/* Turns a jump that has just begun to right angles with the slope. */
void plat_slope_tilt_jump(plat_body *body, const plat_map *map);

/* After a step from a slope with this sine, launches a fast body if it has passed the top. */
void plat_slope_launch(plat_control *control, plat_body *body, const plat_map *map, int16_t sine);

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
#define PLAT_SITUATION(control, body)                  \
    (PLAT_CONTACT_SITUATION(body) | PLAT_WHEN_ALWAYS | \
     (PLAT_WITH_FORCES && (control)->feel->overhead ? PLAT_WHEN_OVERHEAD : 0))
#define PLAT_CONTACT_SITUATION(body)                              \
    ((body)->contacts & PLAT_CONTACT_GROUND ? PLAT_WHEN_ON_GROUND \
                                            : (body)->contacts & PLAT_WHEN_AT_WALL)

/* Whether any move needs asking. In most frames none does, and the table is not looked at. What the
 * body touches is checked once, after its step, and the answer is kept in `moves_busy`. */
#define PLAT_MOVES_ARE_AWAKE(control) \
    ((control)->moves_busy || ((control)->held & (control)->wake_buttons))

PLAT_HOT bool plat_body_wakes_moves(const plat_control *control, const plat_body *body)
{
    const uint8_t when = control->wake_when;
    if (when && (uint8_t)(PLAT_CONTACT_SITUATION(body) | PLAT_WHEN_ALWAYS) & when)
        return true;
    if (PLAT_WITH_TRAITS && body->traits && body->traits & control->wake_traits)
        return true;
    return PLAT_WITH_FORCES && control->feel->overhead;
}

/* Each calls the hooks for one part of the frame. */
void plat_moves_steer(plat_control *control, plat_body *body, const plat_map *map);
bool plat_moves_jump(plat_control *control, plat_body *body, const plat_map *map);
void plat_moves_settle(plat_control *control, plat_body *body, const plat_map *map,
                       const plat_step_start *start);

/* Gives a controller its table. */
plat_status plat_moves_attach(plat_control *control, const plat_move_row *moves, uint8_t count);

/* ---- jump_button.c ---- */

/* Answers a request to jump from the ground. */
void plat_control_jump_or_drop(plat_control *control, plat_body *body, const plat_map *map);

/* Answers a request to jump from anywhere, or keeps it in the buffer. */
void plat_control_jump_or_buffer(plat_control *control, plat_body *body, const plat_map *map);

/* ---- assists.c ---- */

/* Ends whatever the game has made untrue by moving the body or changing its speed. */
void plat_assist_notice_changes(plat_control *control, plat_body *body, const plat_map *map);

/* Before the body's step. */
void plat_assist_cut_jump(plat_control *control, plat_body *body);
void plat_assist_fall_fast(const plat_control *control, plat_body *body);
void plat_assist_fall_first(plat_body *body);

/* After a step in which more has happened than walking or flying on. */
void plat_assist_follow_step(plat_control *control, plat_body *body, const plat_map *map,
                             const plat_step_start *start);

/* Turns the body's gravity over. */
void plat_assist_flip(plat_control *control, plat_body *body);

/* ---- control.c ---- */

/* Sets up a controller that has no moves. In a build without any, that is all there is to do. */
#if !PLAT_WITH_ASSISTS
#define plat_control_reset plat_control_init
#else
plat_status plat_control_reset(plat_control *control, plat_body *body, const plat_feel *feel);
#endif

#endif
