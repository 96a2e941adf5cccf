#include "picture/drawing.h"

#include "common/number.h"

/* In a scaled layer both edges are rounded, so that no gap opens between neighbours. */
static void place(double start, double size, double scale, plat_coord *at, plat_coord *length)
{
    *at = plat_round_coord(start * scale);
    *length = plat_round_coord(scale == 1 ? size : (start + size) * scale - *at);
}

void plat_show_sprite(const plat_drawing *to, plat_sprite *sprite, plat_exact_box box)
{
    plat_rect *target = &sprite->target;
    place(box.x, box.width, to->layer->scale, &target->x, &target->width);
    place(box.y, box.height, to->layer->scale, &target->y, &target->height);
    if (sprite->rotation != 0 || plat_rect_overlaps(target, to->area))
        to->options->hook(to->options->user, sprite);
}
