/* Painting a level's layers from its tilesets. */
#include "common/error.h"
#include "common/number.h"
#include "picture/picture.h"

#include <math.h>
#include <stdlib.h>

typedef struct cached_image {
    plat_picture picture;
    char *fault; /* Why it could not be read. */
} cached_image;

struct plat_painter {
    const plat_level *level;
    size_t pixels; /* In all the images that have been read. */
    cached_image images[];
};

typedef struct stroke {
    plat_painter *painter;
    const plat_picture *picture;
    unsigned opacity;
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

/* The pixel of the image at `u`, `v` of the way across and down the sprite, or null. */
static const plat_pixel *sample(const plat_picture *from, const plat_sprite *sprite, double u,
                                double v)
{
    if (!(u > 0 && u < 1 && v > 0 && v < 1))
        return NULL;
    u = sprite->flips & PLAT_FLIP_X ? 1 - u : u;
    v = sprite->flips & PLAT_FLIP_Y ? 1 - v : v;
    bool swapped = sprite->flips & PLAT_FLIP_DIAGONAL;
    plat_coord x = sprite->source.x + (plat_coord)((swapped ? v : u) * sprite->source.width);
    plat_coord y = sprite->source.y + (plat_coord)((swapped ? u : v) * sprite->source.height);
    if (x < 0 || y < 0 || x >= from->area.width || y >= from->area.height)
        return NULL;
    return plat_pixel_at(from, x, y);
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

static void paint_sprite(stroke *to, const plat_picture *from, const plat_sprite *sprite)
{
    const plat_rect *target = &sprite->target;
    plat_rect box = reach_of(sprite);
    if (target->width < 1 || target->height < 1 || !plat_picture_clip(to->picture, &box))
        return;
    double angle = sprite->rotation * acos(-1) / 180, cosine = cos(angle), sine = sin(angle);
    for (plat_coord y = box.y; y < box.y + box.height; y++) {
        for (plat_coord x = box.x; x < box.x + box.width; x++) {
            double dx = x + 0.5 - target->x, dy = y + 0.5 - target->y;
            const plat_pixel *pixel =
                sample(from, sprite, (dx * cosine + dy * sine) / target->width,
                       (dy * cosine - dx * sine) / target->height);
            if (pixel) {
                plat_pixel over = *pixel;
                over.alpha = (uint8_t)((over.alpha * to->opacity + 127) / 255);
                plat_blend(plat_pixel_at(to->picture, x, y), over);
            }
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
    stroke to = {painter, picture, (unsigned)lround(fmax(0, fmin(1, layer->opacity)) * 255), NULL};
    plat_level_draw(painter->level, layer, &picture->area, take_sprite, &to);
    return !to.fault || plat_level_fail(error, NULL, 0, "%s", to.fault);
}
