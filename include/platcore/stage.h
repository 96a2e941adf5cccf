/** @file
 * Stages: a game's levels as plain data, with their art, their objects and the ways between them.
 *
 * A ::plat_project comes from `platmap convert --to c`, for a ROM, or from plat_levels_load(), on
 * a desktop. Both give the same numbers, so a game's code is the same either way:
 *
 *     plat_stage_init(&stage, project, 0, &memory);
 *     plat_body_init(&hero, &stage.def->hero);
 *     ...
 *     plat_stage_set(&stage, touch->column, touch->row, 0);
 *
 * That last call takes a coin out of both the collision and the art. Names are looked up without
 * regard to letter case, and a space, `-` and `_` are alike. Whatever `--omit` left out is null, or
 * an empty string, or has a count of 0.
 */
#ifndef PLATCORE_STAGE_H
#define PLATCORE_STAGE_H

#include <platcore/animator.h>
#include <platcore/feel.h>
#include <platcore/world.h>

PLAT_BEGIN_DECLS

/** The number of no stage, entity, layer or class. */
#define PLAT_NOT_FOUND 0xFFFFU

/** Names a tile of one of a level's tilesets, with `PLAT_FLIP_` bits on top. 0 is no tile. */
typedef uint32_t plat_gid;

#define PLAT_FLIP_X 0x80000000U        /**< Left and right are swapped. */
#define PLAT_FLIP_Y 0x40000000U        /**< Top and bottom are swapped. */
#define PLAT_FLIP_DIAGONAL 0x20000000U /**< x and y are swapped, before the other two. */
#define PLAT_GID_MASK 0x0FFFFFFFU      /**< The bits that name the tile. */

/** The kinds of outline that an object has. */
enum {
    PLAT_OUTLINE_BOX,      /**< A rectangle, a tile, a text or an LDtk entity. */
    PLAT_OUTLINE_POINT,    /**< Has no size. */
    PLAT_OUTLINE_ELLIPSE,  /**< Fills its box. */
    PLAT_OUTLINE_POLYGON,  /**< Closed. */
    PLAT_OUTLINE_POLYLINE, /**< Open. */
    PLAT_OUTLINE_CAPSULE   /**< A box with round ends. */
};

/** What loading a level made of an object. */
enum {
    PLAT_ROLE_NONE,             /**< It is the game's own. */
    PLAT_ROLE_TERRAIN,          /**< It is in the map's cells. */
    PLAT_ROLE_START,            /**< The hero starts there. */
    PLAT_ROLE_PLATFORM,         /**< It is one of the level's `platforms`. */
    PLAT_ROLE_ONE_WAY_PLATFORM, /**< Likewise, and stops only falling feet. */
    PLAT_ROLE_PATH,             /**< A line for something to follow. */
    PLAT_ROLE_SPRING,           /**< It is in the map's cells, and throws what lands on it. */
    PLAT_ROLE_ROOM              /**< It is one of the level's `rooms`. */
};

/** @cond */
typedef const char *plat_property_word; /* SDCC 4.2 cannot pass the list unless this has a name. */
/** @endcond */

/** Properties: the strings of each name and its value in turn, and then null. With none, it is
 * null. */
typedef const plat_property_word *plat_property_list;

/** A property that refers to an entity or a stage, such as where a door leads. */
typedef struct plat_link {
    const char *name; /**< The property's. */
    uint16_t stage;   /**< A place in plat_project::stages. */
    uint16_t entity;  /**< A place in its `entities`, or ::PLAT_NOT_FOUND for the whole stage. */
} plat_link;

/** What else the editor says about an entity. */
typedef struct plat_entity_details {
    uint32_t id;                /**< Tiled's number for it, or 0. */
    plat_gid gid;               /**< The tile it shows, as its own file numbers it. */
    uint16_t depth;             /**< The plat_stage_layer::depth of its layer. */
    uint8_t outline;            /**< A `PLAT_OUTLINE_` value. */
    bool visible;               /**< Whether the editor shows it. */
    int16_t rotation;           /**< Degrees clockwise about its top-left, 0 to 359. */
    uint16_t vertex_count;      /**< Entries in `vertices`. */
    const plat_point *vertices; /**< In pixels from its top-left, before the rotation. */
} plat_entity_details;

/** A Tiled object or an LDtk entity. */
typedef struct plat_entity {
    plat_rect box;                      /**< In the stage's pixels. A point has no size. */
    const char *name;                   /**< An LDtk entity's is its `iid`. */
    plat_property_list properties;      /**< Its own, and what it inherits. */
    uint16_t type;                      /**< Its class: a place in plat_project::classes. */
    plat_tile tile;                     /**< What it shows, in plat_project::tiles, or 0. */
    uint8_t role;                       /**< A `PLAT_ROLE_` value. */
    uint16_t link_count;                /**< Entries in `links`. */
    const plat_link *links;             /**< What its properties refer to. */
    const plat_object_def *platform;    /**< Which of the stage's `platforms` it is, or null. */
    const plat_entity_details *details; /**< The rest. */
} plat_entity;

/** A map whose cells may be packed. */
typedef struct plat_stored_map {
    const plat_map_def *def; /**< It has `const_cells` unless they are packed. */
    const uint8_t *packed;   /**< Or null. */
    size_t packed_size;      /**< Bytes in `packed`. */
    /** The decoder, so that a game links only the one that it needs. */
    plat_status (*unpack)(const uint8_t *bytes, size_t size, plat_coord columns, plat_coord rows,
                          plat_tile *cells);
} plat_stored_map;

/** One layer. Where LDtk piles tiles in a cell, each storey of the pile is a layer of one name. */
typedef struct plat_stage_layer {
    const char *name;              /**< Without its groups or its level. */
    uint16_t type;                 /**< Its class. */
    plat_property_list properties; /**< Its own, and what it inherits. */
    plat_stored_map map;           /**< Its cells, which are places in plat_project::tiles. */
    const plat_tile *collision;    /**< The type that each tile has here; null for scenery. */
    bool holds_values;             /**< Whether its cells are an IntGrid's numbers instead. */
    bool visible;                  /**< Whether the editor shows it. */
    uint8_t opacity;               /**< 0 to 255. */
    uint16_t depth;                /**< Its place among the editor's layers, from 0 at the back. */
    plat_point offset;             /**< Where its top-left is, in pixels. */
    uint16_t rate_x;               /**< How fast it scrolls, for plat_camera_parallax(). */
    uint16_t rate_y;               /**< Likewise. */
    const char *image;             /**< An image layer's file. In C it has no folder. */
} plat_stage_layer;

/** One level, which can be in ROM. */
typedef struct plat_stage_def {
    const char *name;                     /**< Its file's, with no ending; or its name in LDtk. */
    plat_property_list properties;        /**< Its own, and what it inherits. */
    plat_stored_map map;                  /**< Its collision. */
    size_t cell_count;                    /**< The cells of that and of `layers`, together. */
    plat_rect hero;                       /**< The hero's size and start, in pixels. */
    const plat_feel *feel;                /**< How the hero moves. */
    plat_point view;                      /**< The view's width and height, in pixels. */
    const plat_stage_layer *layers;       /**< Those that have cells, back to front. */
    const plat_stage_layer *other_layers; /**< Those of objects and images. */
    const plat_entity *entities;          /**< Layer by layer, in the file's order. */
    const plat_rect *bounds;              /**< For a spawner: all that each entity can cover. */
    const plat_object_def *platforms;     /**< Moving solids, ready for plat_world_add(). */
    const plat_path *paths;               /**< Those that they follow. */
    const plat_rect *rooms;               /**< Limits for the camera, in pixels. */
    uint16_t layer_count;                 /**< Entries in `layers`. */
    uint16_t other_layer_count;           /**< Entries in `other_layers`. */
    uint16_t entity_count;                /**< Entries in `entities`, and in `bounds`. */
    uint16_t platform_count;              /**< Entries in `platforms`. */
    uint16_t path_count;                  /**< Entries in `paths`. */
    uint16_t room_count;                  /**< Entries in `rooms`. */
    uint16_t world;                       /**< Stages that lie side by side share this; or 0. */
    int32_t x;                            /**< Where its top-left is in that world, in pixels. */
    int32_t y;                            /**< Likewise. */
    int32_t background;                   /**< The colour behind it, as 0xRRGGBB, or -1. */
} plat_stage_def;

/** A tile of a tileset, turned one way. */
typedef struct plat_art_tile {
    plat_property_list properties; /**< Its own, and what it inherits. */
    const char *tileset;           /**< The name of its tileset. */
    const char *image;             /**< The file that shows it. In C it has no folder. */
    uint16_t type;                 /**< Its class. */
    plat_gid id;      /**< Its number in the tileset, from 0, with `PLAT_FLIP_` bits. */
    int32_t key;      /**< The colour that is see-through there, as 0xRRGGBB, or -1. */
    plat_rect source; /**< Its pixels in that file. */
} plat_art_tile;

/** @cond */
/* A cell of type `whole`, once a tile of type `part` is taken out of it, has the type `rest`. */
typedef struct plat_type_mix {
    plat_tile whole, part, rest;
} plat_type_mix;
/** @endcond */

/** Levels that share one numbering of classes, collision types and tiles. */
typedef struct plat_project {
    const plat_stage_def *stages;     /**< In the order they were given. */
    uint16_t stage_count;             /**< Entries in `stages`. */
    const char *const *classes;       /**< Their names. Class 0 is none. */
    uint16_t class_count;             /**< How many there are. */
    const plat_art_tile *tiles;       /**< What the ids in layers show. Tile 0 is blank. */
    size_t tile_count;                /**< How many there are. */
    const plat_animation *animations; /**< For a ::plat_animator, on any layer. */
    size_t animation_count;           /**< Entries in `animations`. */
    /** @cond */
    const plat_type_mix *mixes;
    size_t mix_count;
    /** @endcond */
} plat_project;

/** @name Playing a stage */
/** @{ */

/** The memory that a stage is played in. It need not be cleared. */
typedef struct plat_stage_memory {
    /** Null leaves cells that are not packed where they are, and they cannot be changed. */
    plat_tile *cells;
    size_t cell_count;    /**< At least plat_stage_def::cell_count. */
    plat_map *layers;     /**< A map for each layer. */
    uint16_t layer_count; /**< At least plat_stage_def::layer_count. */
} plat_stage_memory;

/** A stage, ready to play. */
typedef struct plat_stage {
    plat_map map;                /**< What bodies collide with. */
    plat_map *layers;            /**< What to show: one for each of `def->layers`. */
    const plat_project *project; /**< What it is part of. */
    const plat_stage_def *def;   /**< How it began. */
    uint16_t number;             /**< Its place in plat_project::stages. */
} plat_stage;

/** @cond */
#define plat_stage_init PLAT_CONFIGURED(plat_stage_init)
/** @endcond */

/**
 * Sets up the maps of one stage as the editor has them. Fails with ::PLAT_ERR_RANGE if there is no
 * such stage, and with ::PLAT_ERR_FULL if the memory is too small.
 */
plat_status plat_stage_init(plat_stage *stage, const plat_project *project, uint16_t number,
                            const plat_stage_memory *memory);

/**
 * Puts a tile, or 0, in a cell of a layer, and gives the cell the collision that goes with it. What
 * else was in the cell stays, so a coin that is taken under water leaves water. Fails with
 * ::PLAT_ERR_RANGE if there is no such layer, cell or tile.
 */
plat_status plat_stage_set_in(plat_stage *stage, uint16_t layer, plat_coord column, plat_coord row,
                              plat_tile tile);

/**
 * The layer whose tile a body met in a cell, or ::PLAT_NOT_FOUND. Of several it is the one with a
 * tag or a trait of the game's own, and then the one in front.
 */
uint16_t plat_stage_layer_at(const plat_stage *stage, plat_coord column, plat_coord row);

/**
 * Replaces the tile that a body met in a cell, as plat_stage_set_in() does. In a cell with no such
 * tile, it uses the front layer of those in which the new tile collides.
 */
plat_status plat_stage_set(plat_stage *stage, plat_coord column, plat_coord row, plat_tile tile);

/**
 * When the middle of a box has left a stage for another of its world, returns that one's number and
 * moves the box into its pixels. Otherwise returns ::PLAT_NOT_FOUND.
 */
uint16_t plat_stage_cross(const plat_stage *stage, plat_rect *box);

/**
 * Moves a box to where a link leads: its feet to the middle of the entity's lower edge, or to those
 * of the stage's hero.
 */
void plat_project_arrive(const plat_project *project, const plat_link *link, plat_rect *box);

/** @} */
/** @name Finding things by name
 * Those that give a number return ::PLAT_NOT_FOUND when there is none.
 */
/** @{ */

/** The number of a stage. */
uint16_t plat_project_stage(const plat_project *project, const char *name);

/** The number of a class. */
uint16_t plat_project_class(const plat_project *project, const char *name);

/** The first tile of a class, unflipped, or 0. Every tile with a class is there, placed or not. */
plat_tile plat_project_tile(const plat_project *project, uint16_t type);

/** The number of the first layer with cells that has this name. */
uint16_t plat_stage_find_layer(const plat_stage_def *def, const char *name);

/** The link of this name, or with a null `name` the first; null if there is none. */
const plat_link *plat_entity_link(const plat_entity *entity, const char *name);

/** The value of a property, or null. */
const char *plat_property_text(plat_property_list properties, const char *name);

/** The whole part of a number; 1 for `true` and 0 for `false`; else `fallback`. */
int32_t plat_property_int(plat_property_list properties, const char *name, int32_t fallback);

/** A number of pixels per frame as the nearest speed, or `fallback`. */
plat_speed plat_property_speed(plat_property_list properties, const char *name,
                               plat_speed fallback);

/** @} */

PLAT_END_DECLS

#endif
