#include "cave.h"

#include "pieces.h"

enum {
    GALLERIES = 7,
    GALLERY_ROWS = 18,
    HEADROOM = 4,      /* Over a landing. */
    MARGIN = 2,        /* Columns of rock at each side of the cave. */
    SHORTEST_WAY = 24, /* Columns from one ladder to the next, where there is room. */
    LONGEST_WAY = 64,
    LIFT_WIDTH = 2 * CAVE_TILE,
    LIFT_FRAMES = 128 /* The same for all, so that the whole cave repeats every 256 frames. */
};

static const plat_tile_type types[CAVE_TYPE_COUNT] = {
    [CAVE_ROCK] = {.stops = PLAT_SOLID},
    [CAVE_ORE] = {.stops = PLAT_SOLID},
    [CAVE_RISE] = {.stops = PLAT_SOLID, .shape = PLAT_SHAPE_FLOOR, .right = 1, .unit = 1},
    [CAVE_FALL] = {.stops = PLAT_SOLID, .shape = PLAT_SHAPE_FLOOR, .left = 1, .unit = 1},
    [CAVE_ROOF_LEFT] = {.stops = PLAT_SOLID, .shape = PLAT_SHAPE_CEILING, .left = 1, .unit = 1},
    [CAVE_ROOF_RIGHT] = {.stops = PLAT_SOLID, .shape = PLAT_SHAPE_CEILING, .right = 1, .unit = 1},
    [CAVE_PLANK] = {.stops = PLAT_ONE_WAY},
    [CAVE_LADDER] = {.traits = PLAT_TRAIT_LADDER},
    [CAVE_SPIKES] = {.traits = PLAT_TRAIT_HAZARD},
    [CAVE_MUSHROOM] = {.stops = PLAT_SOLID, .bounce = PLAT_SPEED(7.75)},
    [CAVE_EXIT] = {.traits = PLAT_TRAIT_EXIT},
    [CAVE_GEM] = {.traits = CAVE_PICKUP},
    [CAVE_BOMBS] = {.traits = CAVE_PICKUP},
};

/* Works along a gallery, leaving air behind it. */
typedef struct digger {
    cave *cave;
    uint32_t seed;
    int rolls;
    int top, bottom; /* The rows that this gallery may use. */
    int column, row; /* The next cell to dig, which stands on the floor. */
    int heading;     /* 1 for rightward, or -1. */
    int vault;       /* How many cells higher than it need be the roof is here. */
    int last_piece;
    plat_point way_on; /* The landing that will have the ladder down. */
    int way_on_rank;
} digger;

void cave_feel(plat_feel *feel)
{
    plat_feel_modern(feel, CAVE_TILE);
    plat_feel_set_jump(feel, 56, 20);
    feel->walk_speed = PLAT_SPEED(2);
    feel->run_speed = 0;
    feel->max_fall = PLAT_SPEED(6);
}

uint32_t cave_noise(uint32_t seed, int x, int y)
{
    uint32_t bits = seed * 0x9E3779B1U + (uint32_t)x * 0x85EBCA6BU + (uint32_t)y * 0xC2B2AE35U;
    bits = (bits ^ bits >> 16) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15) * 0x846CA68BU;
    return bits ^ bits >> 16;
}

bool cave_is_rock(const cave *c, int column, int row)
{
    if (column < 0 || column >= CAVE_SIZE || row < 0 || row >= CAVE_SIZE)
        return true;
    plat_tile tile = c->cells[row * CAVE_SIZE + column];
    return tile == CAVE_ROCK || tile == CAVE_ORE;
}

bool cave_is_slope(plat_tile tile)
{
    return tile >= CAVE_RISE && tile <= CAVE_ROOF_RIGHT;
}

plat_point cave_cell_centre(int column, int row)
{
    return (plat_point){column * CAVE_TILE + CAVE_TILE / 2, row * CAVE_TILE + CAVE_TILE / 2};
}

/* From 0 to `count - 1`. */
static int roll(digger *d, int count)
{
    return (int)((cave_noise(d->seed, d->rolls++, -1) >> 16) * (uint32_t)count >> 16);
}

static plat_tile *cell(const digger *d, int column, int row)
{
    return &d->cave->cells[row * CAVE_SIZE + column];
}

/* Ends a column: roughens the roof above its highest open cell, and moves on. */
static void finish_column(digger *d, int highest)
{
    if (roll(d, 2))
        d->vault += roll(d, 4) < d->vault ? -1 : 1;
    for (int row = highest - 1; row >= highest - d->vault && row >= d->top; row--)
        *cell(d, d->column, row) = CAVE_AIR;
    d->column += d->heading;
}

/* Three level cells, with room for a ladder in the middle. */
static void dig_landing(digger *d)
{
    for (int i = 0; i < 3; i++) {
        for (int up = 0; up < HEADROOM; up++)
            *cell(d, d->column, d->row - up) = CAVE_AIR;
        finish_column(d, d->row - HEADROOM + 1);
    }
}

/* A piece as it will lie in the cave. */
typedef struct placing {
    const char *const *rows;
    int width, height;
    bool reversed;
    int top;
} placing;

static char symbol_at(const placing *p, int x, int y)
{
    return p->rows[y][p->reversed ? p->width - 1 - x : x];
}

static int lowest_open(const placing *p, int x)
{
    int y = p->height - 1;
    while (symbol_at(p, x, y) == '#')
        y--;
    return y;
}

static int track_length(const placing *p, int y)
{
    int length = 0;
    for (int x = 0; x < p->width; x++)
        length += p->rows[y][x] == '-';
    return length;
}

/* Lays a piece against the digger, and returns whether it fits there with a landing after it. */
static bool place(const digger *d, int index, bool reversed, placing *p)
{
    *p = (placing){.rows = pieces[index], .reversed = reversed};
    while (p->rows[0][p->width])
        p->width++;
    for (; p->rows[p->height]; p->height++)
        if (track_length(p, p->height) && d->cave->lift_count == CAVE_MAX_LIFTS)
            return false;
    p->top = d->row - lowest_open(p, 0);

    int end = d->column + (p->width + 2) * d->heading;
    return end >= MARGIN && end < CAVE_SIZE - MARGIN && p->top >= d->top &&
           p->top + p->height - 1 <= d->bottom &&
           p->top + lowest_open(p, p->width - 1) - HEADROOM >= d->top;
}

static plat_tile tile_for(digger *d, char symbol)
{
    static const plat_tile walkers[] = {CAVE_BEETLE, CAVE_BEETLE, CAVE_SLIME, CAVE_AIR};
    switch (symbol) {
    case '#':
        return CAVE_ROCK;
    case '/':
        return CAVE_RISE;
    case '=':
        return CAVE_PLANK;
    case 'H':
        return CAVE_LADDER;
    case '^':
        return CAVE_SPIKES;
    case 'o':
        return CAVE_MUSHROOM;
    case '*':
        return CAVE_GEM;
    case 'B':
        return CAVE_BOMBS;
    case 'e':
        return walkers[roll(d, 4)];
    case 'b':
        return roll(d, 3) ? CAVE_BAT : CAVE_AIR;
    default:
        return CAVE_AIR;
    }
}

/* The track is in the middle of the piece. */
static void add_lift(digger *d, const placing *p, int y)
{
    int length = track_length(p, y);
    int left = d->heading > 0 ? d->column : d->column - p->width + 1;
    d->cave->lifts[d->cave->lift_count++] = (plat_object_def){
        .kind = PLAT_OBJECT_PLATFORM,
        .box = {(left + (p->width - length) / 2) * CAVE_TILE, (p->top + y) * CAVE_TILE, LIFT_WIDTH,
                8},
        .vx = (plat_speed)((length * CAVE_TILE - LIFT_WIDTH) * 256 / LIFT_FRAMES),
        .patrol_frames = LIFT_FRAMES,
        .one_way = true,
    };
}

static void dig_piece(digger *d, const placing *p)
{
    for (int y = 0; y < p->height; y++)
        if (track_length(p, y))
            add_lift(d, p, y);
    for (int x = 0; x < p->width; x++) {
        int highest = 0;
        for (int y = p->height - 1; y >= 0; y--) {
            *cell(d, d->column, p->top + y) = tile_for(d, symbol_at(p, x, y));
            if (symbol_at(p, x, y) != '#')
                highest = p->top + y;
        }
        finish_column(d, highest);
    }
    d->row = p->top + lowest_open(p, p->width - 1);
}

static bool dig_any_piece(digger *d)
{
    int first = roll(d, piece_count);
    for (int i = 0; i < 2 * piece_count; i++) {
        int index = (first + i / 2) % piece_count;
        placing p;
        if (index != d->last_piece && place(d, index, roll(d, 2), &p)) {
            dig_piece(d, &p);
            d->last_piece = index;
            return true;
        }
    }
    return false;
}

/* Digs from one side of a landing to the edge of the cave. */
static void dig_wing(digger *d, plat_point from, int heading)
{
    d->heading = heading;
    d->column = from.x + 2 * heading;
    d->row = from.y;
    while (dig_any_piece(d)) {
        plat_point landing = {d->column + heading, d->row};
        int distance = (landing.x - from.x) * heading;
        int rank = 1 + roll(d, 100) + (distance >= SHORTEST_WAY && distance <= LONGEST_WAY) * 100;
        if (rank > d->way_on_rank) {
            d->way_on = landing;
            d->way_on_rank = rank;
        }
        dig_landing(d);
    }
}

/* Digs a gallery both ways from a landing, and returns the landing that leads on. */
static plat_point dig_gallery(digger *d, plat_point arrival)
{
    d->heading = 1;
    d->column = arrival.x - 1;
    d->row = arrival.y;
    d->way_on_rank = 0;
    dig_landing(d);
    dig_wing(d, arrival, -1);
    dig_wing(d, arrival, 1);
    if (d->way_on.x < arrival.x)
        *cell(d, arrival.x - 1, arrival.y) = CAVE_SIGN_LEFT;
    else
        *cell(d, arrival.x + 1, arrival.y) = CAVE_SIGN_RIGHT;
    return d->way_on;
}

static void dig_shaft(const digger *d, plat_point from, int last_row)
{
    for (int row = from.y + 1; row <= last_row; row++) {
        *cell(d, from.x, row) = CAVE_LADDER;
        for (int column = from.x - 1; column <= from.x + 1; column += 2)
            if (cave_is_rock(d->cave, column, row))
                *cell(d, column, row) = row == from.y + 1 ? CAVE_PLANK : CAVE_AIR;
    }
}

/* Turns slopes to face the right way, rounds the roof's corners, and hides gems near the air. */
static void finish_cell(digger *d, int column, int row)
{
    const cave *c = d->cave;
    plat_tile *tile = cell(d, column, row);
    bool left = cave_is_rock(c, column - 1, row), right = cave_is_rock(c, column + 1, row);
    if (*tile == CAVE_RISE && left)
        *tile = CAVE_FALL;
    if (*tile == CAVE_AIR && left != right && cave_is_rock(c, column, row - 1) &&
        *cell(d, column, row + 1) == CAVE_AIR && roll(d, 5))
        *tile = left ? CAVE_ROOF_LEFT : CAVE_ROOF_RIGHT;
    if (*tile == CAVE_ROCK && cave_is_rock(c, column, row - 1) &&
        !cave_is_rock(c, column, row - 2) && !roll(d, 12))
        *tile = CAVE_ORE;
}

void cave_generate(cave *c, uint32_t seed)
{
    digger d = {.cave = c, .seed = seed};
    for (int i = 0; i < CAVE_SIZE * CAVE_SIZE; i++)
        c->cells[i] = CAVE_ROCK;
    c->lift_count = 0;

    plat_point at = {CAVE_SIZE / 4 + roll(&d, CAVE_SIZE / 2), 0};
    for (int gallery = 0; gallery < GALLERIES; gallery++) {
        d.top = 2 + gallery * GALLERY_ROWS;
        d.bottom = d.top + GALLERY_ROWS - 4;
        plat_point arrival = {at.x, d.bottom - 2 - roll(&d, 4)};
        plat_point way_on = dig_gallery(&d, arrival);
        if (gallery > 0)
            dig_shaft(&d, at, arrival.y);
        else
            c->start =
                (plat_rect){at.x * CAVE_TILE + (CAVE_TILE - HERO_WIDTH) / 2,
                            (arrival.y + 1) * CAVE_TILE - HERO_HEIGHT, HERO_WIDTH, HERO_HEIGHT};
        at = way_on;
    }
    *cell(&d, at.x, at.y) = CAVE_EXIT;
    c->exit = at;

    for (int row = 1; row < CAVE_SIZE - 1; row++)
        for (int column = 1; column < CAVE_SIZE - 1; column++)
            finish_cell(&d, column, row);

    plat_map_init(&c->map, &(plat_map_def){.cells = c->cells,
                                           .columns = CAVE_SIZE,
                                           .rows = CAVE_SIZE,
                                           .tile_width = CAVE_TILE,
                                           .tile_height = CAVE_TILE,
                                           .types = types,
                                           .type_count = CAVE_TYPE_COUNT});
}
