/* A workload for arm-run: ten seconds of an ordinary game, and what it does between levels. The
 * level is the conformance check's, which has every standard tile, repeated to 128x128 cells. */
#include "conformance/maps.h"

#include <platcore/platcore.h>

int putchar(int character);

/* Gives arm-run a name for one use of a call that has others. */
#define MEASURED __attribute__((noinline))

enum { SIDE = 128, CELLS = SIDE * SIDE, FRAMES = 600, OBJECTS = 16, WALKERS = 64 };

static plat_tile cells[CELLS];
static plat_map map;
static plat_feel feel;
static plat_body hero;
static plat_control control;
static plat_wrapbg background;
static plat_fb96_ring ring;
static uint32_t memory[1 << 18];

static bool failed;

static void check(plat_status status)
{
    failed |= status != PLAT_OK;
}

static void print_number(size_t number)
{
    size_t power = 1;
    while (number / power >= 10)
        power *= 10;
    for (; power; power /= 10)
        putchar((int)('0' + number / power % 10));
}

static void print_size(const char *name, size_t bytes)
{
    while (*name)
        putchar(*name++);
    print_number(bytes);
    putchar('\n');
}

#define PRINT_SIZE(type) print_size("sizeof " #type " ", sizeof(type))

static void start_level(void)
{
    plat_rig_begin();
    for (int i = 0; i < CELLS; i++)
        cells[i] = plat_rig_cells[i / SIDE % RIG_ROWS * RIG_COLUMNS + i % RIG_COLUMNS];
    check(plat_map_init(&map, &(plat_map_def){.cells = cells,
                                              .columns = SIDE,
                                              .rows = SIDE,
                                              .tile_width = 8,
                                              .tile_height = 8,
                                              .types = plat_standard_types,
                                              .type_count = PLAT_STANDARD_TYPE_COUNT}));
    check(plat_feel_modern(&feel, 8));
    check(plat_body_init(&hero, &(plat_rect){264, 360, 6, 8}));
    check(plat_control_init(&control, &hero, &feel));
}

void wrapbg_frame(const plat_rect *view);
MEASURED void wrapbg_frame(const plat_rect *view)
{
    plat_wrapbg_update(&background, view);
}

void fb96_ring_frame(const plat_rect *view);
MEASURED void fb96_ring_frame(const plat_rect *view)
{
    plat_fb96_ring_update(&ring, &(plat_rect){view->x, view->y, 96, 64});
}

void control_frame(plat_buttons buttons);
MEASURED void control_frame(plat_buttons buttons)
{
    plat_control_step(&control, &hero, &map, buttons);
}

static void play(void)
{
    static uint16_t entries[PLAT_WRAPBG_ENTRIES];
    static uint8_t pixels[PLAT_FB96_RING_BYTES], sheet[8 * PLAT_STANDARD_TYPE_COUNT];
    plat_camera camera;
    plat_camera_def camera_def;
    plat_camera_defaults(&camera_def, 240, 160);
    camera_def.smoothing = 224;
    camera_def.look_ahead.x = 24;
    check(plat_camera_init(&camera, &map, &camera_def));
    check(plat_wrapbg_init(&background, &(plat_wrapbg_def){.map = &map, .memory = entries}));
    check(plat_fb96_ring_init(&ring, &(plat_fb96_ring_def){.memory = pixels,
                                                           .sheet = sheet,
                                                           .last = PLAT_STANDARD_TYPE_COUNT - 1,
                                                           .map = &map}));
    plat_camera_snap(&camera, &hero);
    plat_wrapbg_update(&background, &camera.view);
    plat_fb96_ring_update(&ring, &(plat_rect){camera.view.x, camera.view.y, 96, 64});

    for (int frame = 0; frame < FRAMES; frame++) {
        plat_point spot = {hero.box.x, hero.box.y};
        plat_buttons buttons = frame % 50 < 20 ? PLAT_BUTTON_JUMP : 0;
        control_frame(buttons | PLAT_BUTTON_RIGHT | PLAT_BUTTON_RUN);
        plat_map_cast_ray(&map, &spot, &(plat_point){64, frame % 64 - 32}, NULL);
        plat_camera_follow(&camera, &hero);
        plat_camera_to_screen(&camera, &hero.box, &spot);
        wrapbg_frame(&camera.view);
        fb96_ring_frame(&camera.view);
        plat_fb96_ring_xor(&ring, 1, frame % 88, 20);
        plat_body_hash(&hero, 0);
    }
}

/* Four platforms, a crate on each, and eight sensors. */
static void move_world(void)
{
    static plat_object objects[OBJECTS];
    static plat_world world;
    plat_pair pairs[OBJECTS];
    size_t count;
    check(plat_world_init(&world, &(plat_world_def){&map, objects, OBJECTS}));
    for (int i = 0; i < OBJECTS; i++) {
        static const plat_object_def kinds[] = {
            {.kind = PLAT_OBJECT_PLATFORM, .box = {32, 20, 24, 4}, .vx = 128, .patrol_frames = 20},
            {.kind = PLAT_OBJECT_CRATE, .box = {34, 12, 8, 8}, .layers = 1},
            {.kind = PLAT_OBJECT_SENSOR, .box = {44, 12, 8, 8}, .mask = 1},
            {.kind = PLAT_OBJECT_SENSOR, .box = {90, 0, 8, 8}, .mask = 1},
        };
        plat_object_def def = kinds[i % 4];
        def.box.x += i / 4 * 256;
        check(plat_world_add(&world, &def, NULL));
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        plat_world_step(&world);
        check(plat_world_pairs(&world, pairs, OBJECTS, &count));
    }
}

static void move_crowd(void)
{
    plat_crowd crowd;
    check(plat_crowd_init(&crowd, &(plat_crowd_def){WALKERS, memory, sizeof memory}));
    for (int i = 0; i < WALKERS; i++) {
        plat_body_place(&hero, 264 + i % 3 * 256 + i, 104 + i % 7 * 128 - 40);
        check(plat_body_push_out(&hero, &map, 32));
        check(plat_crowd_add(&crowd, &hero));
    }
    for (int frame = 0; frame < FRAMES; frame++) {
        for (int i = 0; i < WALKERS; i++)
            if (crowd.vx[i] == 0)
                crowd.vx[i] = (plat_speed)(crowd.hits[i] & PLAT_RIGHT ? -256 : 256);
        plat_crowd_step(&crowd, &map);
    }
}

static void find_route(void)
{
    plat_route route;
    check(plat_route_init(&route, &(plat_route_def){.map = &map,
                                                    .body = &hero,
                                                    .control = &control,
                                                    .goal = {1000, 1000, 8, 8},
                                                    .memory = memory,
                                                    .size = sizeof memory}));
    for (int frame = 0; frame < FRAMES; frame++)
        if (plat_route_search(&route, 100) != PLAT_ROUTE_SEARCHING)
            break;
}

static void unpack_level(void)
{
    static uint8_t bytes[PLAT_RLE_ROWS_BOUND(CELLS)];
    plat_rle_buffer packed = {bytes, sizeof bytes, 0};
    check(plat_rle_pack_rows(cells, SIDE, SIDE, memory, PLAT_RLE_ROWS_WORK(CELLS), &packed));
    check(plat_rle_unpack_rows(bytes, packed.size, SIDE, SIDE, cells));
    for (int i = 0; i < CELLS; i++)
        cells[i] &= 15;
    check(plat_rle_pack_nibble(cells, CELLS, &packed));
    check(plat_rle_unpack_nibble(bytes, packed.size, CELLS, cells));
}

int main(void)
{
    PRINT_SIZE(plat_map), PRINT_SIZE(plat_body), PRINT_SIZE(plat_control), PRINT_SIZE(plat_feel);
    PRINT_SIZE(plat_camera), PRINT_SIZE(plat_scroll), PRINT_SIZE(plat_wrapbg);
    PRINT_SIZE(plat_fb96), PRINT_SIZE(plat_fb96_ring), PRINT_SIZE(plat_world);
    PRINT_SIZE(plat_object), PRINT_SIZE(plat_crowd), PRINT_SIZE(plat_route);
    void (*const parts[])(void) = {play, move_world, move_crowd, find_route, unpack_level};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        start_level();
        parts[i]();
    }
    return failed;
}
