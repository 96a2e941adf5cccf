/* A stage's entities: the objects of all its layers, in whole pixels. */
#include "common/number.h"
#include "common/sprites.h"
#include "project/builder.h"

#include <math.h>

static const plat_entity_details *details_of(plat_builder *builder, const plat_layer *layer,
                                             const plat_level_object *object)
{
    plat_entity_details *details = plat_load_alloc(builder->loader, 1, sizeof *details);
    plat_point *vertices = plat_load_alloc(builder->loader, object->vertex_count, sizeof *vertices);
    if (!details || !vertices ||
        !plat_check_number(builder, object->vertex_count, "vertices in an object"))
        return NULL;
    for (size_t i = 0; i < object->vertex_count; i++)
        vertices[i] = (plat_point){plat_round_coord(object->vertices[i].x),
                                   plat_round_coord(object->vertices[i].y)};
    *details = (plat_entity_details){
        .id = object->id,
        .gid = object->gid,
        .depth = (uint16_t)(layer - builder->level->layers),
        .outline = object->outline,
        .visible = object->visible,
        .rotation = (int16_t)((lround(fmod(object->rotation, 360)) + 360) % 360),
        .vertex_count = (uint16_t)object->vertex_count,
        .vertices = object->vertex_count ? vertices : NULL,
    };
    return details;
}

/* Grows `reach`, which is in pixels from where a platform starts, to hold a place. */
static void reach_to(double reach[4], double x, double y)
{
    reach[0] = fmin(reach[0], floor(x));
    reach[1] = fmin(reach[1], floor(y));
    reach[2] = fmax(reach[2], ceil(x));
    reach[3] = fmax(reach[3], ceil(y));
}

static plat_rect range_of(const plat_object_def *platform)
{
    const plat_path *path = platform->path;
    double reach[4] = {0}, frames = platform->patrol_frames / 256.0;
    reach_to(reach, platform->vx * frames, platform->vy * frames);
    for (uint8_t i = 0; path && i < path->count; i++)
        reach_to(reach, (double)path->points[i].x - path->points[0].x,
                 (double)path->points[i].y - path->points[0].y);
    if (path && path->radius) {
        double angle = path->start * PLAT_DEGREE, radius = path->radius;
        double x = -radius * sin(angle), y = radius * cos(angle);
        reach_to(reach, x - radius, y - radius);
        reach_to(reach, x + radius, y + radius);
    }
    const plat_rect *box = &platform->box;
    return (plat_rect){plat_round_coord(box->x + reach[0]), plat_round_coord(box->y + reach[1]),
                       plat_round_coord(box->width + reach[2] - reach[0]),
                       plat_round_coord(box->height + reach[3] - reach[1])};
}

static plat_rect bounds_of(const plat_level_object *object, const plat_object_def *platform)
{
    plat_rect bounds = platform ? range_of(platform) : plat_level_object_bounds(object);
    bounds.width = plat_max_coord(bounds.width, 1);
    bounds.height = plat_max_coord(bounds.height, 1);
    return bounds;
}

plat_entity *plat_build_entities(plat_builder *builder, plat_stage_def *stage)
{
    const plat_level *level = builder->level;
    size_t count = 0;
    for (size_t i = 0; i < level->layer_count; i++)
        count += level->layers[i].object_count;
    if (!count || !plat_check_number(builder, count, "objects"))
        return NULL;
    plat_entity *entities = plat_load_alloc(builder->loader, count, sizeof *entities);
    plat_rect *bounds = plat_load_alloc(builder->loader, count, sizeof *bounds);
    for (size_t i = 0; i < level->layer_count && !builder->loader->failed; i++) {
        const plat_layer *layer = &level->layers[i];
        for (size_t k = 0; k < layer->object_count; k++) {
            const plat_level_object *object = &layer->objects[k];
            plat_entity *entity = &entities[stage->entity_count];
            entity->box =
                (plat_rect){plat_round_coord(object->x), plat_round_coord(object->y),
                            plat_round_coord(object->width), plat_round_coord(object->height)};
            entity->type = plat_class_number(builder, object->type);
            entity->name = object->name;
            entity->properties = plat_plain_properties(builder, &object->properties);
            entity->tile = plat_tile_number(builder, object->gid);
            entity->role = object->role;
            entity->platform = object->platform ? &level->platforms[object->platform - 1] : NULL;
            entity->details = details_of(builder, layer, object);
            bounds[stage->entity_count++] = bounds_of(object, entity->platform);
        }
    }
    stage->entities = entities;
    stage->bounds = bounds;
    return entities;
}
