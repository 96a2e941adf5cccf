/* Going from one stage to another: over an edge, or by a link. */
#include <platcore/stage.h>

/* Whether a pixel of the world is in a stage. */
static bool stage_holds(const plat_stage_def *def, int32_t x, int32_t y)
{
    const plat_map_def *map = def->map.def;
    return (uint32_t)x - (uint32_t)def->x < (uint32_t)map->columns * (uint32_t)map->tile_width &&
           (uint32_t)y - (uint32_t)def->y < (uint32_t)map->rows * (uint32_t)map->tile_height;
}

uint16_t plat_stage_cross(const plat_stage *stage, plat_rect *box)
{
    const plat_stage_def *from = stage->def, *to = stage->project->stages;
    int32_t x = from->x + box->x + box->width / 2, y = from->y + box->y + box->height / 2;
    if (!from->world || stage_holds(from, x, y))
        return PLAT_NOT_FOUND;
    for (uint16_t number = 0; number < stage->project->stage_count; number++, to++) {
        if (to->world == from->world && stage_holds(to, x, y)) {
            box->x = (plat_coord)(x - to->x - box->width / 2);
            box->y = (plat_coord)(y - to->y - box->height / 2);
            return number;
        }
    }
    return PLAT_NOT_FOUND;
}

void plat_project_arrive(const plat_project *project, const plat_link *link, plat_rect *box)
{
    const plat_stage_def *def = &project->stages[link->stage];
    const plat_rect *goal =
        link->entity < def->entity_count ? &def->entities[link->entity].box : &def->hero;
    box->x = (plat_coord)(goal->x + goal->width / 2 - box->width / 2);
    box->y = (plat_coord)(goal->y + goal->height - box->height);
}
