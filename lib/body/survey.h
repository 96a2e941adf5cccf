/* A survey makes a body's zone. Among squares it reads the runs of cells around the body, and gives
 * a large zone. Near slopes, masks and pictures it scans pixels, and gives a small one.
 *
 * For a body that is not rising, the zone says whether it is on the ground. */
#ifndef PLAT_BODY_SURVEY_H
#define PLAT_BODY_SURVEY_H

#include "body/rules.h"
#include "body/zone.h"

#define PLAT_ZONE_IS_UPSIDE_DOWN(mover) (PLAT_CLOSED_ZONES && PLAT_IS_UPSIDE_DOWN(&(mover)->scan))

/* The direction of the floor, for a body that may have a zone. */
#define PLAT_ZONE_FEET(mover) (PLAT_CLOSED_ZONES ? PLAT_SCAN_FEET(&(mover)->scan) : PLAT_DOWN)

/* Starts a level zone with no traits. `contacts` is PLAT_CONTACT_GROUND or 0. A zone in the air has
 * its `y` already. */
PLAT_HOT void plat_zone_begin(plat_body *body, uint8_t contacts)
{
    plat_zone *zone = &body->zone;
    zone->contacts = contacts;
    zone->airborne = (plat_pixels)(contacts ? 0 : -1);
    zone->walls = zone->ends = 0;
    if (contacts) {
        zone->y.into = 0;
        zone->y.size = 1;
    }
    if (PLAT_WITH_SHAPES)
        zone->gradient = 0;
    if (PLAT_WITH_SHAPES || PLAT_CLOSED_ZONES)
        zone->phase = PLAT_CLOSED_ZONES && !contacts ? zone->y.size : 0;
    if (PLAT_WITH_TRAITS) {
        zone->conveyor = 0;
        zone->traits = zone->covered_traits = 0;
    }
    if (PLAT_CLOSED_ZONES && PLAT_SELDOM(body->gravity_direction))
        PLAT_CLOSE_ZONE(body);
}

/* Makes the zone of a body, in place of any that it is in. Returns whether there was one to be had.
 */
bool plat_survey(plat_mover *mover);

/* The same for a body that stands on ground with no effects, if a straight slope is ahead of it. If
 * not, it leaves the zone alone. */
bool plat_survey_slope(const plat_mover *mover);

/* The same, where there are shapes or a picture. */
bool plat_survey_pixels(plat_mover *mover);

#endif
