/* A Game Boy's view of a body that runs and jumps about a map, for an emulator to count what the
 * camera and scrolling cost. Coins are taken on the way. The program prints a hash of all that was
 * shown, which is the same on every target. Define SEED for another path.
 */
#include "../print_hash.h"

#include <platcore/camera.h>
#include <platcore/scroll.h>

#ifndef SEED
#define SEED 1
#endif

enum { COLUMNS = 90, ROWS = 40, RING = 32, SPRITES = 4, FRAMES = 1500 };

static plat_tile cells[COLUMNS * ROWS];
static plat_map map;
static plat_body hero;
static plat_camera camera;
static plat_scroll scroll;
static plat_point screen;
static uint16_t dice = SEED, shown;

static uint8_t roll(void)
{
    dice = (uint16_t)(dice * 5U + 0x3619U);
    return (uint8_t)(dice >> 8);
}

static void note(unsigned value)
{
    shown = (uint16_t)((unsigned)shown * 3U + value);
}

/* The hook only keeps its runs, so that it adds little to an update's cost. */
static plat_run runs[2 * RING], *next_run = runs;

static void keep_run(void *user, const plat_run *run)
{
    (void)user;
    *next_run++ = *run;
}

/* A sum, so that the order of the runs does not matter. */
static void note_runs(void)
{
    unsigned sum = 0;
    while (next_run != runs) {
        const plat_run *run = --next_run;
        unsigned place = run->row * (unsigned)RING + run->column;
        for (uint8_t i = 0; i < run->count; i++, place += run->vertical ? RING : 1)
            sum += run->tiles[i * run->stride] ^ place;
    }
    note(sum);
}

static const plat_map_def map_def = {
    .cells = cells, .columns = COLUMNS, .rows = ROWS, .tile_width = 8, .tile_height = 8};
static const plat_camera_def camera_def = {
    .width = 160, .height = 144, .dead_zone = {.x = 60, .y = 36, .width = 40, .height = 72}};
static const plat_scroll_def scroll_def = {
    .map = &map, .columns = RING, .rows = RING, .write = keep_run};

/* The profile has a line for each of these, with whatever the headers compile into the caller. */
#ifdef __mc68000__
#define MEASURED __attribute__((noipa)) static
#else
#define MEASURED static
#endif

#define SCROLL_UPDATE(name)                        \
    MEASURED void name(void)                       \
    {                                              \
        plat_scroll_update(&scroll, &camera.view); \
    }
SCROLL_UPDATE(scroll_whole_view)
SCROLL_UPDATE(scroll_nothing)
SCROLL_UPDATE(scroll_edge)
SCROLL_UPDATE(scroll_edit)

MEASURED void camera_frame(void)
{
    plat_camera_follow(&camera, &hero);
}

MEASURED bool to_screen(const plat_rect *box)
{
    return plat_camera_to_screen(&camera, box, &screen);
}

/* Whether a view whose sides are whole cells shows a line of cells that it did not. */
static bool meets_new_cells(plat_coord from, plat_coord to)
{
    return to >> 3 < from >> 3 || (to + 7) >> 3 > (from + 7) >> 3;
}

/* Moves at up to `top_speed` pixels a frame, and now and then picks another speed. */
static void wander(plat_coord *start, int *speed, int top_speed, int last)
{
    if (roll() < 6 || *start + *speed < 0 || *start + *speed > last)
        *speed = roll() % (2 * top_speed + 1) - top_speed;
    else
        *start = (plat_coord)(*start + *speed);
}

static void place_sprites(void)
{
    plat_rect box = {0, 0, 16, 16};
    for (int i = 0; i < SPRITES; i++) {
        box.x = (plat_coord)(hero.box.x / 2 + roll());
        box.y = (plat_coord)(hero.box.y / 2 + roll() / 2);
        note(to_screen(&box));
        note((unsigned)(screen.x + 2 * screen.y));
    }
}

int main(void)
{
    for (int i = 0; i < COLUMNS * ROWS; i++)
        cells[i] = roll() | 1;
    if (plat_map_init(&map, &map_def) || plat_camera_init(&camera, &map, &camera_def) ||
        plat_scroll_init(&scroll, &scroll_def))
        return 1;
    hero.box.x = 4 * COLUMNS;
    hero.box.y = 4 * ROWS;
    hero.box.width = 8;
    hero.box.height = 16;
    int vx = 0, vy = 0;
    for (unsigned frame = 0; frame < FRAMES; frame++) {
        const plat_coord x = camera.view.x, y = camera.view.y;
        wander(&hero.box.x, &vx, 2, map.width - hero.box.width);
        wander(&hero.box.y, &vy, 4, map.height - hero.box.height);
        camera_frame();
        place_sprites();
        const plat_coord column = hero.box.x >> 3, row = hero.box.y >> 3;
        if (frame == 0)
            scroll_whole_view();
        else if (meets_new_cells(x, camera.view.x) || meets_new_cells(y, camera.view.y))
            scroll_edge();
        else if (roll() < 8 && plat_map_get(&map, column, row) &&
                 plat_map_set(&map, column, row, 0) == PLAT_OK)
            scroll_edit();
        else
            scroll_nothing();
        note_runs();
        note((unsigned)(scroll.offset.x + 2 * scroll.offset.y));
    }
    print_hash(shown);
    return 0;
}
