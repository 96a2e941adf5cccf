#include "sketch.h"

#include "canvas.h"
#include "desktop.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { CAPTION = 2 * CANVAS_LINE_HEIGHT + 5, SKY = 0x202840, ROCK = 0x58A060, PLANK = 0xC08850 };

static plat_pixel pixels[WIDTH * (HEIGHT + CAPTION)];
static const plat_picture canvas = {pixels, {0, 0, WIDTH, HEIGHT + CAPTION}};
static char status[WIDTH / CANVAS_CHAR_WIDTH + 1];

static struct {
    const char *controls;
    void (*step)(plat_buttons buttons);
    void (*draw)(void);
} example;

void sketch_level(plat_map *map, plat_tile cells[ROWS * COLUMNS], const char *picture)
{
    static const char symbols[] = ".#=H/\\abAB";
    for (int i = 0; i < ROWS * COLUMNS; i++)
        cells[i] = (plat_tile)(strchr(symbols, picture[i]) - symbols);
    plat_map_init(map, &(plat_map_def){.cells = cells,
                                       .columns = COLUMNS,
                                       .rows = ROWS,
                                       .tile_width = TILE,
                                       .tile_height = TILE,
                                       .types = plat_standard_types,
                                       .type_count = PLAT_STANDARD_TYPE_COUNT});
}

void sketch_box(const plat_rect *box, uint32_t colour)
{
    plat_picture_fill(&canvas, box, canvas_colour(colour, 255));
}

void sketch_map(const plat_map *map)
{
    for (plat_coord y = 0; y < HEIGHT; y++)
        for (plat_coord x = 0; x < WIDTH; x++) {
            if (plat_map_solid_at(map, x, y))
                pixels[y * WIDTH + x] = canvas_colour(ROCK, 255);
            else if (y % TILE < 2 && plat_map_get(map, x / TILE, y / TILE) == PLAT_TILE_ONE_WAY)
                pixels[y * WIDTH + x] = canvas_colour(PLANK, 255);
        }
}

void sketch_sprite(const char *image, const plat_rect *part, plat_coord x, plat_coord y)
{
    static plat_picture sheet; /* No example has a second. */
    if (!sheet.pixels) {
        char path[4096];
        plat_level_error error;
        snprintf(path, sizeof path, "%s/%s", IDEAS_MAPS, image);
        if (!plat_picture_load(&sheet, &(plat_image){path, -1}, &error))
            desktop_fail("%s", error.text);
    }
    for (plat_coord row = 0; row < part->height; row++)
        for (plat_coord column = 0; column < part->width; column++)
            plat_picture_fill(&canvas, &(plat_rect){x + column, y + row, 1, 1},
                              sheet.pixels[(part->y + row) * sheet.area.width + part->x + column]);
}

void sketch_status(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(status, sizeof status, format, arguments);
    va_end(arguments);
}

static const game_sound *step(plat_buttons buttons)
{
    example.step(buttons);
    return NULL;
}

static const plat_picture *draw(void)
{
    sketch_box(&canvas.area, SKY);
    example.draw();
    sketch_box(&(plat_rect){0, HEIGHT, WIDTH, CAPTION}, 0x101420);
    canvas_text(&canvas, 3, HEIGHT + 3, 1, status, canvas_colour(WHITE, 255));
    canvas_text(&canvas, 3, HEIGHT + 3 + CANVAS_LINE_HEIGHT, 1, example.controls,
                canvas_colour(0x8890B0, 255));
    return &canvas;
}

int sketch_run(int argc, char **argv, const char *controls,
               void (*example_step)(plat_buttons buttons), void (*example_draw)(void))
{
    example.controls = controls;
    example.step = example_step;
    example.draw = example_draw;

    desktop_options options;
    desktop_parse(&options, &(desktop_command){.usage = "\n\n"}, argc, argv);
    desktop_app app = {.title = argv[0], .frames_per_second = 60, .step = step, .draw = draw};
    int result = desktop_run(&app, &options);
    puts(status);
    return result;
}
