/* A window with boxes in it, so that each example can be about its one idea. */
#ifndef IDEAS_SKETCH_H
#define IDEAS_SKETCH_H

#include <platcore/platcore.h>

enum { COLUMNS = 32, ROWS = 12, TILE = 8, WIDTH = COLUMNS * TILE, HEIGHT = ROWS * TILE };

enum { WHITE = 0xF8F8F8, RED = 0xF86838, GOLD = 0xFFD048, BLUE = 0x4898F0, GREY = 0x586080 };

/* Makes a map of the standard tiles from ROWS lines of COLUMNS characters, as in a text level. */
void sketch_level(plat_map *map, plat_tile cells[ROWS * COLUMNS], const char *picture);

/* Steps 60 times a second and draws each picture, until the window closes. Returns an exit status.
 */
int sketch_run(int argc, char **argv, const char *controls,
               void (*example_step)(plat_buttons buttons), void (*example_draw)(void));

void sketch_map(const plat_map *map);

void sketch_box(const plat_rect *box, uint32_t colour);

/* Draws a part of a picture in maps/, with its top-left at `x`, `y`. */
void sketch_sprite(const char *image, const plat_rect *part, plat_coord x, plat_coord y);

/* Sets the line under the picture. The last one is printed at the end. */
void sketch_status(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
