/* The cache. A body's zone is a rectangle of positions among which nothing can happen to it: the
 * floor that it walks on, or the air around it. Anywhere in its zone the box overlaps nothing solid
 * and covers the same traits, and nothing stops it going from one position to the next. A zone that
 * is too small is never wrong, so anything rare simply gets none.
 *
 * Along each axis a zone has `size` positions, and the body is `into` it. `x.size` is 0 when there
 * is no zone. On the ground `contacts` is set, and the floor may slope by `gradient`/256 pixel for
 * each pixel rightward. In the air nothing holds the body up, so it can also reach the position
 * just under the last, where `y.into` equals `y.size`.
 *
 * The kernel knows only gravity that points down, and no wind. Other zones are closed to it by a
 * `y.size` of 0, which costs it no test. The full step still crosses them in one go.
 *
 * A zone holds for one box and one stamp of the map. It knows nothing of moving solids. */
#ifndef PLAT_BODY_ZONE_H
#define PLAT_BODY_ZONE_H

#include "tilemap/cells.h"

#include <platcore/body.h>

/* How far a zone may reach from the body, so that a position in it plus a move fits a plat_span. */
#define PLAT_ZONE_REACH (PLAT_WIDE_CPU ? 8000 : 63)

/* The bits of plat_zone::ends. With PLAT_LEFT or PLAT_RIGHT, the last position on that side is only
 * a lookout: it shows that no wall is there, but only the rules may take the body to it.
 *
 * The rest tell plat_body_at_ledge() about the floor. The body stands on one run of squares. With
 * PLAT_RUN_REACHES() too, that run lies under that end of the box all the way to that end of the
 * zone. */
#define PLAT_ONE_RUN 16
#define PLAT_RUN_REACHES(sides) ((sides) << 2)

/* Whether there are zones that are closed to the kernel. A small CPU is spared their code, and
 * moves such bodies by the rules alone. */
#define PLAT_CLOSED_ZONES (PLAT_WITH_FORCES && PLAT_WIDE_CPU)

/* Whether the kernel knows conveyors. On a small CPU their zones are closed to it. */
#define PLAT_KERNEL_CONVEYS (PLAT_WITH_TRAITS && PLAT_WIDE_CPU)

/* The `y.size` of a zone in the air, whether or not it is closed. The air has no slope, so a copy
 * is kept in `phase`. */
#define PLAT_AIR_DEPTH(zone) (PLAT_CLOSED_ZONES ? (zone)->phase : (zone)->y.size)

#define PLAT_HAS_ZONE(body) ((body)->zone.x.size != 0)
#define PLAT_CLOSE_ZONE(body) ((body)->zone.y.size = 0)
#define PLAT_FORGET_ZONE(body) ((body)->zone.x.size = 0)

_Static_assert(sizeof(plat_body) <= 104, "a large world is as fast as its bodies are small");

/* The functions here are short and take few arguments, because SDCC compiles those best. */

/* With guards a zone keeps a copy of what it depends on, so it can tell when a game assigns to
 * that. */
#if PLAT_WITH_GUARDS
PLAT_HOT bool plat_zone_fits(const plat_body *body)
{
    const plat_zone *zone = &body->zone;
#if PLAT_DEEP_PIPELINE && defined(__GNUC__)
    /* The settings are read as one word, which begins inside the box. */
    enum { BOX = sizeof body->box, END = BOX + 5, WORD = 8 };
    _Static_assert(offsetof(plat_body, gravity_direction) + 1 == offsetof(plat_body, box) + END &&
                       offsetof(plat_zone, gravity_direction) + 1 == offsetof(plat_zone, box) + END,
                   "the box and the settings after it are compared as one run of bytes");
    const char *now = (const char *)body + offsetof(plat_body, box);
    const char *then = (const char *)zone + offsetof(plat_zone, box);
    return !__builtin_memcmp(now, then, BOX) &&
           !__builtin_memcmp(now + END - WORD, then + END - WORD, WORD);
#else
    return body->box.x == zone->box.x && body->box.y == zone->box.y &&
           body->box.width == zone->box.width && body->box.height == zone->box.height &&
           (!PLAT_WITH_SHAPES || body->max_step == zone->max_step) &&
           (!PLAT_WITH_ASSISTS || body->max_slope == zone->max_slope) &&
           (!PLAT_WITH_FORCES || body->gravity_direction == zone->gravity_direction) &&
           (!PLAT_WITH_WORLD || body->passes == zone->passes);
#endif
}

PLAT_HOT void plat_zone_note_place(plat_body *body)
{
    body->zone.box.x = body->box.x;
    body->zone.box.y = body->box.y;
}

PLAT_HOT void plat_zone_note_body(plat_body *body)
{
    plat_zone_note_place(body);
    body->zone.box.width = body->box.width;
    body->zone.box.height = body->box.height;
    body->zone.max_step = body->max_step;
    body->zone.max_slope = body->max_slope;
    body->zone.passes = body->passes;
    body->zone.gravity_direction = body->gravity_direction;
}
#else
#define plat_zone_fits(body) true
#define plat_zone_note_place(body) ((void)0)
#define plat_zone_note_body(body) ((void)0)
#endif

/* The kernel works in 16 bits, so it is only for speeds under 64 pixels a frame. */
PLAT_HOT bool plat_is_slow(const plat_body *body)
{
    return (int16_t)((int16_t)(body->vx + 0x4000) | (int16_t)(body->vy + 0x4000)) >= 0;
}

PLAT_HOT plat_pixels plat_round(int16_t distance)
{
    return (plat_pixels)((int16_t)PLAT_ROUNDING_UP(distance) >> 8);
}

PLAT_HOT bool plat_axis_holds(const plat_zone_axis *axis, plat_pixels pixels)
{
    return (plat_span)(axis->into + pixels) < axis->size;
}

PLAT_HOT void plat_axis_slide(plat_zone_axis *axis, plat_pixels pixels)
{
    axis->into = (plat_span)(axis->into + pixels);
}

PLAT_HOT void plat_coord_add(plat_coord *coord, plat_pixels pixels)
{
    *coord = (plat_coord)(*coord + pixels);
}

/* How far a sloping floor takes a body down when it goes `dx` sideways. */
PLAT_HOT plat_pixels plat_zone_descend(plat_zone *zone, plat_pixels dx)
{
    int16_t drop = (int16_t)(zone->gradient * dx + zone->phase);
    zone->phase = (plat_span)(drop & 255);
    return (plat_pixels)(drop >> 8);
}

/* How many pixels lie between the body and the end of its zone. If any do, it touches nothing that
 * way. */
PLAT_HOT plat_span plat_zone_gap(const plat_zone *zone, uint8_t direction)
{
    if (!zone->x.size)
        return 0;
    if (direction & PLAT_HORIZONTAL)
        return (plat_span)(direction == PLAT_LEFT ? zone->x.into : zone->x.size - 1 - zone->x.into);
    if (zone->contacts)
        return 0;
    return (plat_span)(direction == PLAT_UP ? zone->y.into : PLAT_AIR_DEPTH(zone) - zone->y.into);
}

/* How many of those it can go. */
PLAT_HOT plat_span plat_zone_room(const plat_zone *zone, uint8_t direction)
{
    const bool has_lookout = zone->ends & direction & PLAT_HORIZONTAL;
    const plat_span gap = plat_zone_gap(zone, direction);
    return (plat_span)(gap && has_lookout ? gap - 1 : gap);
}

/* These move a body within its zone. */
PLAT_HOT void plat_zone_slide_x(plat_body *body, plat_pixels dx)
{
    plat_axis_slide(&body->zone.x, dx);
    plat_coord_add(&body->box.x, dx);
    if (PLAT_WITH_SHAPES && PLAT_SELDOM(body->zone.gradient))
        plat_coord_add(&body->box.y, plat_zone_descend(&body->zone, dx));
}

PLAT_HOT void plat_zone_slide_y(plat_body *body, plat_pixels dy)
{
    plat_axis_slide(&body->zone.y, dy);
    plat_coord_add(&body->box.y, dy);
}

/* The speed after a frame of gravity that points down. No sum in it needs more than 16 bits. */
PLAT_HOT plat_speed plat_fall(const plat_body *body)
{
    plat_speed vy = body->vy;
    uint16_t room = (uint16_t)((uint16_t)PLAT_MAX(body->max_fall, vy) - (uint16_t)vy);
    return (plat_speed)((uint16_t)vy + PLAT_MIN(room, (uint16_t)body->gravity));
}

PLAT_HOT void plat_zone_report(plat_body *body)
{
    uint8_t contacts = body->zone.contacts;
    body->contacts = contacts;
    body->hits = contacts;
    body->traits = PLAT_WITH_TRAITS ? body->zone.traits : 0;
}

/* The kernel's move up or down, in the air. Where branches are dear it serves a walker too, whose
 * `airborne` masks out the fall. */
PLAT_HOT bool plat_glide_in_air(plat_body *body)
{
    const plat_pixels airborne = PLAT_DEEP_PIPELINE ? body->zone.airborne : -1;
    const plat_speed vy = body->vy;
    const int16_t down = (int16_t)((body->sub_y + vy) & airborne);
    const plat_pixels dy = plat_round(down);
    if (PLAT_SELDOM(!plat_axis_holds(&body->zone.y, (plat_pixels)(dy - (vy < 0)))))
        return false;
    body->sub_y = (int16_t)(down - dy * 256);
    if (PLAT_WITH_WORLD)
        body->landing_speed = (plat_speed)(vy & ~airborne);
    body->vy = (plat_speed)(plat_fall(body) & airborne);
    if (PLAT_DEEP_PIPELINE || dy)
        plat_zone_slide_y(body, dy);
    return true;
}

PLAT_HOT bool plat_glide_on_ground(plat_body *body)
{
    if (body->vy < 0 || !plat_axis_holds(&body->zone.y, 0))
        return false;
    if (PLAT_WITH_WORLD)
        body->landing_speed = body->vy;
    body->vy = 0;
    body->sub_y = 0;
    return true;
}

/* The kernel: a whole step for a body whose move, and the pixel beyond it, stay in its zone. For
 * any other it changes nothing and returns false. A single step calls it, and a crowd calls it in a
 * loop that the compiler vectorises. */
PLAT_HOT bool plat_glide(plat_body *body)
{
    plat_speed vx = body->vx;
    if (PLAT_KERNEL_CONVEYS && PLAT_SELDOM(body->zone.conveyor) &&
        body->contacts & PLAT_CONTACT_GROUND)
        vx = (plat_speed)(vx + body->zone.conveyor);
    const plat_pixels beyond = (plat_pixels)(PLAT_WIDE_CPU ? (vx > 0) + (vx >> 15)
                                             : vx < 0      ? -1
                                             : vx          ? 1
                                                           : 0);
    const int16_t across = (int16_t)(body->sub_x + vx);
    const plat_pixels dx = plat_round(across);
    if (PLAT_SELDOM(!plat_axis_holds(&body->zone.x, (plat_pixels)(dx + beyond))))
        return false;
    if (PLAT_DEEP_PIPELINE || body->zone.airborne ? !plat_glide_in_air(body)
                                                  : !plat_glide_on_ground(body))
        return false;
    body->sub_x = (int16_t)(across - dx * 256);
    if (PLAT_DEEP_PIPELINE || dx)
        plat_zone_slide_x(body, dx);
    plat_zone_report(body);
    return true;
}

#endif
