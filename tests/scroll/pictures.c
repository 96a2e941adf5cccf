/* Draws the manual's pictures of a camera and of a ring, from the calculator's scrolling game. */
#include "ruins.h"

#include <platcore/level_picture.h>
#include <stdio.h>
#include <stdlib.h>

static const plat_pixel paper = {236, 238, 228, 255}, ink = {52, 60, 66, 255};
static const plat_pixel blue = {30, 110, 220, 255}, orange = {240, 130, 20, 255};
static const plat_pixel veil = {255, 255, 255, 170};

typedef struct canvas {
    plat_picture picture;
    int scale;
} canvas;

static void fill(const canvas *to, int x, int y, int width, int height, plat_pixel colour)
{
    int n = to->scale;
    plat_picture_fill(&to->picture, &(plat_rect){x * n, y * n, width * n, height * n}, colour);
}

static void outline(const canvas *to, int x, int y, int width, int height, plat_pixel colour)
{
    fill(to, x, y, width, 1, colour);
    fill(to, x, y + height - 1, width, 1, colour);
    fill(to, x, y, 1, height, colour);
    fill(to, x + width - 1, y, 1, height, colour);
}

static void stamp(const canvas *to, const uint8_t *rows, int x, int y)
{
    for (int i = 0; i < 64; i++) {
        if (rows[i / 8] & 0x80 >> i % 8)
            fill(to, x + i % 8, y + i / 8, 1, 1, ink);
    }
}

static void draw_camera(const canvas *to)
{
    for (int i = 0; i < RUINS_CELL_COUNT; i++)
        stamp(to, calc_sheet[ruins_cells[i]], i % RUINS_COLUMNS * 8, i / RUINS_COLUMNS * 8);
    for (const ruins_actor *actor = ruins.actors; actor < ruins.actors + RUINS_ACTORS; actor++)
        stamp(to, calc_sheet[actor->picture], actor->body.box.x, actor->body.box.y);
    const plat_rect *view = &ruins.camera.view, *zone = &ruins.camera.def.dead_zone;
    outline(to, view->x, view->y, view->width, view->height, blue);
    outline(to, view->x + zone->x, view->y + zone->y, zone->width, zone->height, orange);
}

/* The ring on the left, with the screen's place in it, and the screen on the right. */
static void draw_ring(const canvas *to)
{
    const plat_point *offset = &ruins.ring.scroll.offset;
    for (int cell = 0; cell < 13 * 9; cell++)
        stamp(to, ruins.ring.def.memory + 8 * cell, cell / 9 * 8, cell % 9 * 8);
    uint8_t screen[PLAT_FB96_BYTES];
    plat_fb96_ring_copy(&ruins.ring, screen);
    for (int i = 0; i < 104 * 72; i++) {
        int x = i % 104, y = i / 104, u = (offset->x + x) % 104, v = (offset->y + y) % 72;
        if (x >= 96 || y >= 64)
            fill(to, u, v, 1, 1, veil);
        else if (x == 0 || x == 95 || y == 0 || y == 63)
            fill(to, u, v, 1, 1, blue);
        if (x < 96 && y < 64 && screen[y * 12 + x / 8] & 0x80 >> x % 8)
            fill(to, 112 + x, 4 + y, 1, 1, ink);
    }
    fill(to, 104, 0, 8, 72, (plat_pixel){255, 255, 255, 255});
    outline(to, 112, 4, 96, 64, blue);
}

static void save(const char *path, void (*draw)(const canvas *), int width, int height, int scale)
{
    canvas to = {.scale = scale};
    plat_level_error error;
    bool done =
        plat_picture_init(&to.picture, &(plat_rect){0, 0, width * scale, height * scale}, &error);
    if (done) {
        fill(&to, 0, 0, width, height, paper);
        draw(&to);
        done = plat_picture_save(&to.picture, path, &error);
        free(to.picture.pixels);
    }
    if (!done) {
        fprintf(stderr, "%s\n", error.text);
        exit(2);
    }
}

int main(int argc, char **argv)
{
    static uint8_t ring_memory[PLAT_FB96_RING_BYTES];
    if (argc != 3 || !ruins_start(ring_memory)) {
        fputs("usage: scroll-pictures CAMERA.png RING.png\n", stderr);
        return 2;
    }
    ruins_draw();
    for (int frame = 0; frame < 60; frame++) {
        ruins_step(PLAT_BUTTON_RIGHT | (frame < 40 ? PLAT_BUTTON_UP : 0));
        ruins_draw();
    }
    save(argv[1], draw_camera, RUINS_COLUMNS * 8, RUINS_ROWS * 8, 2);
    save(argv[2], draw_ring, 208, 72, 3);
    return 0;
}
