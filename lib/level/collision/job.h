/* The state that the stages of deciding collision share. */
#ifndef PLAT_LEVEL_COLLISION_JOB_H
#define PLAT_LEVEL_COLLISION_JOB_H

#include "collision/table.h"

#include <platcore/level_collision.h>

/* How firmly a name says "this is the ground". */
enum {
    PLAT_CLAIM_NONE,
    PLAT_CLAIM_MATERIAL, /* dirt, platform */
    PLAT_CLAIM_GROUND,   /* wall, ground */
    PLAT_CLAIM_MARKED,   /* collision, solid */
    PLAT_CLAIM_CHOSEN    /* Named by an override. */
};

/* How firmly a name says "the hero starts here". */
enum {
    PLAT_START_NONE,
    PLAT_START_UNLIKELY, /* A `spawn` with a name of its own, which is probably what it spawns. */
    PLAT_START_GUESS,    /* fox-spawn */
    PLAT_START_SPAWN,
    PLAT_START_START,
    PLAT_START_HERO,
    PLAT_START_TOLD /* By an override. */
};

/* The bits of plat_meaning::says. */
enum {
    PLAT_SAYS_TYPE = 1 << 0,     /* It has `type` wherever it is: a ladder, a hazard. */
    PLAT_SAYS_OFF = 1 << 1,      /* It is not solid. */
    PLAT_SAYS_PLATFORM = 1 << 2, /* Among other ground, it is one-way. */
    PLAT_SAYS_STUFF = 1 << 3,    /* grass, metal: no surprise in the ground, but no claim to it. */
    PLAT_SAYS_SCENERY = 1 << 4,  /* background, clouds */
    PLAT_SAYS_DEPTH = 1 << 5,    /* front, above: art, unless there is no other ground. */
    PLAT_SAYS_MAIN = 1 << 6,     /* world, level: the likeliest of several layers. */
    PLAT_SAYS_THING = 1 << 7,    /* coin, enemy: the game's own. */
    PLAT_SAYS_PROP = 1 << 8,     /* crate, obstacle: it may be solid, but it is not the floor. */
    PLAT_SAYS_LIFT = 1 << 9,     /* It is a moving platform. */
    PLAT_SAYS_MOTION = 1 << 10,  /* It has a speed or a path. */
    PLAT_SAYS_PATH = 1 << 11,
    PLAT_SAYS_SPRING = 1 << 12,
    PLAT_SAYS_ZONE = 1 << 13,    /* trigger, area: the game's own, unless more is said. */
    PLAT_SAYS_UNKNOWN = 1 << 14, /* Some word was not understood. */
    PLAT_SAYS_OWN_CLASS = 1 << 15,
    PLAT_SAYS_SLOPE = 1 << 16, /* But not which way it runs. */
    PLAT_SAYS_ALL = (1 << 17) - 1,
    PLAT_SAYS_NOT_GROUND = PLAT_SAYS_TYPE | PLAT_SAYS_OFF | PLAT_SAYS_THING | PLAT_SAYS_ZONE |
                           PLAT_SAYS_PATH | PLAT_SAYS_LIFT | PLAT_SAYS_SCENERY
};

/* What the names and properties of a layer, tile, value or object say. */
typedef struct plat_meaning {
    plat_tile_type type; /* Without PLAT_SAYS_TYPE, only what the game adds, such as a tag. */
    const char *name;    /* The name that said the most, or null if none said anything. */
    const char *label; /* Its class, or else its name or first flag, understood or not; or null. */
    uint32_t says;
    uint8_t claim, start;
    uint8_t marks;  /* How many names said that it collides. */
    uint8_t source; /* A `PLAT_SOURCE_` value. What an override says outweighs the file. */
    bool settled;   /* Whether any override names it, even one that changes nothing. */
} plat_meaning;

/* One `NAME` or `NAME=MEANING`, which overrides what the editor's file says. */
typedef struct plat_override {
    const char *name;
    const char *layer; /* The layer that its numbers are for, or null for any. */
    double low, high;  /* The cell numbers it names, or an empty range. */
    plat_meaning meaning;
    int line;
    bool used;
} plat_override;

/* A box of map cells. */
typedef struct plat_cell_box {
    plat_tile *cells;
    plat_rect box;
} plat_cell_box;

/* What an entry of a legend is drawn as. */
enum {
    PLAT_FORM_CELL,
    PLAT_FORM_SHAPE, /* An object with an area, and no picture. */
    PLAT_FORM_LINE,  /* A polyline. */
    PLAT_FORM_TILE,  /* An object that shows a tile. */
    PLAT_FORM_POINT,
    PLAT_FORM_OTHER /* A note, or an object that a reader has given a role. */
};

/* A layer's legend has one of these for each different number in its cells, or each sort of
 * object. */
typedef struct plat_legend_entry {
    plat_meaning meaning;
    uint32_t number; /* A gid, an IntGrid's value, or 0. */
    uint32_t count;  /* Its cells or objects. */
    uint32_t on_top; /* Its cells with nothing above them, of those that were measured. */
    uint32_t alone;  /* Those of them with nothing to either side. */
    int32_t lean; /* Those with a cell only to the right, less those with one only to the left. */
    plat_point feet; /* The middle of the first one's lower edge. */
    uint8_t form, role;
    bool doubtful;
    plat_tile_type type;     /* After the verdict on its layer. */
    plat_cell_box footprint; /* What it adds to the map, from its own cell's top-left. */
} plat_legend_entry;

/* The evidence that a layer holds the ground, weakest first. */
enum {
    PLAT_BY_NOTHING,
    PLAT_BY_BEING_LEFT,
    PLAT_BY_CONTENTS,
    PLAT_BY_NAME, /* Or by boxes that lie on the art. */
    PLAT_BY_MARKS,
    PLAT_BY_OVERRIDE
};

/* What is known of one layer. */
typedef struct plat_survey {
    plat_layer *layer;
    const char *name; /* What an override calls it. */
    plat_meaning meaning;
    uint8_t claim;         /* That of its own name, whatever an override says. */
    bool called_collision; /* Whether that is by its name, and not by a property. */
    bool scenery;
    plat_legend_entry *legend;
    size_t legend_count;
    plat_table legend_index; /* To an index in `legend`, plus 1. */
    uint64_t marked;         /* Its tiles that are marked solid. */
    uint32_t *entry_of;      /* For each object, its index in `legend`. */

    /* What evidence.c has measured. */
    bool measured;
    double filled;  /* The share of the map that its cells fill. */
    double surface; /* The length of its top surface, in pixels. */
    double traced;  /* How much of that has boxes drawn along it. */
    double along;   /* How much of its own boxes' tops lies along the surface of a tile layer. */
    bool on_art;    /* Whether that is enough to make them its collision. */

    /* The rule's verdict. */
    uint8_t rank; /* A `PLAT_BY_` value. */
    bool ground;  /* Whether it is, or holds, some of the ground. */
    bool whole;   /* Whether that is all that is not said to be something else. */
    bool one_way; /* Whether it is `platforms`, kept apart from marked collision. */
    bool close;   /* Whether it was a close choice. */
    bool has_plain, has_other_ground; /* Things with no say, and ground that is no `platform`. */
    bool matters;                     /* Whether any of its cells do anything. */
    bool outside;                     /* Whether some of those lie outside the map. */
    bool doubtful;
} plat_survey;

/* Scratch memory that is used over and over, with room for `count` elements. */
typedef struct plat_buffer {
    void *start;
    size_t count;
} plat_buffer;

enum { PLAT_MOST_ART_LAYERS = 32 };

typedef struct plat_collision {
    plat_loader *loader;
    int line; /* Of the layer in hand. */
    uint64_t work;
    plat_override *overrides;
    size_t override_count;
    bool chosen, shapes_chosen; /* Whether overrides pick the ground, and shapes as part of it. */
    struct plat_known_name *known_names;
    struct plat_tally *tallies; /* Of the layer in hand. */
    plat_table referred;        /* The ids of the objects that properties refer to. */
    plat_survey *surveys;
    size_t survey_count;
    plat_survey *art[PLAT_MOST_ART_LAYERS]; /* The frontmost layers that may picture the ground. */
    size_t art_count;
    bool art_listed;
    const plat_legend_entry *start;
    const plat_survey *start_layer;
    uint8_t rank; /* The best of any layer. */
    plat_table said;
    bool quiet; /* While making types for tiles that are not placed. */

    plat_tile_type *types;
    const uint8_t **masks; /* The pixels of each type; null for all or none. */
    size_t type_count, mask_count;
    size_t stride, mask_size; /* Bytes in a mask's row, and in all of it. */
    uint8_t *full, *spare;    /* A solid mask, and room for one. */
    plat_table type_keys, merges;
    plat_buffer corners, crossings, band_masks;
} plat_collision;

/* Counts steps of about a nanosecond against a limit, so that no file takes long. */
bool plat_count_work(plat_collision *job, uint64_t steps);

/* Whether this is the first time, in the layer in hand, for a message of this sort and name. */
bool plat_first_mention(plat_collision *job, const char *sort, const char *name);

static inline bool plat_says(const plat_meaning *meaning, unsigned any_of)
{
    return (meaning->says & any_of) != 0;
}

#endif
