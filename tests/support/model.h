/* What movement means, written to be obviously right: every pixel, one at a time, no caches.
 * It shares no code with the library, and reads only the public fields of maps and bodies. */
#ifndef TESTS_SUPPORT_MODEL_H
#define TESTS_SUPPORT_MODEL_H

#include <platcore/body.h>

typedef struct model_solid {
    plat_rect box;
    bool one_way;
    plat_layers layers;
} model_solid;

enum { MODEL_TOUCHES = 255 };

typedef struct model {
    const plat_map *map;
    const model_solid *solids; /* Leave out the body that is moving. */
    int solid_count;
    plat_layers passes; /* Of the body that is asking. A step or a shift takes its own body's. */
    /* Likewise. With PLAT_GRAVITY_UP the model sees the world upside down, so only a step or a
     * shift, which turn the body over to match, may set that. */
    int gravity_direction;
    /* The cells with traits that the last step touched, and which of their traits counted. */
    plat_touch touches[MODEL_TOUCHES];
    plat_traits touched_traits[MODEL_TOUCHES];
    int touch_count;
} model;

/* What is at one pixel. */
typedef struct model_pixel {
    plat_tile tile;
    plat_tile_type type; /* Air if it is passed through. */
    int column, row;     /* After wrapping. */
    int x, y;            /* Within the cell. */
    bool in_map, in_shape, in_picture;
} model_pixel;

model_pixel model_pixel_at(const model *m, int x, int y);

plat_rect model_moved(plat_rect box, int direction, int pixels);

/* The pixels that a box gains by moving one pixel. */
plat_rect model_gained(plat_rect box, int direction);

/* Whether a pixel belongs to a solid tile or the picture. */
bool model_pixel_is_solid(const model *m, int x, int y);

/* Whether a box has such a pixel, and whether it has one of a moving solid. */
bool model_in_terrain(const model *m, plat_rect box);
bool model_in_solid(const model *m, plat_rect box);

/* Whether a box is stopped from going one pixel straight in a direction. */
bool model_stops(const model *m, plat_rect box, int direction);

/* Whether a moving solid stops it, and whether the tile at one of the pixels that it gains does. */
bool model_solid_stops(const model *m, plat_rect box, int direction);
bool model_tile_stops(const model *m, plat_rect box, int x, int y, int direction);

/* These mean what plat_body_step(), plat_body_shift() and plat_body_blow() do. */
void model_step(model *m, plat_body *body);
int model_shift(model *m, plat_body *body, int dx, int dy);
int model_blow(model *m, plat_body *body, int wind_x, int wind_y);

/* Whether a body can go one pixel in a direction, by stepping up or slipping aside if it must. */
bool model_can_go(const model *m, const plat_body *body, int direction);

/* Turns a body's place and motion into their mirror image, top to bottom of a map. */
void model_turn_over(const plat_map *map, plat_body *body);

/* Whether the bottom row of a box has a pixel of a one-way shape. */
bool model_feet_in_ramp(const model *m, plat_rect box);

/* The traits that count at a pixel. */
plat_traits model_traits_at(const model *m, int x, int y);

/* Whether two bodies agree in every public field. */
bool bodies_are_equal(const plat_body *a, const plat_body *b);

#endif
