/* A body is a box that moves one axis at a time, as if a pixel at a time.
 *
 * There are two parts. The rules (rules.h) say how it goes one pixel. The cache (zone.h) is a
 * rectangle of positions in which the rules would find nothing, so the body crosses it in one go; a
 * survey (survey.h) finds it. move.c puts the two together, and step.c tries the cache first. */
#ifndef PLAT_BODY_STEP_H
#define PLAT_BODY_STEP_H

#include "body/move.h"

/* Finds the pixels that an edit of the given age touched, and one more all round. */
void plat_find_edited_pixels(const plat_map *map, uint8_t age, plat_rect *pixels);

/* Whether the box could meet any of those pixels from within its zone. */
PLAT_INLINE bool plat_zone_meets(const plat_body *body, const plat_rect *pixels)
{
    const plat_zone *zone = &body->zone;
    /* A slope, or a step at a wall, counts both up and down, which errs on the safe side. */
    int drop = body->max_step * (zone->gradient ? zone->x.size : 1);
    int left = zone->x.into, right = zone->x.size - 1 - left;
    int up = zone->contacts ? drop : zone->y.into, down = zone->contacts ? drop : zone->y.size - up;
    const plat_rect *box = &body->box;
    return box->x - left - pixels->width < pixels->x && pixels->x - right < box->x + box->width &&
           box->y - up - pixels->height < pixels->y && pixels->y - down < box->y + box->height;
}

#endif
