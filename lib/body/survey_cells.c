/* The survey among squares. While each end of the box stays in its run, in every row, the box
 * covers and stands on the same things, so the rules would give the same answers.
 *
 * Above, below, top and floor are the body's own here: for one that falls up, rows run backward. */
#include "body/survey.h"
#include "tilemap/runs.h"

/* How many cells a survey looks past the body. More makes fewer surveys, but each one dearer. With
 * an index, looking sideways costs nothing. */
enum {
    COLUMNS_AHEAD = PLAT_WIDE_CPU ? PLAT_LONGEST_RUN : 8,
    COLUMNS_BEHIND = PLAT_WIDE_CPU ? 2 : 0,
    ROWS_ABOVE = 4,
    ROWS_BELOW = PLAT_WIDE_CPU ? 8 : 2,
    MOST_CELLS = 120 /* A body that is longer than this has no zone, so that counts fit a byte. */
};

#define NO_COLUMN 255

/* The rows of cells that a zone is made from. Columns are counted from the box's first. */
typedef struct cell_rows {
    const plat_map *map;
    const uint8_t *index; /* Or null. */
    plat_layers passes;
    bool is_upside_down;
    const plat_tile *top; /* The first column of the highest row. */
    plat_small count;     /* Of the rows. */
    plat_small covered;   /* How many of them a box on the ground covers, and 0 in the air. */
    plat_small last;      /* The box's last column. */
    uint8_t kinds;        /* Of the cells in them that are under the box, together. */
    plat_small
        foothold; /* If the next row is a floor with no effects, a column that holds the box. */
    uint8_t ends; /* For the zone. */
} cell_rows;

#define IS_UPSIDE_DOWN(rows) (PLAT_CLOSED_ZONES && (rows)->is_upside_down)

/* From a cell to the one below it. */
#define STRIDE(rows) \
    ((plat_coord)(IS_UPSIDE_DOWN(rows) ? -(rows)->map->columns : (rows)->map->columns))

/* Counts the cells after `cell` in its run, going by a `step` of 1 or -1, and up to `limit`. */
PLAT_HOT plat_small count_run(const cell_rows *rows, const plat_tile *cell, int8_t step,
                              plat_small limit)
{
    if (PLAT_WIDE_CPU && rows->index) {
        uint8_t runs = rows->index[cell - rows->map->cells];
        return PLAT_MIN(step < 0 ? PLAT_INDEXED_LEFT(runs) : PLAT_INDEXED_RIGHT(runs), limit);
    }
    plat_tile tile = *cell;
    plat_small count = 0;
    while (count != limit &&
           (*(cell += step) == tile || plat_tiles_are_alike(rows->map, tile, *cell)))
        count++;
    return count;
}

PLAT_HOT uint8_t kind_of(const cell_rows *rows, plat_tile tile)
{
    return PLAT_WITH_WORLD ? plat_kind_for(rows->map, tile, rows->passes)
                           : PLAT_KIND_OF(rows->map, tile);
}

/* The kinds of the cells under the box in the row that starts at `cell`, together. */
PLAT_HOT uint8_t kinds_under(const cell_rows *rows, const plat_tile *cell)
{
    uint8_t kinds = plat_kinds_along(rows->map, cell, (plat_ucoord)rows->last);
    if (PLAT_WITH_WORLD && PLAT_SELDOM(kinds & PLAT_KIND_LAYERED)) {
        kinds = 0;
        for (plat_small column = 0; column <= rows->last; column++)
            kinds |= kind_of(rows, cell[column]);
    }
    return kinds;
}

/* The foremost column of a floor that has a square top, or NO_COLUMN. */
PLAT_HOT plat_small find_foothold(const cell_rows *rows, const plat_tile *floor, bool leftward)
{
    const plat_small last = rows->last;
    for (plat_small behind = 0; behind <= last; behind++) {
        plat_small column = (plat_small)(leftward ? behind : last - behind);
        if ((kind_of(rows, floor[column]) & (PLAT_DOWN | PLAT_KIND_SHAPED)) == PLAT_DOWN)
            return column;
    }
    return NO_COLUMN;
}

/* Counts the rows from `cell` on, up to a `limit` above 0, in which the columns up to `last` are
 * all plain air or, unless that is null, all the tile `medium`. */
PLAT_HOT plat_small count_open_rows(const cell_rows *rows, const plat_tile *cell, plat_coord stride,
                                    plat_small limit, const plat_tile *medium)
{
    plat_small count = 0, last = rows->last;
    while ((PLAT_WITH_TRAITS && medium ? *cell == *medium : !kind_of(rows, *cell)) &&
           count_run(rows, cell, 1, last) == last && ++count != limit)
        cell += stride;
    return count;
}

PLAT_HOT plat_span pixels_for(plat_small cells, plat_small slack, plat_coord tile_size)
{
    unsigned pixels =
        (unsigned)PLAT_MIN(cells, PLAT_LONGEST_RUN + 1) * (unsigned)tile_size + (unsigned)slack;
    return (plat_span)(PLAT_WIDE_CPU ? pixels : PLAT_MIN(pixels, PLAT_ZONE_REACH));
}

/* Cuts `enter` down so that the box stays off any floor with effects. The first `plain` cells past
 * `front` are known to have none, and those after `most` are out of its reach. */
PLAT_HOT plat_small stop_before_effects(const cell_rows *rows, const plat_tile *front, int8_t step,
                                        plat_small plain, plat_small most, plat_small enter)
{
    for (; plain < most; plain++)
        if (kind_of(rows, front[step < 0 ? -plain - 1 : plain + 1]) & PLAT_KIND_EFFECTS)
            return plain;
    return enter;
}

/* Whether a box could walk into the column of cells that starts at `cell`. */
PLAT_HOT bool is_passable(const cell_rows *rows, const plat_tile *cell)
{
    uint8_t kinds = 0;
    for (plat_small count = rows->covered; count; count--, cell += STRIDE(rows))
        kinds |= kind_of(rows, *cell);
    return !(kinds & (PLAT_HORIZONTAL | PLAT_KIND_SHAPED));
}

/* How many positions the zone has to one side. The box's front may enter `reach` columns, if the
 * map has that many before its edge. Each end of the box has some slack in the cell that it is in.
 */
PLAT_HOT plat_span room_sideways(cell_rows *rows, uint8_t side, plat_small reach,
                                 plat_ucoord to_edge, plat_small front_slack, plat_small back_slack)
{
    const int8_t step = side == PLAT_LEFT ? -1 : 1;
    plat_small enter = (plat_small)PLAT_MIN(to_edge, (plat_ucoord)reach);
    const plat_map *map = rows->map;
    const plat_small last = rows->last;
    const plat_tile *const top = step < 0 ? rows->top : rows->top + last, *front = top;
    plat_small leave = NO_COLUMN; /* The columns that its back may leave. */
    for (plat_small count = rows->count;; front += STRIDE(rows)) {
        enter = count_run(rows, front, step, enter);
        if (PLAT_WITH_TRAITS && PLAT_SELDOM(rows->kinds & PLAT_KIND_EFFECTS))
            leave = count_run(rows, step < 0 ? front + last : front - last, step,
                              PLAT_MIN(leave, (plat_small)(last + enter)));
        if (!--count)
            break;
    }
    if (rows->foothold != NO_COLUMN) {
        /* The box must stay over its foothold's run, and may overhang whatever has no effects. */
        front += STRIDE(rows);
        plat_small behind = (plat_small)(step < 0 ? rows->foothold : last - rows->foothold);
        plat_small run = count_run(rows, step < 0 ? front + behind : front - behind, step,
                                   (plat_small)(behind + enter));
        leave = (plat_small)(last - behind + run);
        plat_small plain = (plat_small)(PLAT_MAX(run, behind) - behind),
                   most = PLAT_MIN(enter, (plat_small)(leave + 1));
        rows->ends |= PLAT_ONE_RUN;
        if (run >= behind + enter)
            rows->ends |= PLAT_RUN_REACHES(side);
        if (PLAT_WITH_TRAITS)
            enter = stop_before_effects(rows, front, step, plain, most, enter);
    }
    plat_span to_enter = pixels_for(enter, front_slack, PLAT_TILE_WIDTH(map));
    plat_span to_leave = pixels_for(leave, back_slack, PLAT_TILE_WIDTH(map));
    const plat_span room = PLAT_MIN(to_enter, to_leave);
    if (!rows->covered ||
        (room == to_enter && ((plat_ucoord)enter == to_edge ||
                              !is_passable(rows, step < 0 ? top - enter - 1 : top + enter + 1))))
        return room;
    rows->ends |= side;
    return (plat_span)(room + 1);
}

PLAT_HOT void set_room_sideways(cell_rows *rows, plat_body *body, uint8_t heading, bool both_ways)
{
    const plat_map *map = rows->map;
    const plat_coord x = body->box.x, last_x = (plat_coord)(x + body->box.width - 1);
    const plat_small first = PLAT_INTO_COLUMN(map, x), last = PLAT_INTO_COLUMN(map, last_x);
    const plat_small behind = PLAT_WIDE_CPU && rows->index ? COLUMNS_AHEAD : COLUMNS_BEHIND;
    plat_span left = 0, right = 0;
    if (both_ways || heading != PLAT_RIGHT) {
        left = room_sideways(rows, PLAT_LEFT, heading == PLAT_LEFT ? COLUMNS_AHEAD : behind,
                             (plat_ucoord)PLAT_COLUMN_OF(map, x), first, last);
    }
    if (both_ways || heading != PLAT_LEFT) {
        right = room_sideways(rows, PLAT_RIGHT, heading == PLAT_RIGHT ? COLUMNS_AHEAD : behind,
                              (plat_ucoord)(map->columns - 1 - PLAT_COLUMN_OF(map, last_x)),
                              (plat_small)(PLAT_LAST_COLUMN(map) - last),
                              (plat_small)(PLAT_LAST_COLUMN(map) - first));
    }
    body->zone.x.into = left;
    body->zone.x.size = (plat_span)(left + right + 1);
}

/* Where the top of a box would be if the map were turned over to make its body upright. */
PLAT_HOT plat_coord upright_top(const cell_rows *rows, const plat_rect *box)
{
    return (plat_coord)(IS_UPSIDE_DOWN(rows) ? rows->map->height - box->y - box->height : box->y);
}

/* Finds the room above and below a body in the air, and adds the rows that it takes. Returns false
 * if the body is not rising and what is under it is not known. */
PLAT_HOT bool set_room_in_air(cell_rows *rows, plat_body *body)
{
    const plat_map *map = rows->map;
    const plat_tile *const top = rows->top;
    const plat_coord stride = STRIDE(rows), y = upright_top(rows, &body->box),
                     last_y = (plat_coord)(y + body->box.height - 1);
    const plat_small head = PLAT_INTO_ROW(map, y), feet = PLAT_INTO_ROW(map, last_y),
                     count = rows->count;
    const uint8_t kinds = rows->kinds;
    const bool rising = IS_UPSIDE_DOWN(rows) ? body->vy > 0 : body->vy < 0;
    plat_small up = head, lowest = feet, above = 0, below = 0;
    const plat_tile *medium = NULL;
    if (PLAT_WITH_TRAITS && kinds & PLAT_KIND_EFFECTS)
        medium = top;
    if (medium &&
        (kinds & PLAT_SOLID || count_open_rows(rows, top, stride, count, medium) != count)) {
        /* Unless the box covers one tile all over, such as water, it must keep to its rows. */
        up = PLAT_MIN(head, feet);
        lowest = PLAT_MAX(head, feet);
    } else {
        plat_ucoord to_edge = (plat_ucoord)(map->rows - 1 - PLAT_ROW_OF(map, last_y));
        plat_ucoord wanted = !rising && body->vy | body->gravity ? ROWS_BELOW
                             : PLAT_WIDE_CPU                     ? 1
                                                                 : !rising;
        if (to_edge && wanted)
            below = count_open_rows(rows, top + stride * count, stride,
                                    (plat_small)PLAT_MIN(to_edge, wanted), medium);
        to_edge = (plat_ucoord)PLAT_ROW_OF(map, y);
        /* Feet that are passing through a one-way square must not rise to its top. */
        if (kinds & PLAT_DOWN)
            up = PLAT_MIN(head, feet);
        else if (rising && to_edge)
            above = count_open_rows(rows, top - stride, (plat_coord)-stride,
                                    (plat_small)PLAT_MIN(to_edge, ROWS_ABOVE), medium);
        rows->top = top - stride * above;
        rows->count = (plat_small)(above + count + below);
    }
    plat_span rise = pixels_for(above, up, PLAT_TILE_HEIGHT(map));
    plat_span fall =
        pixels_for(below, (plat_small)(PLAT_LAST_ROW(map) - lowest), PLAT_TILE_HEIGHT(map));
    body->zone.y.into = IS_UPSIDE_DOWN(rows) ? fall : rise;
    body->zone.y.size = (plat_span)(rise + fall);
    return fall || rising;
}

/* These give a zone the effects of what the box covers and stands on. They return false for those
 * that a zone cannot have. */
static bool add_covered_effects(plat_mover *mover)
{
    plat_zone *zone = &mover->body->zone;
    const plat_effects *felt = &mover->felt;
    plat_rules_feel(mover, 0);
    zone->traits = zone->covered_traits = felt->traits;
    if (PLAT_WITH_FORCES && (felt->needs_rules || (!PLAT_CLOSED_ZONES && felt->is_windy)))
        return false;
    if (PLAT_CLOSED_ZONES && felt->is_windy)
        PLAT_CLOSE_ZONE(mover->body);
    return true;
}

static bool add_floor_effects(plat_mover *mover)
{
    plat_zone *zone = &mover->body->zone;
    const plat_effects *felt = &mover->felt;
    plat_rules_feel(mover, PLAT_ZONE_FEET(mover));
    zone->traits |= felt->traits;
    plat_speed conveyor = PLAT_MIXED(felt->conveyor);
    zone->conveyor = conveyor;
    if (!PLAT_KERNEL_CONVEYS && conveyor)
        PLAT_CLOSE_ZONE(mover->body);
    /* Whether a hazard beside safe ground counts depends on where the body stands. */
    if (PLAT_WITH_ASSISTS && felt->traits & PLAT_TRAIT_HAZARD && felt->is_partly_safe)
        return false;
    return !felt->bounce && !(PLAT_WITH_FORCES && felt->needs_rules) &&
           (uint16_t)(conveyor + 0x2000) < 0x4000;
}

/* Takes the rows that the box covers. Returns the first cell of the last of them, or null for a box
 * that is too large or not wholly inside the map. */
PLAT_HOT const plat_tile *take_covered_rows(cell_rows *rows, const plat_map *map,
                                            const plat_rect *box)
{
    const plat_coord x = box->x, last_x = (plat_coord)(x + box->width - 1);
    const plat_coord y = box->y, last_y = (plat_coord)(y + box->height - 1);
    const plat_coord column = PLAT_COLUMN_OF(map, x), row = PLAT_ROW_OF(map, y);
    const plat_ucoord columns = (plat_ucoord)(PLAT_COLUMN_OF(map, last_x) - column);
    const plat_ucoord more_rows = (plat_ucoord)(PLAT_ROW_OF(map, last_y) - row);
    if ((x | y) < 0 || (plat_ucoord)last_x >= (plat_ucoord)map->width ||
        (plat_ucoord)last_y >= (plat_ucoord)map->height || columns > MOST_CELLS ||
        more_rows > MOST_CELLS)
        return NULL;
    const plat_coord top = (plat_coord)(IS_UPSIDE_DOWN(rows) ? row + (plat_coord)more_rows : row);
    const plat_tile *cell = &map->cells[PLAT_CELL_INDEX(map, column, top)];
    plat_small count = (plat_small)(more_rows + 1);
    rows->map = map;
    rows->index = plat_current_index(map);
    rows->top = cell;
    rows->count = count;
    rows->last = (plat_small)columns;
    rows->foothold = NO_COLUMN;
    uint8_t kinds = 0;
    for (;; cell += STRIDE(rows)) {
        kinds |= kinds_under(rows, cell);
        if (!--count)
            break;
    }
    rows->kinds = kinds;
    return cell;
}

/* Among tiles with effects, a floor becomes one more row whose runs the box must keep to. Returns
 * whether the cells under the box, whose kinds are `under`, are a floor. */
PLAT_HOT bool take_floor_row(cell_rows *rows, plat_mover *mover, uint8_t under)
{
    if (!(under & PLAT_DOWN) && !(under && plat_scan_toward(&mover->scan, PLAT_ZONE_FEET(mover))))
        return false;
    rows->kinds = PLAT_KIND_EFFECTS;
    rows->count++;
    return true;
}

/* Gives a new zone the effects of the kinds of cell that the box covers, and that it stands on. */
PLAT_INLINE bool add_zone_effects(plat_mover *mover, uint8_t covered, uint8_t floor)
{
    return (!(covered & PLAT_KIND_EFFECTS) || add_covered_effects(mover)) &&
           (!(floor & PLAT_KIND_EFFECTS) || add_floor_effects(mover));
}

bool plat_survey(plat_mover *mover)
{
    const plat_map *map = mover->scan.map;
    plat_body *body = mover->body;
    if (PLAT_WITH_FORCES && !PLAT_CLOSED_ZONES && body->gravity_direction)
        return false;
    if ((PLAT_WITH_MASKS && map->picture) || PLAT_PASSES(body) == PLAT_ALL_LAYERS)
        return PLAT_WITH_SHAPES && plat_survey_pixels(mover);
    cell_rows rows;
    rows.passes = PLAT_PASSES(body);
    rows.ends = 0;
    if (PLAT_CLOSED_ZONES)
        rows.is_upside_down = PLAT_IS_UPSIDE_DOWN(&mover->scan);
    const plat_tile *lowest = take_covered_rows(&rows, map, &body->box);
    if (!lowest)
        return false;
    const uint8_t covered = rows.kinds;
    if (PLAT_WITH_SHAPES && covered & PLAT_KIND_SHAPED)
        return plat_survey_pixels(mover);
    if (covered & (PLAT_HORIZONTAL | PLAT_UP))
        return false;

    bool grounded = false;
    uint8_t under = 0;
    rows.covered = rows.count;
    const plat_coord feet = (plat_coord)(upright_top(&rows, &body->box) + body->box.height);
    if (PLAT_MOVER_CAN_STAND(mover) && feet == map->height) {
        grounded = (IS_UPSIDE_DOWN(&rows) ? map->edges.top : map->edges.bottom) == PLAT_EDGE_SOLID;
    } else if (PLAT_MOVER_CAN_STAND(mover) && !PLAT_INTO_ROW(map, feet)) {
        const plat_tile *floor = lowest + STRIDE(&rows);
        under = kinds_under(&rows, floor);
        if (PLAT_WITH_TRAITS && (under | covered) & PLAT_KIND_EFFECTS) {
            if (under & PLAT_KIND_SHAPED)
                return false;
            grounded = take_floor_row(&rows, mover, under);
        } else if (under & PLAT_DOWN) {
            rows.foothold = find_foothold(&rows, floor, mover->heading == PLAT_LEFT);
            if (PLAT_WITH_SHAPES && rows.foothold == NO_COLUMN)
                return plat_survey_pixels(mover);
            grounded = true;
        }
    }
    if (!grounded) {
        rows.covered = under = 0;
        if (!set_room_in_air(&rows, body))
            return false;
    }
    set_room_sideways(&rows, body, mover->heading, PLAT_WIDE_CPU && grounded);
    plat_zone_begin(body, grounded ? PLAT_CONTACT_GROUND : 0);
    body->zone.ends = rows.ends;
    return !PLAT_WITH_TRAITS || add_zone_effects(mover, covered, under);
}
