/* The step of the smallest builds: square tiles of a fixed size, mostly in 8-bit arithmetic.
 *
 * The general resolver, with every switch off, is several times slower and larger on a Z80. This
 * one is held to the same pixel model by the same tests. Its shape is what SDCC compiles well: leaf
 * functions of two arguments that walk one byte pointer, and one body of code for both axes.
 * Equivalent rewrites can cost twice as much, so measure every edit.
 *
 * The calculator port links its own version in assembly, `examples/ports/ti83p/body_step.s`.
 *
 * Its lease is a box of cells that all hold one id, which stops nothing. It uses the fields of a
 * plat_lease in its own way: see the macros below.
 */
#include "body/mover.h"

#if PLAT_LEAN

/* SDCC's hoisting of addresses costs more than it saves on a CPU with so few registers. */
#ifdef __SDCC
#pragma save
#pragma nogcse
#pragma noinvariant
#pragma noinduction
#endif

enum {
    SIDEWAYS = PLAT_LEFT | PLAT_RIGHT,
    UPRIGHT = PLAT_UP | PLAT_DOWN,
    TILE = PLAT_TILE_SIZE,
    INSIDE = 255,
    /* The most cells along a side of a lease. Its positions must fit 7 bits. */
    GROUND_REACH = 112 / TILE,
    AIR_REACH = 6
};

/* Each field for y lies two bytes after its twin for x, in a body and in a map. An axis is the
 * address of either, plus X or Y. Words have their low byte first. */
enum { X = 0, Y = 2 };
typedef uint8_t *body_axis;
typedef const uint8_t *map_axis;
#define AXIS(body, which) ((body_axis)(body) + (which))
#define WORD(at) (*(int16_t *)(void *)(at))
#define READ(at) (*(const int16_t *)(const void *)(at))
#define AT(name) offsetof(plat_body, name)
#define HOP(from, to) (AT(to) - AT(from))
#define IS_BACKWARD(along) ((along)[1] & 128)
#define CELL_OF(pixel) PLAT_CELL_OF((plat_coord)(pixel), 0, 0)

/* Two bytes for each axis: how many positions are leased, and the low byte of the first. On the
 * ground there are none for y. */
#define FENCE lease.x
/* A byte for each axis: the move that this step is to make. */
#define MOVE lease.width
/* Whether the box is known to be in the map, and how many looks this step has taken. */
#define IS_INSIDE(body) ((body)->lease.slope)
#define LOOKS(body) ((body)->lease.hits)

/* Leaves the remainder of `total` as plat_advance() does, and returns its whole pixels. */
static uint8_t carry(uint8_t *sub, uint16_t total)
{
    *sub++ = (uint8_t)total;
    *sub = 0;
    uint8_t whole = (uint8_t)(total >> 8);
    if (!(total & 128))
        return whole;
    if ((uint8_t)total == 128 && !(whole & 128))
        return whole;
    *sub = 255;
    return (uint8_t)(whole + 1);
}

/* The pixels to move in this step, modulo 256. */
static uint8_t advance(body_axis at)
{
    uint16_t speed = (uint16_t)WORD(at);
    at += HOP(vx, sub_x);
    return carry(at, (uint16_t)(speed + (uint16_t)WORD(at)));
}

static void add(int16_t *sum, int16_t more)
{
    *sum = (int16_t)(*sum + more);
}

static void slide(uint8_t pixels, body_axis at)
{
    WORD(at + AT(box.x)) = (int16_t)(WORD(at + AT(box.x)) + (int8_t)pixels);
}

/* Turns a distance into a move, and back. */
static uint8_t directed(uint8_t pixels, body_axis at)
{
    at++;
    if (*at & 128)
        return (uint8_t)-pixels;
    return pixels;
}

static void push(uint8_t distance, body_axis along)
{
    slide(directed(distance, along), along);
}

/* The pixels before the next cell face. */
static uint8_t gap_ahead(const uint8_t *at)
{
    uint8_t heading = at[1];
    at += AT(box.x);
    uint8_t start = *at;
    if (heading & 128)
        return start & (TILE - 1);
    at += HOP(box.x, box.width);
    return (uint8_t) - (uint8_t)(start + *at) & (TILE - 1);
}

/* The cells that the box is over: the first, how many, and the one that it meets next. */
static plat_coord first_cell(const uint8_t *at)
{
    return CELL_OF(READ(at + AT(box.x)));
}

static uint8_t cell_count(const uint8_t *at)
{
    at += AT(box.x);
    uint8_t into = *at & (TILE - 1);
    at += HOP(box.x, box.width);
    return (uint8_t)((uint8_t)(into + *at + TILE - 1) / (uint8_t)TILE);
}

static plat_coord last_cell(const uint8_t *at)
{
    at += AT(box.x);
    plat_coord start = READ(at);
    at += HOP(box.x, box.width);
    return CELL_OF(start + (uint8_t)(*at - 1));
}

static plat_coord cell_ahead(body_axis along)
{
    if (IS_BACKWARD(along))
        return (plat_coord)(first_cell(along) - 1);
    return (plat_coord)(last_cell(along) + 1);
}

static plat_ucoord map_cells(map_axis at)
{
    at += offsetof(plat_map, columns);
    return (plat_ucoord)READ(at);
}

/* The rule of the edge that a cell is past, or INSIDE. */
static uint8_t edge_past(map_axis at, plat_coord cell)
{
    if (cell < 0)
        return at[offsetof(plat_map, edges.left)];
    if ((plat_ucoord)cell < (plat_ucoord)READ(at + offsetof(plat_map, columns)))
        return INSIDE;
    return at[offsetof(plat_map, edges.right)];
}

static uint8_t stops_of(plat_tile tile, const plat_map *map)
{
    if (map->last_type < tile)
        return PLAT_SOLID;
    return map->types[tile].stops;
}

static size_t cells_before(plat_coord row, const plat_map *map)
{
    return (size_t)row * (size_t)map->columns;
}

static const plat_tile *cell_at(const plat_map *map, size_t index)
{
    return map->cells + index;
}

/* What look() finds, one cell at a time, where some of them may be outside the map. */
static uint8_t look_carefully(plat_body *body, const plat_map *map, uint8_t which)
{
    plat_coord line = cell_ahead(AXIS(body, which));
    uint8_t edge = edge_past((map_axis)map + which, line);
    if (edge == PLAT_EDGE_SOLID)
        return PLAT_SOLID;
    IS_INSIDE(body) = 0;
    which ^= Y;
    plat_coord cell = first_cell(AXIS(body, which));
    uint8_t stops = 0;
    for (uint8_t count = cell_count(AXIS(body, which)); count; count--, cell++) {
        uint8_t side = edge_past((map_axis)map + which, cell);
        if (side == PLAT_EDGE_SOLID)
            return PLAT_SOLID;
        if ((side & edge) != INSIDE)
            continue;
        size_t index =
            cells_before((plat_coord)(which ? cell : line), map) + (size_t)(which ? line : cell);
        stops |= stops_of(*cell_at(map, index), map);
    }
    return stops;
}

/* Every direction that the cell face ahead stops. */
static uint8_t look(plat_body *body, const plat_map *map, uint8_t which)
{
    LOOKS(body)++;
    plat_coord line = cell_ahead(AXIS(body, which));
    if (!IS_INSIDE(body) || (plat_ucoord)line >= map_cells((map_axis)map + which))
        return look_carefully(body, map, which);

    body_axis across = AXIS(body, which ^ Y);
    uint8_t count = cell_count(across);
    size_t index = (size_t)first_cell(across), step = 1;
    if (which) {
        index += cells_before(line, map);
    } else {
        index = cells_before((plat_coord)index, map) + (size_t)line;
        step = map_cells((map_axis)map);
    }
    const plat_tile *cell = cell_at(map, index);
    plat_tile tile = *cell;
    uint8_t stops = stops_of(tile, map);
    while (--count) {
        cell += step;
        if (*cell != tile)
            stops |= stops_of(*cell, map);
    }
    return stops;
}

/* Moves along one axis. Returns the direction if it was stopped short,
 * 16 times that if it came to rest against a cell face, or else 0. */
static uint8_t travel(plat_body *body, const plat_map *map, uint8_t which)
{
    body_axis along = AXIS(body, which);
    uint8_t pixels = along[AT(MOVE)];
    uint8_t gap = gap_ahead(along);
    uint8_t distance = directed(pixels, along);
    if (distance < gap) {
        slide(pixels, along);
        return 0;
    }
    uint8_t direction = PLAT_RIGHT;
    if (which)
        direction = PLAT_DOWN;
    if (IS_BACKWARD(along))
        direction >>= 1;
    do {
        push(gap, along);
        distance -= gap;
        if (!distance)
            return (uint8_t)(direction << 4);
        if (look(body, map, which) & direction)
            return direction;
        gap = TILE;
    } while (distance >= TILE);
    push(distance, along);
    return 0;
}

/* Keeps one axis within the range of coordinates. Returns PLAT_CONTACT_OUT if the box is out past
 * an open edge, and otherwise 1 if it is not all in the map. */
static uint8_t cross_edges(body_axis along, map_axis limits)
{
    int16_t *start = &WORD(along + AT(box.x));
    *start = PLAT_SATURATE(*start, along[AT(box.width)]);
    plat_coord last = last_cell(along);
    uint8_t before = edge_past(limits, first_cell(along)), after = edge_past(limits, last);
    if ((before & after) == INSIDE)
        return 0;
    if (last < 0)
        before = after;
    else if (*start < 0)
        return 1;
    return before == PLAT_EDGE_OPEN ? PLAT_CONTACT_OUT : 1;
}

/* How many of `count` cells are left after the first and those like it that follow. */
static uint8_t skip_right(uint8_t count, const plat_tile *cell)
{
    plat_tile tile = *cell;
    while (--count && *++cell == tile)
        continue;
    return count;
}

static uint8_t skip_left(uint8_t count, const plat_tile *cell)
{
    plat_tile tile = *cell;
    while (--count && *--cell == tile)
        continue;
    return count;
}

/* The last cell that the box will leave. */
static plat_coord trailing_cell(body_axis along)
{
    if (IS_BACKWARD(along))
        return last_cell(along);
    return first_cell(along);
}

/* The cells from that one to the map's edge ahead, up to `most`. */
static uint8_t reach(body_axis along, map_axis limits, uint8_t most)
{
    plat_ucoord cells = (plat_ucoord)trailing_cell(along);
    cells = (plat_ucoord)(IS_BACKWARD(along) ? cells + 1 : map_cells(limits) - cells);
    return cells < most ? (uint8_t)cells : most;
}

/* The positions in a run of cells at which the box touches neither end. */
static uint8_t positions_in(uint8_t cells, const uint8_t *at)
{
    uint8_t pixels = (uint8_t)(cells * TILE - 1), size = at[AT(box.width)];
    return pixels > size ? (uint8_t)(pixels - size) : 0;
}

/* Leases positions from the back of the trailing cell on. */
static void fence(uint8_t positions, body_axis at)
{
    uint8_t start = at[AT(box.x)];
    if (IS_BACKWARD(at)) {
        uint8_t size = at[AT(box.width)];
        start = (uint8_t)(((uint8_t)(start + size - 1) | (TILE - 1)) - size - positions);
    } else {
        start &= (uint8_t)-TILE;
    }
    at += AT(FENCE);
    *at++ = positions;
    *at = (uint8_t)(start + 1);
}

/* Draws up a lease round a body in the map. Returns whether there was one to be had. */
static bool grant(plat_body *body, const plat_map *map, uint8_t grounded)
{
    body_axis x = AXIS(body, X), y = AXIS(body, Y);
    size_t index = cells_before(trailing_cell(y), map);
    const plat_tile *cell = cell_at(map, index + (size_t)trailing_cell(x));
    plat_tile air = *cell;
    if (stops_of(air, map))
        return false;
    uint8_t columns = reach(x, (map_axis)map + X, grounded ? GROUND_REACH : AIR_REACH);
    uint8_t most = reach(y, (map_axis)map + Y, AIR_REACH), needed = cell_count(y), rows = 0;
    if (most < needed || (grounded && most == needed))
        return false;
    ptrdiff_t step = IS_BACKWARD(y) ? -map->columns : map->columns;
    uint8_t (*skip)(uint8_t, const plat_tile *) = IS_BACKWARD(x) ? skip_left : skip_right;

    /* The body's own rows set the width. Those beyond count if they are as wide. */
    for (;; cell += step) {
        if (*cell != air)
            return false;
        columns -= skip(columns, cell);
        if (++rows == needed)
            break;
    }
    if (columns < cell_count(x))
        return false;
    uint8_t positions = positions_in(columns, x);
    if (grounded) {
        cell += step;
        if (!(stops_of(*cell, map) & PLAT_DOWN))
            return false;
        uint8_t over_floor = (uint8_t)((uint8_t)(columns - skip(columns, cell)) * TILE - 1);
        positions = PLAT_MIN(positions, over_floor);
        rows = 0;
    } else {
        while (rows != most && *(cell += step) == air && !skip(columns, cell))
            rows++;
        rows = positions_in(rows, y);
        if (!rows)
            return false;
    }
    fence(rows, y);
    fence(positions, x);
    return true;
}

/* Whether a move ends within the lease. */
static bool fits(uint8_t pixels, body_axis at)
{
    at += AT(box.x);
    pixels += *at;
    at += HOP(box.x, FENCE) + 1;
    pixels -= *at--;
    return pixels < *at;
}

static void halt(body_axis at)
{
    *at++ = 0;
    *at = 0;
    at += HOP(vx, sub_x) - 1;
    *at++ = 0;
    *at = 0;
}

/* How far the downward speed is below the top fall. */
static uint16_t headroom(const uint8_t *at_vy, int16_t vy)
{
    int16_t most = READ(at_vy + HOP(vy, max_fall));
    return vy < most ? (uint16_t)((uint16_t)most - (uint16_t)vy) : 0;
}

/* No more than the gravity. */
static uint16_t at_most(const uint8_t *at_vy, uint16_t gain)
{
    uint16_t most = (uint16_t)READ(at_vy + HOP(vy, gravity));
    return gain < most ? gain : most;
}

static void fall(body_axis at)
{
    at += AT(vy);
    uint16_t gain = headroom(at, WORD(at));
    add(&WORD(at), (int16_t)at_most(at, gain));
}

static void settle(plat_body *body, uint8_t contacts, uint8_t hits)
{
    body->contacts = contacts;
    body->hits = hits;
    if (hits & SIDEWAYS)
        halt(AXIS(body, X));
    if (hits & UPRIGHT)
        halt(AXIS(body, Y));
    if (!(contacts & PLAT_CONTACT_GROUND))
        fall(AXIS(body, X));
}

/* The directions in which a new lease does not yet say what the body touches. */
static uint8_t faces_in_doubt(uint8_t ground, body_axis x)
{
    uint8_t faces = fits(0, x) ? 0 : SIDEWAYS;
    return ground || fits(0, x + Y) ? faces : faces | UPRIGHT;
}

static void resolve(plat_body *body, const plat_map *map)
{
    LOOKS(body) = 0;
    /* A hit on the axis that moves last is still a contact. One on the first may have slid clear.
     */
    uint8_t hits, contacts;
    if (body->y_first) {
        hits = travel(body, map, Y);
        contacts = travel(body, map, X);
    } else {
        hits = travel(body, map, X);
        contacts = travel(body, map, Y);
    }
    uint8_t faces = (uint8_t)((uint8_t)(hits | contacts) >> 4 | hits);
    contacts &= PLAT_SOLID;
    if (!IS_INSIDE(body)) {
        uint8_t outside = cross_edges(AXIS(body, X), (map_axis)map + X);
        outside |= cross_edges(AXIS(body, Y), (map_axis)map + Y);
        contacts |= outside & PLAT_CONTACT_OUT;
        IS_INSIDE(body) = (int8_t)!outside;
    }

    AXIS(body, X)[AT(FENCE)] = 0;
    uint8_t ground = (contacts | (faces & body->contacts)) & PLAT_CONTACT_GROUND;
    /* A busy step goes without a lease, to stay short. */
    bool quiet =
        !((hits | contacts) & (SIDEWAYS | PLAT_UP)) && LOOKS(body) <= (faces == ground || !faces);
    if (quiet && IS_INSIDE(body) && grant(body, map, ground)) {
        body->lease.stamp = map->stamp;
        contacts |= ground;
        faces &= faces_in_doubt(ground, AXIS(body, X));
    }
    if (faces & SIDEWAYS && body->vx)
        contacts |= look(body, map, X) & faces & SIDEWAYS;
    if (faces & UPRIGHT)
        contacts |= look(body, map, Y) & faces & UPRIGHT;
    settle(body, contacts, (hits | contacts) & PLAT_SOLID);
}

/* Voids the lease if the map has changed. */
static void check_stamp(body_axis at, plat_stamp stamp)
{
    at += AT(lease.stamp);
    uint8_t low = *at++;
    if (low != (uint8_t)stamp || *at != (uint8_t)(stamp >> 8))
        at[HOP(lease.stamp, FENCE) - 1] = 0;
}

/* Finishes the step, and returns true, if the lease is on the ground and the body is not rising. */
static bool stroll(body_axis at)
{
    if (at[AT(FENCE) + Y])
        return false;
    at += AT(vy) + 1;
    if (*at & 128)
        return false;
    *at-- = 0;
    *at = 0;
    at += HOP(vy, sub_y);
    *at++ = 0;
    *at = 0;
    at += HOP(sub_y, contacts) - 1;
    *at = PLAT_CONTACT_GROUND;
    at += HOP(contacts, hits);
    *at = PLAT_DOWN;
    return true;
}

/* Each of these returns whether the lease covered the step, and if not leaves its move behind. */
static bool walk(body_axis x)
{
    uint8_t dx = advance(x);
    if (fits(dx, x) && stroll(x)) {
        slide(dx, x);
        return true;
    }
    x[AT(MOVE)] = dx;
    return false;
}

static bool fly(body_axis y)
{
    uint8_t dy = advance(y);
    y[AT(MOVE)] = dy;
    if (!fits(dy, y))
        return false;
    body_axis x = y - Y;
    if (!fits(x[AT(MOVE)], x))
        return false;
    slide(dy, y);
    slide(x[AT(MOVE)], x);
    x[AT(contacts)] = x[AT(hits)] = 0;
    fall(x);
    return true;
}

void plat_body_step(plat_body *body, const plat_map *map)
{
    check_stamp(AXIS(body, X), map->stamp);
    if (!walk(AXIS(body, X)) && !fly(AXIS(body, Y)))
        resolve(body, map);
}

#ifdef __SDCC
#pragma restore
#endif

#endif
