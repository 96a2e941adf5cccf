/* Painting a level's layers from its tilesets. */
#include "common/error.h"
#include "common/number.h"
#include "common/sprites.h"
#include "picture/picture.h"

#include <math.h>
#include <stdlib.h>

typedef struct cached_image {
    plat_picture picture;
    char *fault; /* Why it could not be read. */
} cached_image;

struct plat_painter {
    const plat_level *level;
    uint32_t milliseconds;
    size_t pixels; /* In all the images that have been read. */
    cached_image images[];
};

typedef struct stroke {
    plat_painter *painter;
    const plat_picture *picture;
    const plat_layer *layer;
    const char *fault;
} stroke;

plat_painter *plat_painter_new(const plat_level *level)
{
    plat_painter *painter = calloc(1, sizeof *painter + level->image_count * sizeof(cached_image));
    if (painter)
        painter->level = level;
    return painter;
}

void plat_painter_free(plat_painter *painter)
{
    for (size_t i = 0; painter && i < painter->level->image_count; i++) {
        free(painter->images[i].picture.pixels);
        free(painter->images[i].fault);
    }
    free(painter);
}

void plat_painter_set_time(plat_painter *painter, uint32_t milliseconds)
{
    painter->milliseconds = milliseconds;
}

static void read_image(plat_painter *painter, cached_image *it, const plat_image *image)
{
    plat_level_error error;
    if (painter->pixels >= PLAT_PICTURE_MAX) {
        plat_level_fail(&error, image->path, 0,
                        "the level's pictures have more than the limit of %d pixels",
                        PLAT_PICTURE_MAX);
    } else if (plat_picture_load(&it->picture, image, &error)) {
        painter->pixels += plat_pixel_count(&it->picture);
        return;
    }
    plat_output fault = {0};
    plat_put(&fault, "%s", error.text);
    it->fault = plat_output_finish(&fault);
}

static const plat_picture *find_image(stroke *to, int image)
{
    cached_image *it = &to->painter->images[image];
    if (!it->picture.pixels && !it->fault)
        read_image(to->painter, it, &to->painter->level->images[image]);
    if (it->picture.pixels)
        return &it->picture;
    if (!to->fault)
        to->fault = it->fault ? it->fault : "out of memory";
    return NULL;
}

static bool measure(void *user, int image, plat_point *size)
{
    const plat_picture *picture = find_image(user, image);
    if (picture)
        *size = (plat_point){picture->area.width, picture->area.height};
    return picture != NULL;
}

/* How far along one side of a sprite's source a point is, for a point `dx`, `dy` from the
 * top-left of its target: `start + dx * per_x + dy * per_y`. */
typedef struct gradient {
    double start, per_x, per_y;
} gradient;

static gradient gradient_of(double cosine, double sine, double source, double target, bool flipped)
{
    double scale = (flipped ? -source : source) / target;
    return (gradient){flipped ? source : 0, cosine * scale, sine * scale};
}

static void find_gradients(const plat_sprite *sprite, gradient *u, gradient *v)
{
    double angle = sprite->rotation * PLAT_DEGREE, cosine = cos(angle), sine = sin(angle);
    const plat_rect *source = &sprite->source, *target = &sprite->target;
    bool swapped = sprite->flips & PLAT_FLIP_DIAGONAL;
    *(swapped ? v : u) = gradient_of(cosine, sine, swapped ? source->height : source->width,
                                     target->width, sprite->flips & PLAT_FLIP_X);
    *(swapped ? u : v) = gradient_of(-sine, cosine, swapped ? source->width : source->height,
                                     target->height, sprite->flips & PLAT_FLIP_Y);
}

/* A box that holds the sprite however it is turned. */
static plat_rect reach_of(const plat_sprite *sprite)
{
    const plat_rect *target = &sprite->target;
    if (sprite->rotation == 0)
        return *target;
    double radius = ceil(hypot(target->width, target->height));
    return (plat_rect){plat_round_coord(target->x - radius), plat_round_coord(target->y - radius),
                       plat_round_coord(2 * radius), plat_round_coord(2 * radius)};
}

static uint8_t times(uint8_t a, uint8_t b)
{
    return (uint8_t)((a * b + 127) / 255);
}

/* `tint` has the opacity as its alpha. */
static void paint_pixel(plat_pixel *under, plat_pixel over, plat_pixel tint, uint8_t mode)
{
    over = (plat_pixel){times(over.red, tint.red), times(over.green, tint.green),
                        times(over.blue, tint.blue), times(over.alpha, tint.alpha)};
    plat_blend(under, mode == PLAT_BLEND_NORMAL ? over : plat_blend_mode(mode, *under, over));
}

static void paint_sprite(const stroke *to, const plat_picture *from, const plat_sprite *sprite)
{
    const plat_rect *target = &sprite->target, *source = &sprite->source;
    plat_rect box = reach_of(sprite), there = *source;
    if (target->width < 1 || target->height < 1 || !plat_picture_clip(to->picture, &box) ||
        !plat_picture_clip(from, &there))
        return;
    plat_pixel tint = plat_rgb(to->layer->tint);
    tint.alpha = (uint8_t)lround(fmax(0, fmin(1, to->layer->opacity)) * sprite->opacity * 255);
    uint8_t mode = to->layer->blend;
    bool is_plain = to->layer->tint < 0 && tint.alpha == 255 && mode == PLAT_BLEND_NORMAL;
    gradient u, v;
    find_gradients(sprite, &u, &v);
    for (plat_coord y = box.y; y < box.y + box.height; y++) {
        double dy = y + 0.5 - target->y;
        double row_u = source->x - there.x + u.start + dy * u.per_y;
        double row_v = source->y - there.y + v.start + dy * v.per_y;
        plat_pixel *under = plat_pixel_at(to->picture, box.x, y);
        for (plat_coord x = box.x; x < box.x + box.width; x++, under++) {
            double dx = x + 0.5 - target->x;
            double across = row_u + dx * u.per_x, down = row_v + dx * v.per_x;
            if (across < 0 || across >= there.width || down < 0 || down >= there.height)
                continue;
            plat_pixel over =
                *plat_pixel_at(from, there.x + (plat_coord)across, there.y + (plat_coord)down);
            if (is_plain && over.alpha == 255)
                *under = over;
            else if (over.alpha)
                paint_pixel(under, over, tint, mode);
        }
    }
}

static void take_sprite(void *user, const plat_sprite *given)
{
    plat_sprite sprite = *given;
    const plat_picture *from = find_image(user, sprite.image);
    if (!from)
        return;
    if (!sprite.source.width && !sprite.target.width) {
        sprite.source = from->area;
        sprite.target.width = from->area.width;
        sprite.target.height = from->area.height;
    }
    paint_sprite(user, from, &sprite);
}

bool plat_painter_draw(plat_painter *painter, const plat_picture *picture, const plat_layer *layer,
                       plat_level_error *error)
{
    stroke to = {painter, picture, layer, NULL};
    const plat_draw_options options = {take_sprite, painter->milliseconds, measure, &to};
    plat_level_draw_with(painter->level, layer, &picture->area, &options);
    return !to.fault || plat_level_fail(error, NULL, 0, "%s", to.fault);
}
