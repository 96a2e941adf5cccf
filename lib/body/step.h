/* A body is a box that moves one axis at a time, as if a pixel at a time.
 *
 * There are two parts. The rules (rules.h) say how it goes one pixel. The cache (zone.h) is a
 * rectangle of positions in which the rules would find nothing, so the body crosses it in one go; a
 * survey (survey.h) finds it. move.c puts the two together, and step.c tries the cache first. */
#ifndef PLAT_BODY_STEP_H
#define PLAT_BODY_STEP_H

#include "body/move.h"

/* Whether a body's zone can be trusted as it is. */
PLAT_HOT bool plat_zone_is_current(const plat_body *body, const plat_map *map)
{
    return body->zone_stamp == map->stamp && plat_zone_fits(body);
}

/* Forgets the body's zone unless it is still true. It survives edits that are all elsewhere. */
void plat_check_zone(plat_body *body, const plat_map *map);

/* Does that, and empties the body's list of touches. Few steps need either. */
void plat_prepare_step(plat_body *body, const plat_map *map);

PLAT_INLINE bool plat_needs_preparing(const plat_body *body, const plat_map *map)
{
    return !plat_zone_is_current(body, map) || (PLAT_WITH_TRAITS && body->touches);
}

/* Takes a step by the kernel, if it can. */
PLAT_INLINE bool plat_try_glide(plat_body *body)
{
    if (PLAT_SELDOM(!plat_is_slow(body) || !plat_glide(body)))
        return false;
    plat_zone_note_place(body);
    return true;
}

/* Finds the pixels that an edit of the given age touched, and one more all round. Along an axis
 * that wraps, it takes the whole map. */
void plat_find_edited_pixels(const plat_map *map, uint8_t age, plat_rect *pixels);

/* Whether the box could meet any of those pixels from within its zone. */
PLAT_INLINE bool plat_zone_meets(const plat_body *body, const plat_rect *pixels)
{
    const plat_zone *zone = &body->zone;
    /* A slope, or a step at a wall, counts both up and down, which errs on the safe side. */
    int drop = body->max_step * (zone->gradient ? zone->x.size : 1);
    int left = zone->x.into, right = zone->x.size - 1 - left;
    int up = zone->contacts ? drop : zone->y.into,
        down = zone->contacts ? drop : PLAT_AIR_DEPTH(zone) - up;
    const plat_rect *box = &body->box;
    return box->x - left - pixels->width < pixels->x && pixels->x - right < box->x + box->width &&
           box->y - up - pixels->height < pixels->y && pixels->y - down < box->y + box->height;
}

#endif
