/* Where a body is, to 1/256 pixel. A body keeps the remainder of its own speed only. Whatever else
 * moves it does so in whole pixels, so the remainders of those moves are added here. */
#include "camera/camera_axis.h"
#include "world/holds.h"

#include <platcore/smooth.h>

#if PLAT_SUBPIXEL_CAMERAS

enum {
    LONGEST_CHAIN = 16, /* Of solids that are stacked, or in a row. */
    STEEPEST_SLOPE = 2  /* Pixels up for each pixel along. Any more is a stair. */
};

/* The moving solid that is right against one side of a body, or null. */
static const plat_body *solid_beside(const plat_body *body, const plat_map *map, uint8_t side)
{
    plat_hit hit;
    return map->solids && plat_body_probe(body, map, side, &hit) ? hit.body : NULL;
}

/* The remainders of a row of solids on one side of a body, which push it or are pushed along. A
 * platform that is leaving does not count, nor does one beside a rider, which may be its lift's. */
static int32_t row_remainder(const plat_body *body, const plat_map *map, uint8_t side, bool rides)
{
    int32_t remainder = 0;
    for (int i = 0; i < LONGEST_CHAIN && (body = solid_beside(body, map, side)) != NULL; i++) {
        if (body->vx && (rides || (body->vx < 0) == (side == PLAT_LEFT)))
            break;
        remainder += body->sub_x;
    }
    return remainder;
}

/* How far down the ground takes a body in two pixels to one side. Adds the first to `sum`. */
static int32_t descent_beside(const plat_body *body, const plat_map *map, plat_coord dx,
                              int32_t *sum)
{
    plat_body ghost = *body;
    plat_body_record(&ghost, NULL);
    int32_t descent = 0;
    for (int pixel = 0; pixel < 2; pixel++) {
        const plat_coord y = ghost.box.y;
        plat_body_shift(&ghost, map, dx, 0);
        if (PLAT_ABS(ghost.box.y - y) <= STEEPEST_SLOPE)
            descent += ghost.box.y - y;
        if (pixel == 0)
            *sum += descent;
    }
    return descent;
}

/* A slope is a flight of steps a pixel high. The mean of its height over the four pixels round the
 * body's exact place is a straight line for 1:1, 1:2 and 1:4, and nearly so for the rest. */
static int32_t slope_remainder(const plat_body *body, const plat_map *map, int32_t sub_x)
{
    int32_t sum = 0;
    const int32_t left = descent_beside(body, map, -1, &sum);
    const int32_t right = descent_beside(body, map, 1, &sum);
    return (256 * sum + (128 - sub_x) * left + (128 + sub_x) * right) / 4;
}

static void add_remainders(const plat_body *body, const plat_map *map, plat_fine_rect *box)
{
    const plat_body *holder = plat_holder_of(map, body);
    if (holder)
        body = holder;
    for (int i = 0; body && i < LONGEST_CHAIN; i++) {
        const bool grounded = body->contacts & PLAT_CONTACT_GROUND;
        const plat_body *carrier = grounded ? solid_beside(body, map, PLAT_FEET(body)) : NULL;
        int32_t sub_x = body->sub_x;
        if (grounded && body->vx == 0)
            sub_x += row_remainder(body, map, PLAT_LEFT, carrier) +
                     row_remainder(body, map, PLAT_RIGHT, carrier);
        box->x += sub_x;
        box->y += grounded && !carrier ? slope_remainder(body, map, sub_x) : body->sub_y;
        body = carrier;
    }
}

/* Whether a body can have come from one place to another in a step. If it has crossed an edge that
 * wraps, `*from` is moved to the same side of the map as `to`. */
static bool is_a_step(int32_t *from, int32_t to, plat_coord map_size, uint8_t low_edge,
                      uint8_t high_edge)
{
    const int32_t lap = plat_to_fine(map_size);
    if (low_edge == PLAT_EDGE_WRAP && to - *from > lap / 2)
        *from += lap;
    else if (high_edge == PLAT_EDGE_WRAP && *from - to > lap / 2)
        *from -= lap;
    return PLAT_ABS(to - *from) <= PLAT_LONGEST_STEP * 256;
}

void plat_track_update(plat_track *track, const plat_body *body, const plat_map *map)
{
    PLAT_ASSERT(track && body && map);
    plat_fine_rect *box = &track->box, *before = &track->before;
    *before = *box;
    box->x = plat_to_fine(body->box.x);
    box->y = plat_to_fine(body->box.y);
    box->width = plat_to_fine(body->box.width);
    box->height = plat_to_fine(body->box.height);
    add_remainders(body, map, box);
    track->grounded = body->contacts & PLAT_CONTACT_GROUND;
    track->feet = PLAT_FEET(body);
    const plat_edges *edges = &map->edges;
    if (before->width == 0 ||
        !is_a_step(&before->x, box->x, map->width, edges->left, edges->right) ||
        !is_a_step(&before->y, box->y, map->height, edges->top, edges->bottom))
        *before = *box;
}

#endif
