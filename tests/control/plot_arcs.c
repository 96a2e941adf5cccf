/* Draws the pictures of docs/feel.md: a dot for the hero's feet on every frame of some jumps.
 *
 *     plot-arcs docs/images
 */
#include <platcore/control.h>
#include <platcore/level_picture.h>

#include <stdio.h>
#include <stdlib.h>

enum { COLUMNS = 38, DRAWN_TILE = 24, GROUND = 6, RUN_UP_COLUMNS = 400, HELD = 999 };
enum { RIGHT = PLAT_BUTTON_RIGHT, UP = PLAT_BUTTON_UP };

typedef struct trip {
    int column;       /* Where the dots begin. */
    plat_buttons way; /* Held throughout. */
    int run_up, held; /* Frames before the press of jump, and of it. */
} trip;

typedef struct panel {
    const char *preset;
    int16_t tile;
    int rows;
    trip trips[4];
} panel;

typedef struct plot {
    const char *name;
    panel panels[3];
} plot;

/* clang-format off */
#define JUMPS {{2, RIGHT, 40, 3}, {8, RIGHT, 40, 8}, {15, RIGHT, 40, HELD}, \
               {24, RIGHT | PLAT_BUTTON_RUN, 80, HELD}}

static const plot plots[] = {
    {"modern", {{"modern", 8, 5, JUMPS}, {"modern", 16, 5, JUMPS}, {"modern", 128, 5, JUMPS}}},
    {"presets", {{"plain", 8, 5, JUMPS}, {"dsi", 8, 5, JUMPS}, {"calc", 8, 5, JUMPS}}},
    {"plumber", {{"plumber", 16, 6, JUMPS}}},
    {"climber", {{"climber", 8, 4, JUMPS}}},
    {"blaster", {{"blaster", 16, 4, JUMPS}}},
    {"explorer", {{"explorer", 16, 4, JUMPS}}},
    {"speedster", {{"speedster", 16, 7, {{1, RIGHT, 0, 3}, {5, RIGHT, 0, 8}, {10, RIGHT, 0, HELD},
                                         {16, RIGHT, 150, HELD}}}}},
    {"flipper", {{"flipper", 8, 6, {{2, 0, 0, 1}, {8, RIGHT, 0, 1}, {15, RIGHT, 40, 1},
                                    {28, PLAT_BUTTON_LEFT, 40, 1}}}}},
    {"overhead", {{"overhead", 16, 5, {{2, UP, 0, 0}, {8, UP | RIGHT, 0, 0}, {15, RIGHT, 0, 0},
                                       {28, UP | PLAT_BUTTON_LEFT, 0, 0}}}}},
};
/* clang-format on */

static const plat_pixel paper = {244, 241, 232, 255}, grid = {0, 0, 0, 22},
                        ground = {62, 70, 96, 255};
static const plat_pixel inks[] = {
    {220, 30, 110, 255}, {230, 130, 20, 255}, {30, 150, 90, 255}, {30, 110, 220, 255}};

static int height_of(const panel *drawn)
{
    return drawn->preset ? drawn->rows * DRAWN_TILE + GROUND : 0;
}

static void draw_grid(const plat_picture *picture, const panel *drawn, int top)
{
    plat_coord width = COLUMNS * DRAWN_TILE, height = drawn->rows * DRAWN_TILE;
    for (int column = 0; column < COLUMNS; column++)
        plat_picture_fill(picture, &(plat_rect){column * DRAWN_TILE, top, 1, height}, grid);
    for (int row = 0; row < drawn->rows; row++)
        plat_picture_fill(picture, &(plat_rect){0, top + row * DRAWN_TILE, width, 1}, grid);
    plat_picture_fill(picture, &(plat_rect){0, top + height, width, GROUND}, ground);
}

/* A trip ends where it lands, or without a jump after 40 frames. */
static void draw_trip(const plat_picture *picture, const panel *drawn, int top, int number)
{
    static const plat_tile air[2 * RUN_UP_COLUMNS * 8];
    const trip *how = &drawn->trips[number];
    int16_t tile = drawn->tile;
    plat_map map;
    plat_body hero;
    plat_feel feel;
    plat_control control;
    plat_map_def def = {.const_cells = air, .columns = 2 * RUN_UP_COLUMNS, .rows = drawn->rows};
    def.tile_width = def.tile_height = tile;
    if (plat_map_init(&map, &def) || plat_feel_preset(&feel, drawn->preset, tile) ||
        plat_body_init(&hero, &(plat_rect){RUN_UP_COLUMNS * tile, map.height - 1, 1, 1}) ||
        plat_control_init(&control, &hero, &feel))
        abort();
    for (int frame = 0; frame < how->run_up; frame++)
        plat_control_step(&control, &hero, &map, how->way);
    plat_coord from = hero.box.x;
    for (int frame = 0; how->held ? !(control.events & PLAT_EVENT_LANDED) : frame < 40; frame++) {
        plat_control_step(&control, &hero, &map,
                          how->way | (frame < how->held ? PLAT_BUTTON_JUMP : 0));
        plat_rect dot = {how->column * DRAWN_TILE + (hero.box.x - from) * DRAWN_TILE / tile - 1,
                         top + (hero.box.y + 1) * DRAWN_TILE / tile - 3, 3, 3};
        plat_picture_fill(picture, &dot, inks[number]);
    }
}

static bool draw_plot(const plot *drawn, const char *folder, plat_level_error *error)
{
    const panel *panels = drawn->panels;
    plat_picture picture;
    plat_rect area = {0, 0, COLUMNS * DRAWN_TILE,
                      height_of(&panels[0]) + height_of(&panels[1]) + height_of(&panels[2])};
    if (!plat_picture_init(&picture, &area, error))
        return false;
    plat_picture_fill(&picture, &area, paper);
    for (int i = 0, top = 0; i < 3 && panels[i].preset; top += height_of(&panels[i++])) {
        draw_grid(&picture, &panels[i], top);
        for (int number = 0; number < 4; number++)
            draw_trip(&picture, &panels[i], top, number);
    }
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/feel-%s.png", folder, drawn->name);
    bool saved = plat_picture_save(&picture, path, error);
    free(picture.pixels);
    return saved;
}

int main(int argc, char **argv)
{
    plat_level_error error;
    if (argc != 2) {
        fprintf(stderr, "usage: plot-arcs FOLDER\n");
        return 2;
    }
    for (size_t i = 0; i < sizeof plots / sizeof *plots; i++) {
        if (!draw_plot(&plots[i], argv[1], &error)) {
            fprintf(stderr, "%s\n", error.text);
            return 1;
        }
    }
    return 0;
}
