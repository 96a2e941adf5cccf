/* The rules of movement: how a body goes one pixel, whatever is around it. They are written as the
 * manual states them, ask only what a scan finds, and know nothing of the cache. */
#ifndef PLAT_BODY_RULES_H
#define PLAT_BODY_RULES_H

#include "tilemap/scan.h"

#include <platcore/body.h>

/* What the tiles on one side of a body, or under it, do to it. */
typedef struct plat_effects {
    plat_traits traits;
    plat_speed bounce;              /* The strongest. */
    plat_speed leftward, rightward; /* The fastest conveyor each way, so that opposites cancel. */
} plat_effects;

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
} plat_mover;

PLAT_INLINE void plat_mover_init(plat_mover *mover, plat_body *body, const plat_map *map)
{
    plat_scan_init(&mover->scan, map, &body->box, PLAT_WITH_WORLD ? body->passes : 0);
    mover->body = body;
    mover->near_solids = false;
    mover->touches = NULL;
    mover->traits = 0;
    mover->saw_effects = false;
}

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

/* Touches the cells that the body covers. Returns whether it overlaps solid terrain. */
bool plat_rules_cover(plat_mover *mover);

/* Applies the rules of the map's edges to a box. Returns PLAT_CONTACT_OUT or 0. */
uint8_t plat_cross_edges(const plat_map *map, plat_rect *box);

/* Brings a box that a game has assigned to into the range of coordinates. */
void plat_saturate_box(plat_rect *box);

#define PLAT_SIZE_IS_VALID(pixels) ((plat_ucoord)((plat_ucoord)(pixels)-1U) < PLAT_COORD_MAX)

#endif
