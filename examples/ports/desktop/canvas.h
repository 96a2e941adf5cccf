/* Drawing on a plat_picture. Positions are those of its `area`, and everything is clipped. */
#ifndef DESKTOP_CANVAS_H
#define DESKTOP_CANVAS_H

#include <platcore/level_picture.h>

/* The room that a character takes at scale 1, spacing included. */
enum { CANVAS_CHAR_WIDTH = 6, CANVAS_LINE_HEIGHT = 9 };

/* From 0xRRGGBB. */
plat_pixel canvas_colour(uint32_t rgb, uint8_t alpha);

/* From the 15 bits of video memory. */
plat_pixel canvas_video_colour(uint16_t colour);

/* Gives a picture, which may be all zero, this area and undefined pixels. Exits without memory. */
void canvas_resize(plat_picture *canvas, const plat_rect *area);

/* Draws the border of a box, inside it. */
void canvas_outline(const plat_picture *canvas, const plat_rect *box, int thickness,
                    plat_pixel colour);

void canvas_text(const plat_picture *canvas, int x, int y, int scale, const char *text,
                 plat_pixel colour);

/* Stretches all of `source` over a box, with no smoothing. See-through pixels are left out. */
void canvas_stretch(const plat_picture *canvas, const plat_rect *box, const plat_picture *source);

/* Makes `canvas` a picture of a calculator's screen, from its 768 bytes. */
void canvas_from_lcd(plat_picture *canvas, const uint8_t *lcd);

/* Like calloc(), but exits without memory. */
void *allocate(size_t count, size_t size);

#endif
