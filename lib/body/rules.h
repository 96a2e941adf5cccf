/* The rules of movement: how a body goes one pixel, whatever is around it. They are written as the
 * manual states them, ask only what a scan finds, and know nothing of the cache. */
#ifndef PLAT_BODY_RULES_H
#define PLAT_BODY_RULES_H

#include "tilemap/scan.h"

#include <platcore/body.h>

/* The ways that a body can differ from one that falls down. */
#define PLAT_FALLS_UP(body) \
    (PLAT_WITH_FORCES && PLAT_SELDOM((body)->gravity_direction == PLAT_GRAVITY_UP))
#define PLAT_NEVER_FALLS(body) \
    (PLAT_WITH_FORCES && PLAT_SELDOM((body)->gravity_direction == PLAT_GRAVITY_NONE))

/* Turns a downward speed or distance into one toward the body's feet, or back. */
#define PLAT_FALLWARD(body, amount) (PLAT_FALLS_UP(body) ? -(amount) : (amount))

/* Whether a floor under the body would be its ground: it has gravity, and is not rising. */
#define PLAT_CAN_STAND(body) \
    (PLAT_FALLS_UP(body) ? (body)->vy <= 0 : (body)->vy >= 0 && !PLAT_NEVER_FALLS(body))

/* Of several speeds the fastest each way counts, so opposites cancel and like ones do not add. */
typedef struct plat_mix {
    plat_speed least, most;
} plat_mix;

void plat_mix_in(plat_mix *mix, plat_speed speed);

#define PLAT_MIXED(mix) ((plat_speed)((mix).least + (mix).most))

/* What the tiles on one side of a body, or under it, do to it. */
typedef struct plat_effects {
    plat_traits traits;
    plat_speed bounce; /* The strongest. */
    plat_mix conveyor;
    bool is_partly_safe; /* Whether one of them is no hazard. */
    bool needs_rules;    /* Whether one has a spring or a facing, which no zone can have. */
    bool is_windy;
} plat_effects;

/* For a step in a map that has wind or springs; see forces.h. */
typedef struct plat_forces {
    plat_mix x, y; /* The wind at first, and then the springs that the body has touched. */
    plat_speed own_vx, own_vy;
} plat_forces;

/* A body on the move, and what it has met so far. */
typedef struct plat_mover {
    plat_scan scan; /* First, so that a visitor can find the rest. */
    plat_body *body;
    bool near_solids;      /* Whether a moving solid could be in its way. */
    plat_touches *touches; /* Or null. */
    plat_traits traits;    /* Of all that it has crossed or been stopped by. */
    bool saw_effects;      /* Until this is set, nothing that stopped it needs a closer look. */
    plat_effects felt;     /* Of the last side that it felt. */
    /* The rest belongs to move.c and the surveys. */
    uint8_t heading;    /* PLAT_LEFT, PLAT_RIGHT or 0: where a zone should reach. */
    uint8_t blocked;    /* The directions that are known to be blocked from where it now is. */
    bool surveyed;      /* Whether a zone has been sought from where it now is. */
    uint8_t until_next; /* Pixels to go before another is sought, after a search that failed. */
    bool stuck;
    bool can_stand;    /* PLAT_CAN_STAND(), which is asked often. */
    bool looked_ahead; /* Whether a rule has looked at more than the next pixel. */
    bool has_forces;   /* Whether `forces` is in use. */
    plat_forces forces;
} plat_mover;

void plat_mover_take_gravity(plat_mover *mover);

PLAT_INLINE void plat_mover_init(plat_mover *mover, plat_body *body, const plat_map *map)
{
    plat_scan_init(&mover->scan, map, &body->box, PLAT_WITH_WORLD ? body->passes : 0);
    mover->body = body;
    mover->near_solids = false;
    mover->touches = NULL;
    mover->traits = 0;
    mover->saw_effects = false;
    if (PLAT_WITH_ASSISTS)
        mover->looked_ahead = false;
    if (PLAT_WITH_FORCES) {
        mover->has_forces = false;
        mover->can_stand = body->vy >= 0;
        if (PLAT_SELDOM(body->gravity_direction))
            plat_mover_take_gravity(mover);
    }
}

#define PLAT_MOVER_CAN_STAND(mover) (PLAT_WITH_FORCES ? (mover)->can_stand : (mover)->body->vy >= 0)

/* Whether a body's max_slope lets it rise this far for every pixel sideways. */
bool plat_is_gentle(const plat_body *body, plat_small rise);

/* Moves the body one pixel, stepping up, sinking or slipping aside as it must. If it cannot, this
 * touches what is in the way and returns false. A caller that knows whether the body is on the
 * ground saves a scan by passing PLAT_CONTACT_GROUND or 0 as `support`. */
#define PLAT_SUPPORT_UNKNOWN 255
bool plat_rules_move(plat_mover *mover, uint8_t direction, uint8_t support);

/* Whether that move would fail. If so, this touches what is in the way. */
bool plat_rules_block(plat_mover *mover, uint8_t direction);

/* Fills `mover->felt` from the tiles that stop the body in one direction or, with 0, from
 * those that it covers. It touches none of them. */
void plat_rules_feel(plat_mover *mover, uint8_t direction);

/* Touches those same tiles. */
void plat_rules_touch(plat_mover *mover, uint8_t direction);

/* Applies the rules of the map's edges to a box. Returns PLAT_CONTACT_OUT or 0. */
uint8_t plat_cross_edges(const plat_map *map, plat_rect *box);

/* Brings a box that a game has assigned to into the range of coordinates. */
void plat_saturate_box(plat_rect *box);

#define PLAT_SIZE_IS_VALID(pixels) ((plat_ucoord)((plat_ucoord)(pixels)-1U) < PLAT_COORD_MAX)

#endif
