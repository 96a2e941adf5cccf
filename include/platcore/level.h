/** @file
 * Levels from files: Tiled, LDtk, text, CSV, hex and packed, all as one struct.
 *
 * This is the `platcore-level` archive. Unlike the core, it allocates and reads files.
 *
 *     plat_level_error error;
 *     plat_level *level = plat_level_load("cave.tmx", NULL, &error);
 *     if (!level)
 *         return fprintf(stderr, "%s\n", error.text);
 *     plat_map_init(&map, &level->map);
 *     plat_body_init(&hero, &level->hero);
 *
 * A level owns all that it points to. Its strings are UTF-8 and are empty rather than null, unless
 * a field says otherwise. Names are looked up without regard to letter case. On Windows, paths are
 * UTF-8 too.
 */
#ifndef PLATCORE_LEVEL_H
#define PLATCORE_LEVEL_H

#include <platcore/stage.h>

PLAT_BEGIN_DECLS

/** What a level may hold. Past any of these, loading stops with an error. */
enum {
    PLAT_LEVEL_MAX_FILE = 128 << 20,   /**< Bytes in one file. */
    PLAT_LEVEL_MAX_CELLS = 16 << 20,   /**< Cells in one layer, once decompressed. */
    PLAT_LEVEL_MAX_MEMORY = 448 << 20, /**< Bytes in use while loading, the files included. */
    PLAT_LEVEL_MAX_FILES = 4096,       /**< Tilesets, templates and other files it refers to. */
    PLAT_LEVEL_MAX_LEVELS = 4096,      /**< Levels in a project or a world. */
    PLAT_LEVEL_MAX_DEPTH = 64          /**< Groups and other elements inside one another. */
};

/** Why a call failed. */
typedef struct plat_level_error {
    char text[1024]; /**< `file:line: cause`, or `file: cause` where no line is to blame. */
} plat_level_error;

/** The kinds of file that a level is read from. */
enum {
    PLAT_FORMAT_TEXT,   /**< `.txt` */
    PLAT_FORMAT_CSV,    /**< `.csv` */
    PLAT_FORMAT_HEX,    /**< `.hex` */
    PLAT_FORMAT_PACKED, /**< `.plm` */
    PLAT_FORMAT_TILED,  /**< `.tmx`, `.tmj`, `.json` or `.world` */
    PLAT_FORMAT_LDTK    /**< `.ldtk` or `.json` */
};

/** The values of plat_property::kind. */
enum {
    PLAT_PROPERTY_PLAIN,  /**< Text, a number, a flag or a colour. */
    PLAT_PROPERTY_OBJECT, /**< The id of a Tiled object, or 0 for none. */
    PLAT_PROPERTY_FILE    /**< A path, as the editor wrote it. */
};

/** A Tiled property, an LDtk field, or a `key: value` line of a text level. */
typedef struct plat_property {
    const char *name;  /**< A member of a class or list is `name.member`. */
    const char *value; /**< As text; a boolean is `true` or `false`. */
    int line;          /**< Where it stands in its file, or 0. */
    uint8_t kind;      /**< A `PLAT_PROPERTY_` value. */
} plat_property;

/** The properties of one thing. */
typedef struct plat_properties {
    plat_property *items; /**< What is inherited and not overridden, then the rest in order. */
    size_t count;         /**< Entries in `items`. */
} plat_properties;

/** A corner of a polygon or polyline, in pixels from its object's `x` and `y`. */
typedef struct plat_vertex {
    double x; /**< Rightward. */
    double y; /**< Downward. */
} plat_vertex;

/** The values of plat_entity_art::fit. They are LDtk's tile render modes. */
enum {
    PLAT_FIT_STRETCH,   /**< Fills the box, whatever its proportions. */
    PLAT_FIT_INSIDE,    /**< Keeps its proportions, and is as large as fits in the box. */
    PLAT_FIT_COVER,     /**< Keeps its proportions, covers the box and is cut to it. */
    PLAT_FIT_CROPPED,   /**< Keeps its size, and is cut to the box. */
    PLAT_FIT_UNCROPPED, /**< Keeps its size. */
    PLAT_FIT_REPEAT,    /**< Repeats from the box's top-left. */
    PLAT_FIT_NINE_SLICE /**< Keeps its corners, and repeats its sides and its middle. */
};

/** What an LDtk entity shows: a part of a picture, which may be several tiles. */
typedef struct plat_entity_art {
    int image;         /**< The picture, in plat_level::images. */
    plat_rect source;  /**< The part of it, in pixels. */
    uint8_t fit;       /**< A `PLAT_FIT_` value: how that goes into the entity's box. */
    plat_vertex pivot; /**< The point where it and the box agree, from 0, 0 to 1, 1. */
    int borders[4];    /**< For nine slices: the pixels at the top, right, bottom and left. */
} plat_entity_art;

/** A Tiled object with its template applied, an LDtk entity, or a tile's collision shape. */
typedef struct plat_level_object {
    const char *name;           /**< An entity's is its `iid`. */
    const char *type;           /**< Its class, or its tile's; an entity's identifier. */
    uint32_t id;                /**< Tiled's number for it, or 0. */
    uint8_t outline;            /**< A `PLAT_OUTLINE_` value. */
    uint8_t role;               /**< A `PLAT_ROLE_` value: what loading made of it. */
    bool is_text;               /**< Whether it is a note. Its words are the property `text`. */
    bool visible;               /**< Whether the editor shows it. */
    double x;                   /**< Its top-left corner in the map's pixels, offsets included. */
    double y;                   /**< Likewise; also for tile objects, which Tiled anchors lower. */
    double width;               /**< In pixels. */
    double height;              /**< In pixels. */
    double rotation;            /**< Degrees clockwise about `x` and `y`. */
    plat_gid gid;               /**< The tile it shows, or 0. */
    float opacity;              /**< 0 to 1. */
    plat_entity_art *art;       /**< What an entity shows, or null. */
    plat_vertex *vertices;      /**< Of a polygon or polyline, or an entity's first points. */
    size_t vertex_count;        /**< Entries in `vertices`. */
    plat_properties properties; /**< Its own, and what it inherits. */
    size_t platform;            /**< Which of plat_level::platforms it is, counted from 1; or 0. */
} plat_level_object;

/** A picture that the level refers to. Loading a level does not open it. */
typedef struct plat_image {
    const char *path; /**< As a program would open it. */
    int32_t key;      /**< The colour that is see-through, as 0xRRGGBB, or -1. */
} plat_image;

/** One step of a tile's animation. */
typedef struct plat_tile_frame {
    uint32_t id;           /**< The tile to show, by its number within the tileset. */
    uint32_t milliseconds; /**< For how long. */
} plat_tile_frame;

/** A tile that its tileset says something about. */
typedef struct plat_tile_info {
    uint32_t id;                /**< Its number within the tileset. */
    const char *type;           /**< Its class. An LDtk tile's tags are properties. */
    plat_properties properties; /**< Its own. */
    plat_level_object *shapes;  /**< Its collision shapes, in pixels from its top-left. */
    size_t shape_count;         /**< Entries in `shapes`. */
    int image;                  /**< Its own picture in plat_level::images, or -1. */
    plat_rect source;           /**< The pixels of that picture which it shows. */
    bool cropped;               /**< Whether that is meant to be less than all of it. */
    plat_tile_frame *frames;    /**< Its animation, which repeats. */
    size_t frame_count;         /**< Entries in `frames`. */
} plat_tile_info;

/** Tiles cut from one picture, or a collection with a picture for each. */
typedef struct plat_tileset {
    const char *name;           /**< As in the editor. */
    const char *type;           /**< Its class. */
    plat_gid first_gid;         /**< The gid of its tile 0. */
    int image;                  /**< Its picture in plat_level::images, or -1. */
    int tile_width;             /**< In pixels. */
    int tile_height;            /**< In pixels. */
    int columns;                /**< Tiles across the picture; 0 for a collection. */
    int margin;                 /**< Pixels round the picture's edge. */
    int spacing;                /**< Pixels between tiles. */
    plat_point offset;          /**< Added to where its tiles are drawn, in pixels. */
    bool fit_to_cell;           /**< Whether its tiles are scaled to the map's cells. */
    bool keep_proportions;      /**< Whether a scaled tile fits inside its box, or fills it. */
    plat_properties properties; /**< Its own. */
    plat_tile_info *tiles;      /**< In order of id. */
    size_t tile_count;          /**< Entries in `tiles`. */
} plat_tileset;

/** The values of plat_layer::kind. */
enum {
    PLAT_LAYER_TILES,   /**< Cells that hold a ::plat_gid. */
    PLAT_LAYER_VALUES,  /**< Cells that hold plain numbers: an IntGrid, or a text level's ids. */
    PLAT_LAYER_OBJECTS, /**< Objects or entities. */
    PLAT_LAYER_IMAGE    /**< One picture. */
};

/** A tile as LDtk places it: anywhere, and perhaps over another. */
typedef struct plat_placed_tile {
    plat_point at; /**< Its top-left, in pixels from the layer's offset. */
    plat_gid gid;  /**< What it shows. */
    float opacity; /**< 0 to 1. */
} plat_placed_tile;

/** What one number in an IntGrid is called. */
typedef struct plat_value_name {
    uint32_t value;    /**< As in the cells. */
    const char *name;  /**< Its identifier. */
    const char *group; /**< The identifier of its group. */
} plat_value_name;

/** What one number in a layer's cells puts in the map's. */
typedef struct plat_cell_type {
    uint32_t number; /**< A gid with its flips, or an IntGrid's value. */
    plat_tile type;  /**< An id of the map's types, or of its spare ones. */
} plat_cell_type;

/** The values of plat_layer::blend. They are Tiled's blend modes, which are those of CSS. */
enum {
    PLAT_BLEND_NORMAL,       /**< Covers what is behind. */
    PLAT_BLEND_ADD,          /**< Adds the two colours. */
    PLAT_BLEND_MULTIPLY,     /**< Multiplies them. */
    PLAT_BLEND_SCREEN,       /**< Multiplies their inverses, and inverts that. */
    PLAT_BLEND_OVERLAY,      /**< Multiplies where it is dark behind, and elsewhere screens. */
    PLAT_BLEND_DARKEN,       /**< Takes the darker. */
    PLAT_BLEND_LIGHTEN,      /**< Takes the lighter. */
    PLAT_BLEND_COLOUR_DODGE, /**< Divides what is behind by the layer's inverse. */
    PLAT_BLEND_COLOUR_BURN,  /**< The same for the inverses of both. */
    PLAT_BLEND_HARD_LIGHT,   /**< Multiplies where the layer is dark, and elsewhere screens. */
    PLAT_BLEND_SOFT_LIGHT,   /**< A gentler form of that. */
    PLAT_BLEND_DIFFERENCE,   /**< Takes the darker from the lighter. */
    PLAT_BLEND_EXCLUSION     /**< A gentler form of that. */
};

/** One layer. Its offset, parallax, opacity, tint and visibility include those of its groups. */
typedef struct plat_layer {
    const char *name;           /**< `group/name`, or for LDtk `world/level/name`. */
    const char *type;           /**< Its class. */
    uint8_t kind;               /**< A `PLAT_LAYER_` value. */
    bool visible;               /**< Whether the editor shows it. */
    int line;                   /**< Where it starts in its file, or 0. */
    double opacity;             /**< 0 to 1. */
    plat_point offset;          /**< In pixels. */
    double parallax_x;          /**< How fast it scrolls: 1 is with the map, 0 not at all. */
    double parallax_y;          /**< Likewise. */
    plat_properties properties; /**< Its own, after its groups'. */
    uint32_t *cells;            /**< Row by row, as the file stores them; null without any. */
    plat_rect grid;             /**< Which cells of the map those are. */
    int tile_width;             /**< A cell's width in pixels. */
    int tile_height;            /**< A cell's height in pixels. */
    plat_value_name *values;    /**< Names for the numbers in `cells`. */
    size_t value_count;         /**< Entries in `values`. */
    plat_cell_type *cell_types; /**< For each number in it, and each tile that has a class. */
    size_t cell_type_count;     /**< Entries in `cell_types`; 0 if the layer does not collide. */
    plat_tile plain_type;       /**< The same for a tile that its tileset says nothing about. */
    plat_placed_tile *placed;   /**< What LDtk draws, back to front. */
    size_t placed_count;        /**< Entries in `placed`. */
    plat_level_object *objects; /**< In the file's order. */
    size_t object_count;        /**< Entries in `objects`. */
    int image;                  /**< An image layer's picture in plat_level::images, or -1. */
    plat_rect source;           /**< The pixels of that picture which it shows. */
    plat_rect target;           /**< Where it shows it, in pixels from the offset. */
    bool repeat_x;              /**< Whether the picture repeats sideways. */
    bool repeat_y;              /**< Whether it repeats up and down. */

    int32_t tint;               /**< What its colours are multiplied by, as 0xRRGGBB, or -1. */
    uint8_t blend;              /**< A `PLAT_BLEND_` value. */
    bool draw_leftward;         /**< Whether each row of cells is drawn from its right end. */
    bool draw_upward;           /**< Whether the rows are drawn from the bottom. */
    uint32_t *draw_order;       /**< Indices of `objects`, back to front; null if they are so. */
    plat_vertex tile_pivot;     /**< Where a placed tile and its cell agree, from 0, 0 to 1, 1. */
    double scale;               /**< How large it is drawn, from the map's top-left; usually 1. */
    plat_point parallax_origin; /**< Parallax does not move it while the view's centre is here. */
} plat_layer;

/** A list of strings. */
typedef struct plat_strings {
    const char **items; /**< In order. */
    size_t count;       /**< Entries in `items`. */
} plat_strings;

/** A level. Read it freely, and edit the cells of `map`. */
typedef struct plat_level {
    plat_map_def map;           /**< Collision; the types begin with ::plat_standard_types. */
    plat_rect hero;             /**< The hero's size and start, in pixels. */
    plat_feel feel;             /**< How the hero moves. */
    const char *feel_name;      /**< The preset that `feel` began as. */
    plat_point view;            /**< The view's width and height, in pixels. */
    plat_object_def *platforms; /**< Moving solids, ready for plat_world_add(). */
    size_t platform_count;      /**< Entries in `platforms`. */
    plat_path *paths;           /**< Those that they follow. */
    size_t path_count;          /**< Entries in `paths`. */
    plat_rect *rooms;           /**< Limits for the camera, in pixels. */
    size_t room_count;          /**< Entries in `rooms`. */
    size_t spare_type_count;    /**< Types after the map's own, for tiles that are not placed. */

    plat_layer *layers;         /**< Back to front. */
    size_t layer_count;         /**< Entries in `layers`. */
    plat_tileset *tilesets;     /**< In order of `first_gid`. */
    size_t tileset_count;       /**< Entries in `tilesets`. */
    plat_image *images;         /**< The pictures of tilesets, tiles and image layers. */
    size_t image_count;         /**< Entries in `images`. */
    const char *type;           /**< The map's class. */
    plat_properties properties; /**< The map's. */
    int32_t background;         /**< The colour behind all layers, as 0xRRGGBB, or -1. */
    plat_point origin;          /**< The editor's cell that is 0, 0 here, in an infinite map. */
    uint16_t world;             /**< Levels of its file that lie side by side share this; or 0. */
    plat_point position;        /**< Where its top-left is in that world, in pixels. */

    uint8_t format;        /**< A `PLAT_FORMAT_` value. */
    const char *name;      /**< Which of `levels` this is. */
    const char *id;        /**< LDtk's `iid` for it. */
    plat_strings levels;   /**< Every level of an LDtk project or a Tiled world. */
    plat_strings files;    /**< Every file that was read, the level's own first. */
    plat_strings reasons;  /**< How collision and the start were decided, a sentence each. */
    plat_strings warnings; /**< What was not taken exactly as drawn, as `file:line: cause`. */
    const char *source;    /**< A text level as it was read, comments included. */
    /** @cond */
    struct plat_legend *legend;
    struct plat_level_meanings *meanings;
    struct plat_block *blocks;
    /** @endcond */
} plat_level;

/** How to load a level. Every field may be zero. */
typedef struct plat_level_options {
    const char *level;     /**< Which level of an LDtk project or a Tiled world; else the first. */
    const char *layer;     /**< A layer that you will ask for; `level/name` picks its level. */
    const char *collision; /**< `NAME[=MEANING],...`: what collides, in place of the rule. */
    const char *project;   /**< The `.tiled-project` file; else the nearest to the map. */
    bool layers_only;      /**< Of an editor's level, decide no collision, start or feel. */
    bool allow_no_ground;  /**< Warn, rather than fail, if it cannot tell what is solid. */
    const char *const *settings; /**< `key=value` strings that override the level's own. */
    size_t setting_count;        /**< Entries in `settings`. */
    const char *codec;           /**< For `.hex`: `nibble` or `rows`. */
    plat_coord columns;          /**< For `.hex`: the width in cells. */
    plat_coord rows;             /**< For `.hex`: the height in cells. */
    /**
     * Supplies files from somewhere other than the disk, such as an archive. It returns the bytes
     * of `path`, which must last until loading ends, and sets `size`; or returns null.
     */
    const void *(*read)(void *user, const char *path, size_t *size);
    void *user; /**< Passed to `read`. */
} plat_level_options;

/** @cond */
#define plat_level_load PLAT_CONFIGURED(plat_level_load)
/** @endcond */

/**
 * Reads a level, choosing the format by the end of its name. `options` may be null. On failure,
 * returns null and fills `error` unless that is null.
 */
plat_level *plat_level_load(const char *path, const plat_level_options *options,
                            plat_level_error *error);

/** Frees a level and all that it points to. Null is allowed. */
void plat_level_free(plat_level *level);

/**
 * Finds a layer by its whole name or by its last parts; with a null `name`, the only layer that has
 * cells. When there is none or several, returns null and lists the candidates in `error`.
 */
const plat_layer *plat_level_layer(const plat_level *level, const char *name,
                                   plat_level_error *error);

/** The value of the last property with this name, or null. */
const char *plat_properties_get(const plat_properties *properties, const char *name);

/** The tileset that a gid belongs to, or null. The tile is the gid's excess over `first_gid`. */
const plat_tileset *plat_level_tileset(const plat_level *level, plat_gid gid);

/** What a gid's tileset says about it, or null when it says nothing. */
const plat_tile_info *plat_level_tile(const plat_level *level, plat_gid gid);

/** The smallest upright box that holds an object, with its rotation and its vertices. */
plat_rect plat_level_object_bounds(const plat_level_object *object);

/**
 * Whether an id of one level's types means the same as an id of another's. When a level is changed
 * and loaded again, its ids may move; this finds where they went.
 */
bool plat_level_same_type(const plat_level *level, plat_tile id, const plat_level *other,
                          plat_tile other_id);

/** A part of a picture, and where it goes. With no sizes, it is the whole picture, unscaled. */
typedef struct plat_sprite {
    int image;        /**< The picture, in plat_level::images. */
    plat_rect source; /**< The part of it, in pixels. */
    plat_rect target; /**< What it fills, in the map's pixels. It is scaled to fit. */
    uint32_t flips;   /**< `PLAT_FLIP_` bits. */
    double rotation;  /**< Degrees clockwise about the top-left of `target`. */
    double opacity;   /**< 0 to 1, before the layer's. */
} plat_sprite;

/** Draws one sprite. */
typedef void (*plat_sprite_hook)(void *user, const plat_sprite *sprite);

/**
 * Calls `hook`, back to front, for what a layer of any kind shows within `area`, in the map's
 * pixels. The layer's parallax, opacity, tint, blend and visibility are left to the caller.
 */
void plat_level_draw(const plat_level *level, const plat_layer *layer, const plat_rect *area,
                     plat_sprite_hook hook, void *user);

/** How to draw a layer. Only `hook` is needed. */
typedef struct plat_draw_options {
    plat_sprite_hook hook; /**< Draws each sprite. */
    uint32_t milliseconds; /**< How long the tiles' animations have run. */
    /**
     * Gives the width and height of one of plat_level::images, or returns false. Tiled goes by a
     * picture's real size, which the level's file may not state, or may state as it once was.
     */
    bool (*measure)(void *user, int image, plat_point *size);
    void *user; /**< Passed to both. */
} plat_draw_options;

/** As plat_level_draw(), with animated tiles and the real sizes of pictures. */
void plat_level_draw_with(const plat_level *level, const plat_layer *layer, const plat_rect *area,
                          const plat_draw_options *options);

/** How far parallax moves a layer, in pixels, when `view` is the part of the map that is shown. */
plat_point plat_layer_parallax(const plat_layer *layer, const plat_rect *view);

PLAT_END_DECLS

#endif
