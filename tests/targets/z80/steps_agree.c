/* A bare program that compares the port's body step with the library's, over random maps, sizes,
 * speeds, edges and edits. Its status is 0 when they agree. */
#include <platcore/body.h>
#include <string.h>

/* The library's own, compiled under this name. */
void portable_step(plat_body *body, const plat_map *map);

enum { MAPS = 600, STEPS = 120, CELLS = 400 };

static const plat_tile_type types[] = {
    {.stops = 0},       {.stops = PLAT_SOLID}, {.stops = PLAT_ONE_WAY}, {.stops = 0},
    {.stops = PLAT_UP}, {.stops = PLAT_LEFT},  {.stops = PLAT_RIGHT},
};
static plat_tile cells[CELLS];
static plat_map map;
static plat_body body, twin;

static uint16_t dice(void)
{
    static uint16_t state = 1;
    state ^= state << 7;
    state ^= state >> 9;
    state ^= state << 8;
    return state;
}

static bool one_in(uint8_t power_of_two)
{
    return (dice() >> 3 & (power_of_two - 1)) == 0;
}

static plat_tile any_tile(void)
{
    return one_in(4) ? dice() & 7 : 0;
}

static plat_speed any_speed(void)
{
    if (one_in(4))
        return (plat_speed)(((dice() & 7) - 4) * 128);
    return (plat_speed)(one_in(16) ? (int16_t)(dice() | 1) : (int16_t)dice() >> 5);
}

static bool make_map(void)
{
    plat_map_def def = {.cells = cells, .tile_width = 8, .tile_height = 8, .types = types};
    def.type_count = sizeof types / sizeof *types;
    def.columns = (plat_coord)(1 + dice() % (one_in(4) ? 100 : 16));
    def.rows = (plat_coord)(1 + dice() % (CELLS / def.columns));
    uint8_t open = (uint8_t)dice();
    def.edges.left = open & 1;
    def.edges.right = open >> 1 & 1;
    def.edges.top = open >> 2 & 1;
    def.edges.bottom = open >> 3 & 1;
    for (int i = 0; i < def.columns * def.rows; i++)
        cells[i] = any_tile();
    return plat_map_init(&map, &def) == PLAT_OK;
}

static plat_coord any_place(plat_coord extent)
{
    if (one_in(32))
        return one_in(2) ? -31990 : 31760;
    return (plat_coord)((int)(dice() % (extent + 40U)) - 30);
}

static bool spawn(void)
{
    plat_rect box;
    box.x = any_place(map.width);
    box.y = any_place(map.height);
    box.width = (plat_coord)(1 + dice() % (one_in(16) ? 224 : 17));
    box.height = (plat_coord)(1 + dice() % (one_in(16) ? 224 : 17));
    if (plat_body_init(&body, &box) != PLAT_OK)
        return false;
    body.y_first = one_in(2);
    body.gravity = (plat_speed)(dice() & (one_in(8) ? 0x7FFF : 127));
    body.max_fall = (plat_speed)(one_in(8) ? any_speed() : PLAT_SPEED(3));
    twin = body;
    return true;
}

static bool step_both(void)
{
    if (one_in(16))
        twin.vx = body.vx = any_speed();
    if (one_in(32))
        twin.vy = body.vy = any_speed();
    if (one_in(32))
        plat_map_set(&map, body.box.x >> 3, (body.box.y + body.box.height) >> 3, any_tile());
    plat_body_step(&body, &map);
    portable_step(&twin, &map);
    return memcmp(&body, &twin, offsetof(plat_body, zone)) == 0;
}

int main(void)
{
    for (int round = 0; round < MAPS; round++) {
        if (!make_map())
            return 2;
        for (int step = 0; step < STEPS; step++) {
            if ((step == 0 || one_in(64)) && !spawn())
                return 2;
            if (!step_both())
                return 1;
        }
    }
    return 0;
}
