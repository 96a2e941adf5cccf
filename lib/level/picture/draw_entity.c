/* How an LDtk entity's picture is fitted to its box. Each way works on one axis at a time. */
#include "common/number.h"
#include "picture/drawing.h"

#include <math.h>

/* Along one axis: a stretch of the picture, and the stretch of the layer that it goes to. */
typedef struct span {
    double from, size;
    double to, length;
} span;

static void show(const plat_drawing *to, const plat_level_object *object, span x, span y)
{
    plat_sprite sprite = {.image = object->art->image,
                          .source = {plat_round_coord(x.from), plat_round_coord(y.from),
                                     plat_round_coord(x.size), plat_round_coord(y.size)},
                          .opacity = object->opacity};
    if (sprite.source.width > 0 && sprite.source.height > 0)
        plat_show_sprite(to, &sprite, (plat_exact_box){x.to, y.to, x.length, y.length});
}

/* The picture at this scale, with its pivot on the box's. */
static span scaled(span whole, double scale, double pivot, bool cut)
{
    double size = cut ? fmin(whole.size, whole.length / scale) : whole.size;
    return (span){whole.from + (whole.size - size) * pivot, size,
                  whole.to + (whole.length - size * scale) * pivot, size * scale};
}

/* The copy that begins `offset` pixels along. The last is cut short. */
static span copy_at(span whole, double offset)
{
    double size = fmin(whole.size, whole.length - offset);
    return (span){whole.from, size, whole.to + offset, size};
}

/* The copies from `*first` up to the result are those that reach into the wanted stretch. */
static int64_t wanted_copies(span whole, double start, double length, int64_t *first)
{
    *first = (int64_t)fmax(0, floor((start - whole.to) / whole.size));
    return (int64_t)ceil(fmin(whole.length, start + length - whole.to) / whole.size);
}

static void repeat(const plat_drawing *to, const plat_level_object *object, span x, span y)
{
    if (x.size < 1 || y.size < 1)
        return;
    int64_t left, right = wanted_copies(x, to->wanted.x, to->wanted.width, &left);
    int64_t top, bottom = wanted_copies(y, to->wanted.y, to->wanted.height, &top);
    for (int64_t row = top; row < bottom && left < right; row++)
        for (int64_t column = left; column < right; column++)
            show(to, object, copy_at(x, (double)column * x.size), copy_at(y, (double)row * y.size));
}

/* The near border, the middle or the far border. */
static span slice(span whole, double near, double far, int which)
{
    if (which == 0)
        return (span){whole.from, near, whole.to, near};
    if (which == 2)
        return (span){whole.from + whole.size - far, far, whole.to + whole.length - far, far};
    return (span){whole.from + near, whole.size - near - far, whole.to + near,
                  whole.length - near - far};
}

void plat_draw_entity(const plat_drawing *to, const plat_level_object *object)
{
    enum { TOP, RIGHT, BOTTOM, LEFT };
    const plat_entity_art *art = object->art;
    const span x = {art->source.x, art->source.width, object->x, object->width};
    const span y = {art->source.y, art->source.height, object->y, object->height};
    if (x.size < 1 || y.size < 1 || x.length <= 0 || y.length <= 0)
        return;
    if (art->fit == PLAT_FIT_STRETCH) {
        show(to, object, x, y);
    } else if (art->fit == PLAT_FIT_REPEAT) {
        repeat(to, object, x, y);
    } else if (art->fit == PLAT_FIT_NINE_SLICE) {
        for (int i = 0; i < 9; i++)
            repeat(to, object, slice(x, art->borders[LEFT], art->borders[RIGHT], i % 3),
                   slice(y, art->borders[TOP], art->borders[BOTTOM], i / 3));
    } else {
        double scale = 1;
        if (art->fit == PLAT_FIT_INSIDE || art->fit == PLAT_FIT_COVER)
            scale =
                (art->fit == PLAT_FIT_COVER ? fmax : fmin)(x.length / x.size, y.length / y.size);
        bool cut = art->fit == PLAT_FIT_COVER || art->fit == PLAT_FIT_CROPPED;
        show(to, object, scaled(x, scale, art->pivot.x, cut), scaled(y, scale, art->pivot.y, cut));
    }
}
