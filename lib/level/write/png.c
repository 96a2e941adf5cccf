/* A whole level as one picture. */
#include "common/number.h"
#include "common/tokens.h"
#include "picture/picture.h"
#include "write/write.h"

enum { SHOW_ART, SHOW_COLLISION, SHOW_BOTH };

typedef struct portrait {
    const plat_writer *writer;
    plat_painter *painter;
    uint8_t show;
} portrait;

static plat_rect area_of(const plat_level *level)
{
    const plat_map_def *map = &level->map;
    plat_rect area = {0, 0, plat_round_coord((double)map->columns * map->tile_width),
                      plat_round_coord((double)map->rows * map->tile_height)};
    return area;
}

static bool paint_art(const plat_writer *writer, plat_painter *painter, const plat_picture *picture)
{
    const plat_level *level = writer->level;
    plat_level_error cause;
    bool done = true;
    if (level->background >= 0 && !writer->layer)
        plat_picture_fill(picture, &picture->area, plat_rgb(level->background));
    for (size_t i = 0; done && i < level->layer_count; i++) {
        const plat_layer *layer = &level->layers[i];
        if (writer->layer ? layer == writer->layer : layer->visible)
            done = plat_painter_draw(painter, picture, layer, &cause) ||
                   plat_level_fail(writer->error, NULL, 0, "%s; --show collision needs no art",
                                   cause.text);
    }
    return done;
}

static bool paint(void *user, const plat_picture *band)
{
    const portrait *of = user;
    if (of->show != SHOW_COLLISION && !paint_art(of->writer, of->painter, band))
        return false;
    if (of->show != SHOW_ART)
        plat_picture_diagram(band, of->writer->level, of->show == SHOW_BOTH);
    return true;
}

bool plat_write_png(const plat_writer *writer)
{
    static const char *const shows[] = {"art", "collision", "both"};
    const plat_level *level = writer->level;
    const char *name = writer->options->show;
    uint8_t show = level->image_count ? SHOW_ART : SHOW_COLLISION;
    if (name && !(plat_take_choice(&name, shows, PLAT_COUNT_OF(shows), &show) && !*name))
        return PLAT_WRITE_FAIL(writer, "--show takes art, collision or both, not \"%s\"",
                               writer->options->show);
    if (show != SHOW_COLLISION && !level->image_count)
        return PLAT_WRITE_FAIL(writer, "the level has no art; use --show collision");
    if (show != SHOW_ART && !level->map.cells)
        return PLAT_WRITE_FAIL(writer, "the level was loaded without its collision");

    portrait of = {writer, plat_painter_new(level), show};
    const plat_scene scene = {area_of(level), paint, &of};
    bool done = of.painter ? plat_put_png(writer->out, &scene, writer->path, writer->error)
                           : PLAT_WRITE_FAIL(writer, "out of memory");
    plat_painter_free(of.painter);
    return done;
}
