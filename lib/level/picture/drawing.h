/* What draw.c and draw_entity.c share while they turn a layer into sprites. */
#ifndef PLAT_LEVEL_PICTURE_DRAWING_H
#define PLAT_LEVEL_PICTURE_DRAWING_H

#include "common/sprites.h"

typedef struct plat_drawing {
    const plat_level *level;
    const plat_layer *layer;
    const plat_draw_options *options;
    const plat_rect *area; /* What is wanted, in the map's pixels. */
    plat_exact_box wanted; /* The same in the layer's, which differ if it is scaled. */
} plat_drawing;

/* Gives a sprite this box as its target, and draws it if it may be in the area. */
void plat_show_sprite(const plat_drawing *to, plat_sprite *sprite, plat_exact_box box);

void plat_draw_entity(const plat_drawing *to, const plat_level_object *object);

#endif
