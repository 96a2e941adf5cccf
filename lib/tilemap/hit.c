/* Saying what a box has run into: which cell or object, and which way its surface faces. */
#include "tilemap/query.h"
#include "tilemap/shapes.h"

#include <platcore/body.h>

typedef struct nearest_cell {
    plat_scan scan; /* First, so that the visitor can find the rest. */
    bool rightward;
    int32_t rank; /* Lower for a cell that is nearer the middle of the side. */
    plat_point cell;
    const plat_tile_type *type; /* Or null for the picture. */
} nearest_cell;

static void keep_nearest_cell(plat_scan *scan, const plat_tile_type *type)
{
    nearest_cell *best = (nearest_cell *)scan;
    const plat_rect *box = scan->box;
    bool is_column = scan->direction & PLAT_HORIZONTAL;
    int32_t size = is_column ? PLAT_TILE_HEIGHT(scan->map) : PLAT_TILE_WIDTH(scan->map);
    int32_t offset = is_column ? scan->cell.y * size - box->y : scan->cell.x * size - box->x;
    int32_t distance = 2 * offset + size - (is_column ? box->height : box->width);
    /* The picture is visited after the tiles, so the order of visits cannot settle a tie. */
    bool loses_ties =
        (is_column ? PLAT_IS_UPSIDE_DOWN(scan) : best->rightward) ? distance < 0 : distance > 0;
    int32_t rank = 2 * PLAT_ABS(distance) + loses_ties;
    if (rank < best->rank) {
        best->rank = rank;
        best->cell = scan->cell;
        best->type = type;
    }
}

void plat_face_normal(uint8_t direction, plat_point *normal)
{
    plat_coord length = direction & PLAT_BACKWARD ? 256 : -256;
    normal->x = direction & PLAT_HORIZONTAL ? length : 0;
    normal->y = direction & PLAT_HORIZONTAL ? 0 : length;
}

/* Makes `x`, `y` the normal, unless it does not face the box. Both are rounded toward zero. */
static void offer_normal(int32_t x, int32_t y, plat_point *normal)
{
    if (x * (normal->x / 256) + y * (normal->y / 256) <= 0)
        return;
    /* Bring the longer side to 15 bits, which leaves the most precision that the squares allow. */
    while (PLAT_MAX(PLAT_ABS(x), PLAT_ABS(y)) >= 0x8000L) {
        x /= 2;
        y /= 2;
    }
    while (PLAT_MAX(PLAT_ABS(x), PLAT_ABS(y)) < 0x4000L) {
        x *= 2;
        y *= 2;
    }
    int32_t length = plat_sqrt((uint32_t)(x * x + y * y));
    normal->x = (plat_coord)(x * 256 / length);
    normal->y = (plat_coord)(y * 256 / length);
}

/* `part` is what the box is about to enter of the tile, measured from the tile's corner. The box
 * meets the line unless it meets one of the tile's own sides. */
static void offer_line_normal(const plat_map *map, const plat_tile_type *type,
                              const plat_rect *part, plat_point *normal)
{
    const bool is_floor = type->shape == PLAT_SHAPE_FLOOR;
    const int32_t height = PLAT_TILE_HEIGHT(map);
    const int32_t rise = ((int32_t)type->right - type->left) * height,
                  run = (int32_t)type->unit * PLAT_TILE_WIDTH(map);
    const int32_t thickness =
        plat_line_thickness(map, type, rise > 0 ? part->x + part->width - 1 : part->x);
    const int32_t depth = thickness - (is_floor ? height - part->y - part->height : part->y);
    if (depth <= 0 || !type->stops)
        return; /* It is the top of a ladder that holds the box. */
    if (normal->x ? (depth - 1) * run <= PLAT_ABS(rise) : thickness <= height)
        offer_normal(-rise, is_floor ? -run : run, normal);
}

/* Points away from the solid pixels within a small disc round each one that the box is against. */
static void offer_estimated_normal(const plat_scan *scan, const plat_rect *strip,
                                   plat_point *normal)
{
    int32_t away_x = 0, away_y = 0;
    for (plat_coord y = strip->y; y < strip->y + strip->height; y++) {
        for (plat_coord x = strip->x; x < strip->x + strip->width; x++) {
            if (!plat_is_filled(scan, x, y))
                continue;
            for (int i = 0; i < 25; i++) {
                int dx = i % 5 - 2, dy = i / 5 - 2;
                if (dx * dx + dy * dy < 8 &&
                    plat_is_filled(scan, (plat_coord)(x + dx), (plat_coord)(y + dy))) {
                    away_x -= dx;
                    away_y -= dy;
                }
            }
        }
    }
    offer_normal(away_x, away_y, normal);
}

static void find_shape_normal(const nearest_cell *best, plat_point *normal)
{
    const plat_map *map = best->scan.map;
    plat_rect strip, part;
    plat_strip_beside(best->scan.box, best->scan.direction, &strip);
    plat_part_in_cell(map, &strip, &best->cell, &part);
    if (best->type && best->type->shape != PLAT_SHAPE_MASK) {
        if (best->type->shape)
            offer_line_normal(map, best->type, &part, normal);
    } else if (PLAT_WITH_MASKS) {
        part.x = (plat_coord)(part.x + best->cell.x * PLAT_TILE_WIDTH(map));
        part.y = (plat_coord)(part.y + best->cell.y * PLAT_TILE_HEIGHT(map));
        offer_estimated_normal(&best->scan, &part, normal);
    }
}

bool plat_map_meet(const plat_map *map, const plat_rect *box, uint8_t direction,
                   const struct plat_body *self, bool rightward, plat_hit *hit)
{
    if (!hit)
        return plat_map_stops(map, box, direction, self);
    nearest_cell best;
    plat_scan_init_for(&best.scan, map, box, self);
    best.scan.visit = keep_nearest_cell;
    best.type = NULL;
    best.rightward = rightward;
    best.rank = INT32_MAX;
    best.cell.x = best.cell.y = 0;
    const struct plat_body *solid = plat_solid_stopping(map, box, direction, self);
    if (!solid && !plat_scan_toward(&best.scan, direction))
        return false;
    plat_face_normal(direction, &hit->normal);
    if (PLAT_WITH_SHAPES && !solid && best.scan.found & (PLAT_FOUND_SHAPE | PLAT_FOUND_RAMP))
        find_shape_normal(&best, &hit->normal);
    plat_map_locate(map, &best.cell);
    hit->x = box->x;
    hit->y = box->y;
    hit->direction = direction;
    hit->column = best.cell.x;
    hit->row = best.cell.y;
    hit->tile = solid ? 0 : plat_map_get(map, best.cell.x, best.cell.y);
    hit->body = solid;
    return true;
}
