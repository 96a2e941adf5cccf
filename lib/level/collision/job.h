/* The state that the stages of deciding collision share. */
#ifndef PLAT_LEVEL_COLLISION_JOB_H
#define PLAT_LEVEL_COLLISION_JOB_H

#include "collision/table.h"

/* How firmly a name says "this is the ground". */
enum {
    PLAT_CLAIM_NONE,
    PLAT_CLAIM_MATERIAL, /* dirt, platform */
    PLAT_CLAIM_GROUND,   /* wall, ground */
    PLAT_CLAIM_MARKED,   /* collision, solid */
    PLAT_CLAIM_CHOSEN    /* Named by the option. */
};

/* What the names and properties of a layer, tile, value or object say. */
typedef struct plat_meaning {
    plat_tile_type type; /* Counts wherever it is found, if `special`. */
    bool special;
    bool off;         /* It is said not to be solid. */
    bool platform;    /* As ground, it is one-way. */
    bool from_option; /* The option says so, which outweighs the file. */
    uint8_t claim;
    uint8_t start;    /* Above 0 if the hero starts here; the higher, the surer. */
    const char *name; /* The name that said the most, or null. */
} plat_meaning;

/* One entry of the --collision option, which overrides what the file says. */
typedef struct plat_override {
    const char *name;
    double low, high; /* The cell numbers it names, or an empty range. */
    plat_meaning meaning;
    bool used;
} plat_override;

/* A box of map cells. */
typedef struct plat_cell_box {
    plat_tile *cells;
    plat_rect box;
} plat_cell_box;

/* A layer's legend has one of these for each different number in its cells. */
typedef struct plat_legend_entry {
    uint32_t number;
    const char *name; /* Of an IntGrid value. */
    plat_meaning meaning;
    plat_tile_type type;     /* After the verdict on its layer. */
    plat_cell_box footprint; /* What it adds to the map, from its own cell's top-left. */
} plat_legend_entry;

/* What is known of one layer. */
typedef struct plat_survey {
    const plat_layer *layer;
    plat_meaning meaning;
    bool scenery; /* Only what is marked in it can count. */
    plat_legend_entry *legend;
    size_t legend_count;
    plat_table legend_index; /* To an index in `legend`, plus 1. */
    /* The rule's verdict. */
    uint8_t rank;
    bool all_solid;
    uint8_t solid_from; /* Otherwise, the least claim that makes something in it solid. */
    bool shapes_count;  /* Whether a tile's collision shape does. */
    bool matters;       /* Whether any of its cells do. */
    bool outside;       /* Whether some of those lie outside the map. */
} plat_survey;

/* Scratch memory that is used over and over, with room for `count` elements. */
typedef struct plat_buffer {
    void *start;
    size_t count;
} plat_buffer;

typedef struct plat_collision {
    plat_loader *loader;
    int line; /* Of the layer in hand. */
    uint64_t work;
    plat_override *overrides;
    size_t override_count;
    bool chosen, shapes_chosen; /* Whether the option picks the ground, and shapes as part of it. */
    plat_survey *surveys;
    size_t survey_count;
    plat_table said;
    uint8_t start;

    plat_tile_type *types;
    const uint8_t **masks; /* The solid pixels of each type; null for all or none. */
    size_t type_count, mask_count;
    size_t stride, mask_size; /* Bytes in a mask's row, and in all of it. */
    uint8_t *full, *spare;    /* A solid mask, and room for one. */
    plat_table type_keys, merges;
    plat_buffer corners, crossings, band_masks;
} plat_collision;

/* Counts steps of about a nanosecond against a limit, so that no file takes long. */
bool plat_count_work(plat_collision *job, uint64_t steps);

/* Whether this is the first time for a message of this sort about this name. */
bool plat_first_mention(plat_collision *job, const char *sort, const char *name);

#endif
