/* What the parts of building a project share. project.c makes each stage from the others:
 * shared_types.c numbers collision types, tiles.c art and words.c classes; layers.c and entities.c
 * use those numbers, and links.c joins the entities once all are there.
 */
#ifndef PLAT_LEVEL_PROJECT_BUILDER_H
#define PLAT_LEVEL_PROJECT_BUILDER_H

#include "collision/table.h"
#include "common/dictionary.h"

/* What is known of one layer's collision, until every tile has its number. */
typedef struct plat_layer_collision {
    size_t number; /* Its place in the stage, which says where `layer` is once all are added. */
    plat_stage_layer *layer;
    const plat_stage_def *stage;
    plat_cell_type *known; /* From tiles of the project to its types. */
    size_t known_count;
    plat_tile plain_type;
} plat_layer_collision;

typedef struct plat_builder {
    plat_loader *loader;
    plat_dictionary numbers;
    bool is_alone; /* Whether there is only one level. */

    const char **classes;
    size_t class_count;
    plat_tile_type *types;
    size_t type_count, mask_size;
    plat_type_mix *mixes;
    size_t mix_count;
    plat_art_tile *tiles;
    size_t tile_count;
    plat_animation *animations;
    size_t animation_count;
    plat_layer_collision *collisions;
    size_t collision_count;

    /* The level in hand. */
    const plat_level *level;
    plat_tile *type_ids; /* The project's id for each of its own, spare ones included. */
    plat_table tile_ids; /* The same for its gids. */
    plat_gid *new_gids;  /* Those of the tiles that it has added. */
    size_t new_gid_count;
} plat_builder;

/* words.c */

/* Fails unless there are so few of something that a uint16_t numbers them. */
bool plat_check_number(plat_builder *builder, size_t count, const char *things);
uint16_t plat_class_number(plat_builder *builder, const char *name);
const char *const *plat_plain_properties(plat_builder *builder, const plat_properties *properties);

/* shared_types.c */

/* Numbers the level's types, and returns its cells in those numbers. */
const plat_tile *plat_share_types(plat_builder *builder);
plat_tile plat_shared_type(const plat_builder *builder, plat_tile own);

/* Notes what is left of a cell's type without one tile that is in it. */
void plat_note_mix(plat_builder *builder, plat_tile whole, plat_tile part);

/* tiles.c */
plat_tile plat_tile_number(plat_builder *builder, plat_gid gid);

/* Adds the level's tiles that have a class, and the animations of all that it has added. */
bool plat_finish_tiles(plat_builder *builder);

/* layers.c */
bool plat_build_layers(plat_builder *builder, plat_stage_def *stage);

/* Gives each layer that collides its table, once all tiles have their numbers. */
bool plat_finish_layers(plat_builder *builder);

/* entities.c */
plat_entity *plat_build_entities(plat_builder *builder, plat_stage_def *stage);

/* links.c. There is an array of entities for each level. */
bool plat_link_entities(plat_builder *builder, const plat_level *const *levels, size_t count,
                        const plat_stage_def *stages, plat_entity *const *entities);

#endif
