/* A whole level as one picture. */
#include "common/number.h"
#include "common/tokens.h"
#include "picture/picture.h"
#include "write/write.h"

#include <stdlib.h>

enum { SHOW_ART, SHOW_COLLISION, SHOW_BOTH };

static plat_rect area_of(const plat_level *level)
{
    const plat_map_def *map = &level->map;
    plat_rect area = {0, 0, plat_round_coord((double)map->columns * map->tile_width),
                      plat_round_coord((double)map->rows * map->tile_height)};
    return area;
}

static bool paint_art(const plat_writer *writer, const plat_picture *picture)
{
    const plat_level *level = writer->level;
    plat_level_error cause;
    plat_painter *painter = plat_painter_new(level);
    bool done = painter || PLAT_WRITE_FAIL(writer, "out of memory");
    if (level->background >= 0 && !writer->layer)
        plat_picture_fill(picture, &picture->area, plat_rgb(level->background));
    for (size_t i = 0; done && i < level->layer_count; i++) {
        const plat_layer *layer = &level->layers[i];
        if (writer->layer ? layer == writer->layer : layer->visible)
            done = plat_painter_draw(painter, picture, layer, &cause) ||
                   plat_level_fail(writer->error, NULL, 0, "%s; --show collision needs no art",
                                   cause.text);
    }
    plat_painter_free(painter);
    return done;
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

    const plat_rect area = area_of(level);
    plat_picture picture;
    bool done = plat_picture_for(&picture, &area, writer->path, writer->error) &&
                (show == SHOW_COLLISION || paint_art(writer, &picture));
    if (done && show != SHOW_ART)
        plat_picture_diagram(&picture, level, show == SHOW_BOTH);
    done = done && plat_put_png(writer->out, &picture, writer->path, writer->error);
    free(picture.pixels);
    return done;
}
