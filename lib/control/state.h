/* A controller's private state, and what other modules may ask about it. The route finder uses this
 * to store a controller compactly and to tell which buttons could do anything next. */
#ifndef PLAT_CONTROL_STATE_H
#define PLAT_CONTROL_STATE_H

#include <platcore/control.h>

/* The two axes, as sets of directions or of buttons. */
enum {
    PLAT_BUTTONS_HORIZONTAL = PLAT_BUTTON_LEFT | PLAT_BUTTON_RIGHT,
    PLAT_BUTTONS_VERTICAL = PLAT_BUTTON_UP | PLAT_BUTTON_DOWN
};

/* The values of plat_control::mode, which says what decides the body's speed. A mode that has a
 * pose of its own has that pose's value. */
enum {
    PLAT_MODE_FREE,      /* Walking, jumping and falling. */
    PLAT_MODE_WALL_JUMP, /* The first frames of a wall jump, which ignore left and right. */
    PLAT_MODE_CLIMB = PLAT_POSE_CLIMB,
    PLAT_MODE_SWIM = PLAT_POSE_SWIM,
    PLAT_MODE_DASH = PLAT_POSE_DASH,
    PLAT_MODE_HURT = PLAT_POSE_HURT
};

static inline bool plat_control_is_climbing(const plat_control *control)
{
    return control->mode == PLAT_MODE_CLIMB;
}

static inline bool plat_control_is_climbing_or_swimming(const plat_control *control)
{
    return control->mode == PLAT_MODE_CLIMB || control->mode == PLAT_MODE_SWIM;
}

/* Whether a dash or a knock has set the body's speed, so that the buttons cannot steer it. */
static inline bool plat_control_is_thrown(const plat_control *control)
{
    return control->mode == PLAT_MODE_DASH || control->mode == PLAT_MODE_HURT;
}

/* Whether waiting a few frames would give the buttons back something that they cannot do now. */
static inline bool plat_control_is_recovering(const plat_control *control)
{
    return control->dash_wait_left || plat_control_is_thrown(control);
}

/* Whether the body is on the ground, or left it so recently that it can still jump. */
static inline bool plat_control_has_footing(const plat_control *control, const plat_body *body)
{
    return (body->contacts & PLAT_CONTACT_GROUND) || control->coyote_left;
}

/* Whether a jump is rising, and so can be cut short by letting go of the button. */
static inline bool plat_control_is_jumping(const plat_control *control)
{
    return control->jumping;
}

/* False only if pressing jump now would certainly start no jump. */
static inline bool plat_control_may_jump(const plat_control *control, const plat_body *body)
{
    return plat_control_has_footing(control, body) || control->mode != PLAT_MODE_FREE ||
           control->feel->wall_jump_speed || control->air_jumps_used < control->feel->air_jumps ||
           (body->traits & PLAT_TRAIT_WATER);
}

/* Whether the one dash that is allowed before landing is still to be had. */
static inline bool plat_control_may_dash(const plat_control *control, const plat_body *body)
{
    return !control->dash_used || (body->contacts & PLAT_CONTACT_GROUND);
}

/* A summary of the moves that the controller has left, in 28 bits. The frames that remain of a
 * steady rise are counted in units of `frames`. */
static inline uint32_t plat_control_abilities(const plat_control *control, const plat_body *body,
                                              uint8_t frames)
{
    uint8_t flags = (body->contacts & PLAT_CONTACT_GROUND) | (control->held & PLAT_BUTTON_DASH);
    if (plat_control_may_jump(control, body))
        flags |= control->held & PLAT_BUTTON_JUMP;
    flags |= (uint8_t)(control->dash_used << 1 | (control->dash_wait_left != 0));
    return (uint32_t)control->mode << 24 | (uint32_t)control->air_jumps_used << 16 |
           (uint32_t)(control->rise_left / frames) << 8 | flags;
}

enum { PLAT_CONTROL_SAVED_OTHERS = 10 };

/* The private fields. Two controllers that agree in these, `held` and `facing` will act alike. */
typedef struct plat_control_saved {
    plat_speed momentum;
    uint8_t others[PLAT_CONTROL_SAVED_OTHERS];
} plat_control_saved;

void plat_control_save(const plat_control *control, plat_control_saved *saved);
void plat_control_load(plat_control *control, const plat_control_saved *saved);

static inline bool plat_control_saved_equal(const plat_control_saved *a,
                                            const plat_control_saved *b)
{
    for (size_t i = 0; i < PLAT_CONTROL_SAVED_OTHERS; i++)
        if (a->others[i] != b->others[i])
            return false;
    return a->momentum == b->momentum;
}

/* A quick digest for a hash table. It is equal for any two that are equal. */
static inline uint32_t plat_control_saved_digest(const plat_control_saved *saved)
{
    uint32_t digest = (uint16_t)saved->momentum;
    for (size_t i = 0; i < PLAT_CONTROL_SAVED_OTHERS; i++)
        digest = digest * 9 + saved->others[i];
    return digest;
}

#endif
