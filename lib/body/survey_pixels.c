/* The survey near slopes, masks and pictures. It proposes a zone ahead of the body, and scans the
 * pixels that the box would sweep to see that they are clear. Tiles with effects get no such zone.
 */
#include "body/survey.h"
#include "tilemap/shapes.h"

enum {
    LONGEST_WALK = PLAT_WIDE_CPU ? 24 : 8, /* In pixels. */
    LONGEST_CLIMB = 80,
    FRAMES_AHEAD = PLAT_WIDE_CPU ? 12 : 3,
    LONGEST_FLIGHT = PLAT_WIDE_CPU ? 64 : 16
};

/* Scans all that the box would sweep by going `ahead` along its heading and `dy` down or up, less
 * the `behind` columns at its back. Returns whether it found no more than `shapes`, which is 0
 * or 1. */
static bool sweep_is_clear(const plat_mover *mover, plat_small ahead, int8_t dy, plat_small behind,
                           plat_small shapes)
{
    const plat_rect *box = &mover->body->box;
    plat_rect area;
    area.x = (plat_coord)(mover->heading == PLAT_LEFT ? box->x - ahead : box->x + behind);
    area.y = (plat_coord)(dy < 0 ? box->y + dy : box->y);
    area.width = (plat_coord)(box->width + ahead - behind);
    area.height = (plat_coord)(dy < 0 ? box->height - dy : box->height + dy);
    plat_scan scan;
    plat_scan_init(&scan, mover->scan.map, &area, PLAT_SCAN_PASSES(&mover->scan));
    if (!plat_is_inside(scan.map, &area))
        return false;
    plat_scan_toward(&scan, 0);
    return !scan.found ||
           (shapes && !scan.several && !(scan.found & (PLAT_SOLID | PLAT_FOUND_EFFECTS)));
}

static void adopt(const plat_mover *mover, uint8_t contacts, plat_small ahead, int8_t dy)
{
    plat_zone *zone = &mover->body->zone;
    zone->x.into = (plat_span)(mover->heading == PLAT_LEFT ? ahead : 0);
    zone->x.size = (plat_span)(ahead + 1);
    if (dy) {
        zone->y.into = (plat_span)(dy < 0 ? -dy : 0);
        zone->y.size = (plat_span)(dy < 0 ? -dy : dy);
    }
    plat_zone_begin(mover->body, contacts);
}

/* The slope of the tile that holds a pixel, or null if that is no straight floor to this body. */
PLAT_HOT const plat_slope *floor_at(const plat_mover *mover, plat_coord x, plat_coord y)
{
    const plat_map *map = mover->scan.map;
    const plat_tile *cell = plat_cell_at(map, x, y);
    if (!cell)
        return NULL;
    const plat_slope *slope = plat_slope_of(map, *cell);
    if (!slope || slope->is_floor == PLAT_ZONE_IS_UPSIDE_DOWN(mover) ||
        (PLAT_WITH_WORLD && plat_passes(map, map->types[*cell].layers, mover->scan.passes)))
        return NULL;
    return slope;
}

/* Whether a thickness in 1/256 pixel gives a column some pixels, and does not overflow its tile. */
#define IS_WITHIN_TILE(map, line) ((unsigned)(((line) >> 8) - 1) <= (unsigned)PLAT_LAST_ROW(map))

/* Proposes that the body follows a straight slope to the end of its tile: uphill on its front
 * corner, or downhill on its back one. */
PLAT_HOT bool follow_slope(const plat_mover *mover, bool uphill)
{
    const plat_map *map = mover->scan.map;
    plat_body *body = mover->body;
    const bool leftward = mover->heading == PLAT_LEFT;

    /* Find the tile that the corner will be on after one more pixel. */
    plat_coord next = body->box.x;
    if (leftward != uphill)
        next = (plat_coord)(next + body->box.width - 1);
    if (leftward)
        next--;
    else
        next++;
    const plat_small into = PLAT_INTO_COLUMN(map, next);
    const plat_small columns_left = (plat_small)(leftward ? into : PLAT_LAST_COLUMN(map) - into);
    const bool enters = !uphill && columns_left == PLAT_LAST_COLUMN(map);
    const bool is_upside_down = PLAT_ZONE_IS_UPSIDE_DOWN(mover);
    const int8_t below_feet = (int8_t)(enters - uphill);
    const plat_coord upright =
        (plat_coord)((is_upside_down ? -body->box.y : body->box.y + body->box.height) + below_feet);
    const plat_slope *slope =
        floor_at(mover, next, (plat_coord)(is_upside_down ? ~upright : upright));
    if (!slope)
        return false;

    /* Its line must go the right way, be gentle enough, and pass under the feet as they are now.
     * `thickness` is in 1/256 pixel. */
    const int16_t gradient = slope->gradient, change = (int16_t)(leftward ? -gradient : gradient);
    const int16_t steepness = (int16_t)(uphill ? change : -change);
    if (steepness <= 0)
        return false;
    const uint8_t least_step = (uint8_t)((steepness + 255) >> 8);
    const int first = slope->base + gradient * into, thickness = first - change,
              start = thickness >> 8;
    if (least_step > body->max_step || start != PLAT_INTO_ROW(map, ~upright) + 1 + below_feet ||
        !IS_WITHIN_TILE(map, first) || (PLAT_WITH_ASSISTS && !plat_is_gentle(body, least_step)))
        return false;

    /* Follow it for as long as it is within the tile, and the climb fits a byte. */
    plat_small ahead = (plat_small)(PLAT_MIN(columns_left, LONGEST_CLIMB - 1) + 1);
    int last = thickness + change * ahead;
    for (; !IS_WITHIN_TILE(map, last) ||
           (unsigned)(start - (last >> 8) + LONGEST_CLIMB) > 2 * LONGEST_CLIMB;
         ahead--)
        last -= change;
    const int8_t dy = (int8_t)(start - (last >> 8));

    /* Going downhill onto the tile, the corner is now on the one before. The column that it leaves
     * at once is then judged only as it stands, and the sweep must still be sure to meet the slope.
     */
    if (!dy ||
        (enters && ((uint8_t)dy <= least_step ||
                    (!PLAT_HAS_ZONE(body) &&
                     plat_find_in(map, &body->box, PLAT_SCAN_PASSES(&mover->scan))))) ||
        !sweep_is_clear(mover, ahead, (int8_t)(is_upside_down ? -dy : dy), enters, 1))
        return false;

    /* A zone counts downward, as a ceiling's thickness does. A floor's counts upward. */
    adopt(mover, PLAT_CONTACT_GROUND, ahead, 0);
    plat_zone *zone = &body->zone;
    zone->phase = (uint8_t)~thickness;
    zone->gradient = (int16_t)-gradient;
    if (is_upside_down) {
        zone->phase = (uint8_t)thickness;
        zone->gradient = gradient;
    }
    /* The zone may begin on the tile before, and the way back to that is not known. */
    zone->ends = leftward ? PLAT_RIGHT : PLAT_LEFT;
    return true;
}

bool plat_survey_slope(const plat_mover *mover)
{
    return (!PLAT_WITH_MASKS || mover->scan.map->cells) &&
           (follow_slope(mover, true) || follow_slope(mover, false));
}

/* How far the body can walk on the level. The box always covers a whole piece of the floor that is
 * half its width, so it is held up for as long as each such piece has something to stand on. */
static plat_small level_floor_ahead(const plat_mover *mover, plat_small limit)
{
    plat_rect piece;
    piece = mover->body->box;
    plat_scan scan;
    plat_scan_init(&scan, mover->scan.map, &piece, PLAT_SCAN_PASSES(&mover->scan));
    if (PLAT_ZONE_IS_UPSIDE_DOWN(mover))
        plat_scan_take_gravity(&scan, mover->body);
    plat_coord rest = (plat_coord)(piece.width / 2);
    piece.width = (plat_coord)(piece.width - rest);
    if (mover->heading == PLAT_RIGHT)
        piece.x = (plat_coord)(piece.x + rest);
    plat_coord reach = (plat_coord)-piece.width;
    while (reach < limit && plat_scan_toward(&scan, PLAT_ZONE_FEET(mover)) &&
           !(scan.found & PLAT_FOUND_EFFECTS)) {
        reach = (plat_coord)(reach + piece.width);
        plat_slide(&piece, mover->heading, piece.width);
    }
    return (plat_small)PLAT_MAX(PLAT_MIN(reach, limit), 0);
}

/* The pixels that a speed covers in the next few frames, and at least one for each. */
static plat_small distance_ahead(plat_speed speed)
{
    plat_small pixels = (plat_small)(((speed < 0 ? ~speed : speed) >> 8) + 1);
    return (plat_small)(pixels < LONGEST_FLIGHT / FRAMES_AHEAD ? pixels * FRAMES_AHEAD
                                                               : LONGEST_FLIGHT);
}

bool plat_survey_pixels(plat_mover *mover)
{
    const plat_body *body = mover->body;
    const bool can_stand = PLAT_MOVER_CAN_STAND(mover), walking = mover->heading;
    const bool upward = !PLAT_CLOSED_ZONES                ? !can_stand
                        : PLAT_ZONE_IS_UPSIDE_DOWN(mover) ? can_stand
                                                          : body->vy < 0;
    const bool grounded = can_stand && plat_scan_toward(&mover->scan, PLAT_ZONE_FEET(mover));
    if (grounded && mover->scan.found & PLAT_FOUND_EFFECTS)
        return false;
    plat_small ahead = 0, vertical = 0;
    if (!grounded) {
        vertical = distance_ahead(body->vy);
        if (walking)
            ahead = distance_ahead(body->vx);
    } else if (walking) {
        if (plat_survey_slope(mover))
            return true;
        /* Without masks a level shape is rare, and the rules are left to deal with it. */
        if (!PLAT_WITH_MASKS)
            return false;
        ahead = LONGEST_WALK;
    }

    /* Where there is no room for all that, less may still be worth having. */
    while (!sweep_is_clear(mover, ahead, (int8_t)(upward ? -vertical : vertical), 0, 0)) {
        ahead /= 3;
        vertical /= 3;
        if ((grounded ? ahead : vertical) < 2)
            return false;
    }
    if (PLAT_WITH_MASKS && grounded && walking && !(ahead = level_floor_ahead(mover, ahead)))
        return false;
    adopt(mover, grounded ? PLAT_CONTACT_GROUND : 0, ahead,
          (int8_t)(upward ? -vertical : vertical));
    return true;
}
