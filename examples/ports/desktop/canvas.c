#include "canvas.h"

#include "font.h"
#include "render.h"

#include <platcore/backend/fb96.h>

#include <stdio.h>
#include <stdlib.h>

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

plat_pixel canvas_colour(uint32_t rgb, uint8_t alpha)
{
    return (plat_pixel){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, alpha};
}

plat_pixel canvas_video_colour(uint16_t colour)
{
    return canvas_colour(video_colour_to_rgb(colour), 255);
}

void canvas_resize(plat_picture *canvas, const plat_rect *area)
{
    if (area->width != canvas->area.width || area->height != canvas->area.height) {
        free(canvas->pixels);
        canvas->pixels = allocate((size_t)area->width * (size_t)area->height, sizeof(plat_pixel));
    }
    canvas->area = *area;
}

void canvas_outline(const plat_picture *canvas, const plat_rect *box, int thickness,
                    plat_pixel colour)
{
    plat_coord inner = box->height - 2 * thickness, y = box->y + thickness;
    const plat_rect sides[] = {{box->x, box->y, box->width, thickness},
                               {box->x, y + inner, box->width, thickness},
                               {box->x, y, thickness, inner},
                               {box->x + box->width - thickness, y, thickness, inner}};
    for (int i = 0; i < (inner > 0 ? 4 : 2); i++)
        plat_picture_fill(canvas, &sides[i], colour);
}

void canvas_text(const plat_picture *canvas, int x, int y, int scale, const char *text,
                 plat_pixel colour)
{
    for (; *text; text++, x += CANVAS_CHAR_WIDTH * scale)
        for (int v = 0; v < FONT_HEIGHT; v++)
            for (int u = 0; u < FONT_WIDTH; u++)
                if (font_pixel(*text, u, v))
                    plat_picture_fill(
                        canvas, &(plat_rect){x + u * scale, y + v * scale, scale, scale}, colour);
}

static int64_t larger(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

void canvas_stretch(const plat_picture *canvas, const plat_rect *box, const plat_picture *source)
{
    const plat_rect *area = &canvas->area;
    int64_t left = (int64_t)box->x - area->x, top = (int64_t)box->y - area->y;
    for (int64_t y = larger(top, 0); y < top + box->height && y < area->height; y++) {
        int64_t v = (y - top) * source->area.height / box->height;
        const plat_pixel *from = source->pixels + v * source->area.width;
        plat_pixel *to = canvas->pixels + y * area->width;
        for (int64_t x = larger(left, 0); x < left + box->width && x < area->width; x++) {
            bool same = source->area.width == box->width;
            plat_pixel pixel = from[same ? x - left : (x - left) * source->area.width / box->width];
            if (pixel.alpha)
                to[x] = pixel;
        }
    }
}

void canvas_from_lcd(plat_picture *canvas, const uint8_t *lcd)
{
    canvas_resize(canvas, &(plat_rect){0, 0, PLAT_FB96_WIDTH, PLAT_FB96_HEIGHT});
    for (int i = 0; i < PLAT_FB96_WIDTH * PLAT_FB96_HEIGHT; i++)
        canvas->pixels[i] = canvas_colour(lcd[i / 8] << i % 8 & 0x80 ? 0x202C24 : 0xB4C4A4, 255);
}
