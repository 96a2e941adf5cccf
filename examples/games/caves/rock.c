#include "rock.h"

/* A block's form is the set of sides and corners where it meets air, or else one of the slopes. */
enum { FIRST_SLOPE = 256, FORMS = FIRST_SLOPE + 4, FAR = 99, LAST = CAVE_TILE - 1 };

/* In the order of the bits. */
static const struct {
    int8_t dx, dy;
    uint8_t sides; /* A corner counts only when these are rock. */
} around[8] = {{-1, 0, 0},
               {1, 0, 0},
               {0, -1, 0},
               {0, 1, 0},
               {-1, -1, PLAT_UP | PLAT_LEFT},
               {1, -1, PLAT_UP | PLAT_RIGHT},
               {-1, 1, PLAT_DOWN | PLAT_LEFT},
               {1, 1, PLAT_DOWN | PLAT_RIGHT}};

static uint8_t first_block[FORMS];

static int least(int a, int b)
{
    return a < b ? a : b;
}

static bool can_occur(int form)
{
    for (int i = 0; i < 8; i++)
        if (form >> i & 1 && form & around[i].sides)
            return false;
    return true;
}

/* Pixels from a pixel to the air, across and then up or down. Measured so, the depths of
 * neighbouring blocks meet without a seam, under a slope too. */
static int depth_in(int form, int x, int y, bool only_from_above)
{
    if (form >= FIRST_SLOPE) {
        int slope = CAVE_RISE + form - FIRST_SLOPE;
        int across = slope == CAVE_RISE || slope == CAVE_ROOF_RIGHT ? x : LAST - x;
        if (slope == CAVE_RISE || slope == CAVE_FALL)
            return across + y + 1 - LAST;
        return only_from_above ? FAR : across - y + 1;
    }
    int depth = FAR;
    for (int i = 0; i < 8; i++) {
        if (!(form >> i & 1) || (only_from_above && around[i].dy >= 0))
            continue;
        int across = around[i].dx < 0 ? x + 1 : around[i].dx * (CAVE_TILE - x);
        int down = around[i].dy < 0 ? y + 1 : around[i].dy * (CAVE_TILE - y);
        depth = least(depth, across + down);
    }
    return depth;
}

/* The same, with the corners between two open sides worn round. */
static int worn_depth_in(int form, int x, int y)
{
    int across = form & (PLAT_LEFT | PLAT_RIGHT), down = form & (PLAT_UP | PLAT_DOWN);
    int depth = depth_in(form, x, y, false);
    if (form >= FIRST_SLOPE || !across || !down)
        return depth;
    return least(depth, depth_in(across, x, y, false) + depth_in(down, x, y, false) -
                            (y < CAVE_TILE / 2 ? 3 : 5));
}

/* Moss grows on top, and the stones sink into darkness away from the air. */
static char paint(int form, int half, int x, int y)
{
    static const char moss_depths[] = "67887667776689986677876667898766";
    int stone = art_stones[y][half * CAVE_TILE + x] - '0';
    int depth = worn_depth_in(form, x, y), from_top = depth_in(form, x, y, true);
    int moss = moss_depths[half * CAVE_TILE + x] - '0' - from_top;

    depth -= stone == 0 && moss < 0;
    if (depth <= 1)
        return depth == 1 ? '1' : '.';
    if (moss >= 0)
        return "17889999"[from_top == 2 ? 7 : least(moss, 3)];
    int shade = stone + 2 - (depth > 8) - (depth > 12) - (depth > 15);
    return (char)('0' + (shade < 1 ? 1 : shade));
}

void rock_load(const video *screen)
{
    int block = ART_PROPS;
    for (int form = 0; form < FORMS; form++) {
        if (form < FIRST_SLOPE && !can_occur(form))
            continue;
        first_block[form] = (uint8_t)block;
        for (int half = 0; half < 2; half++, block++) {
            char pixels[CAVE_TILE * CAVE_TILE];
            for (int i = 0; i < CAVE_TILE * CAVE_TILE; i++)
                pixels[i] = paint(form, half, i % CAVE_TILE, i / CAVE_TILE);
            video_load_tiles(screen->tiles + 4 * block * VIDEO_TILE_WORDS, pixels, CAVE_TILE,
                             CAVE_TILE);
        }
    }
}

static int form_of(const cave *c, int column, int row)
{
    int form = 0;
    for (int i = 0; i < 8; i++) {
        int x = column + around[i].dx, y = row + around[i].dy;
        if (!(form & around[i].sides) && !cave_is_rock(c, x, y) &&
            !cave_is_slope(c->cells[y * CAVE_SIZE + x]))
            form |= 1 << i;
    }
    return form;
}

static plat_tile growth(const cave *c, int column, int row)
{
    static const uint8_t on_floor[16] = {1, 1, 1, 1, 2, 2, 3, 4},
                         on_roof[16] = {1, 1, 1, 1, 2, 2, 2};
    uint32_t luck = cave_noise(0, column, row) % 16;
    if (on_floor[luck] && cave_is_rock(c, column, row + 1))
        return (plat_tile)(ART_ON_FLOOR + on_floor[luck] - 1);
    if (on_roof[luck] && cave_is_rock(c, column, row - 1))
        return (plat_tile)(ART_ON_ROOF + on_roof[luck] - 1);
    return ART_NOTHING;
}

plat_tile rock_block(const cave *c, int column, int row)
{
    static const uint8_t props[CAVE_TYPE_COUNT] = {
        [CAVE_PLANK] = ART_PLANK,         [CAVE_LADDER] = ART_LADDER,
        [CAVE_SPIKES] = ART_SPIKES,       [CAVE_MUSHROOM] = ART_MUSHROOM,
        [CAVE_SIGN_LEFT] = ART_SIGN_LEFT, [CAVE_SIGN_RIGHT] = ART_SIGN_RIGHT};
    plat_tile tile = c->cells[row * CAVE_SIZE + column];
    int half = (column + row) & 1;
    if (cave_is_rock(c, column, row))
        return (plat_tile)(first_block[form_of(c, column, row)] + half);
    if (cave_is_slope(tile))
        return (plat_tile)(first_block[FIRST_SLOPE + tile - CAVE_RISE] + half);
    return props[tile] ? props[tile] : growth(c, column, row);
}
