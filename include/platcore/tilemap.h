/** @file
 * A map: the caller's cells, and what each id in them means.
 *
 * The world is a set of solid pixels, and a tile's type is a way to name them. A map owns no
 * memory. Change it through the calls here, which keep bodies and scrolling right; after writing to
 * the cells, the types or the picture yourself, call plat_map_changed().
 */
#ifndef PLATCORE_TILEMAP_H
#define PLATCORE_TILEMAP_H

#include <platcore/base.h>

PLAT_BEGIN_DECLS

struct plat_body;
struct plat_map;

/** The usual values of plat_tile_type::stops. */
enum {
    PLAT_ONE_WAY = PLAT_DOWN,                                 /**< Stops only falling feet. */
    PLAT_SOLID = PLAT_LEFT | PLAT_RIGHT | PLAT_UP | PLAT_DOWN /**< Stops everything. */
};

/** Which pixels of its cell a tile fills. A pixel counts if its centre is on or in the shape. */
enum {
    PLAT_SHAPE_SQUARE,  /**< All of them. */
    PLAT_SHAPE_FLOOR,   /**< From the bottom up to a line: a slope, or a low block. */
    PLAT_SHAPE_CEILING, /**< From the top down to a line. */
    PLAT_SHAPE_MASK     /**< Those set in plat_tile_type::mask. */
};

/** What a tile does besides stopping things: a set of `PLAT_TRAIT_` bits. */
typedef uint16_t plat_traits;

/** The bits of ::plat_traits. */
enum {
    PLAT_TRAIT_LADDER = 1,   /**< Can be climbed. A ladder's topmost cell is also one-way. */
    PLAT_TRAIT_WATER = 2,    /**< Is swum in. */
    PLAT_TRAIT_HAZARD = 4,   /**< Hurts; routes avoid it. */
    PLAT_TRAIT_EXIT = 8,     /**< Ends the level; routes seek it. */
    PLAT_TRAIT_ICE = 16,     /**< Is slippery underfoot. */
    PLAT_TRAIT_NO_DROP = 32, /**< A one-way tile that cannot be dropped through. */
    PLAT_TRAIT_NO_GRIP = 32  /**< The same bit on a wall: it cannot be jumped from or clung to. */
};

/** One of ten traits, 0 to 9, whose meaning is the game's own. */
#define PLAT_TRAIT_GAME(n) ((plat_traits)(64U << (n)))

/**
 * What a tile id means. With no `stops` it is air or decoration, whatever its shape.
 *
 * Traits, wind and springs count within the shape. But a ladder fills its cell, and so do the water
 * and wind of a tile that has `stops`, such as a slope on the sea bed.
 *
 * For a body that falls up, ::PLAT_UP and ::PLAT_DOWN in `stops` change places. So a one-way tile
 * stops falling feet, whichever way they fall.
 *
 * A floor's or ceiling's line is `left / unit` of the tile's height thick at its left edge and
 * `right / unit` at its right. Ends may lie outside the tile: `0, 2, 1` is the foot of a 2:1 slope.
 */
typedef struct plat_tile_type {
    uint8_t stops;       /**< Directions of travel it stops. A shape is solid or one-way. */
    uint8_t shape;       /**< A `PLAT_SHAPE_` value. */
    plat_traits traits;  /**< Reported to bodies that cross or touch it. */
    plat_speed conveyor; /**< Added to the rightward speed of whatever stands on it. */
    plat_speed bounce;   /**< When above 0, throws whatever lands on it upward this fast. */
    int16_t left;        /**< Thickness at the left edge, -4096 to 4096 units. */
    int16_t right;       /**< Thickness at the right edge, -4096 to 4096 units. */
    int16_t unit;        /**< Units in the tile's height, 1 to 256. */
    uint16_t tag;        /**< The game's own. */
    const uint8_t *mask; /**< Rows of whole bytes, high bit leftmost, one bit per pixel. */
    plat_layers layers;  /**< It is air to a body that passes through all of these. */
/* A small CPU is spared the bytes of the fields that it cannot use. */
#if PLAT_WITH_FORCES || INT_MAX > 32767
    plat_speed wind_x;   /**< Added to the rightward speed of whatever is in it: wind, a current. */
    plat_speed wind_y;   /**< Likewise, downward. */
    plat_speed spring_x; /**< Unless 0, becomes the `vx` of whatever touches it. */
    plat_speed spring_y; /**< Likewise for `vy`. */
    uint8_t facing;      /**< Unless 0, the directions from which its traits and spring count. */
#endif
} plat_tile_type;

/** The ids of ::plat_standard_types, with their characters in a text level. */
enum {
    PLAT_TILE_AIR,            /**< A full stop. */
    PLAT_TILE_SOLID,          /**< `#` */
    PLAT_TILE_ONE_WAY,        /**< `=` */
    PLAT_TILE_LADDER,         /**< `H` */
    PLAT_TILE_RISE,           /**< `/`, a 45 degree floor that is high on the right. */
    PLAT_TILE_FALL,           /**< Backslash, its mirror image. */
    PLAT_TILE_RISE_LOW,       /**< `a`, the low half of a 1:2 floor that is high on the right. */
    PLAT_TILE_RISE_HIGH,      /**< `b`, its high half. */
    PLAT_TILE_FALL_LOW,       /**< `A`, the mirror image of `a`. */
    PLAT_TILE_FALL_HIGH,      /**< `B`, the mirror image of `b`. */
    PLAT_TILE_CEILING_LEFT,   /**< `F`, solid in its upper left half. */
    PLAT_TILE_CEILING_RIGHT,  /**< `7`, solid in its upper right half. */
    PLAT_TILE_WATER,          /**< `~` */
    PLAT_TILE_HAZARD,         /**< `^`, not solid. */
    PLAT_TILE_EXIT,           /**< `E`, not solid. */
    PLAT_TILE_ICE,            /**< `_` */
    PLAT_TILE_CONVEYOR_LEFT,  /**< `<`, half a pixel per frame. */
    PLAT_TILE_CONVEYOR_RIGHT, /**< `>`, half a pixel per frame. */
    PLAT_STANDARD_TYPE_COUNT  /**< How many there are. */
};

/**
 * A ready table of types for tiles of any size, indexed by the `PLAT_TILE_` ids. Without
 * ::PLAT_WITH_SHAPES its slopes are solid squares.
 */
extern const plat_tile_type plat_standard_types[PLAT_STANDARD_TYPE_COUNT];

/** What lies beyond an edge of the map. */
enum {
    PLAT_EDGE_SOLID, /**< Solid tiles, for ever. */
    PLAT_EDGE_OPEN,  /**< Air. */
    PLAT_EDGE_WRAP   /**< The far side of the map; a body whose centre crosses is moved there. */
};

/** A `PLAT_EDGE_` rule for each edge. Past a corner, solid wins. */
typedef struct plat_edges {
    uint8_t left;   /**< Before the first column. */
    uint8_t right;  /**< After the last column. */
    uint8_t top;    /**< Above the first row. */
    uint8_t bottom; /**< Below the last row. */
} plat_edges;

/**
 * Describes a map. Give `cells` or `const_cells`, a picture, or one of each.
 *
 * An id past the end of `types` is a solid square. With no table, 0 is air and the rest are solid.
 * A picture covers the whole map, in rows of whole bytes with the high bit leftmost; its set bits
 * are solid pixels.
 */
typedef struct plat_map_def {
    plat_tile *cells;             /**< Row by row, for a map that can be edited. */
    const plat_tile *const_cells; /**< The same, for a map in ROM. */
    plat_coord columns;           /**< Width in cells. */
    plat_coord rows;              /**< Height in cells. */
    int16_t tile_width;           /**< 1 to 256 pixels. */
    int16_t tile_height;          /**< 1 to 256 pixels. */
    const plat_tile_type *types;  /**< What each id means, or null. */
    size_t type_count;            /**< Entries in `types`. */
    plat_edges edges;             /**< Solid all round when left zero. */
    uint8_t *picture;             /**< A 1-bit picture that can be painted, or null. */
    const uint8_t *const_picture; /**< The same, for a picture in ROM. */
} plat_map_def;

#if PLAT_WITH_GUARDS && SIZE_MAX > UINT32_MAX
/** What the memory for plat_map_use_index() is made of. */
typedef uint64_t plat_index_word;
#else
typedef uint32_t plat_index_word;
#endif

/** @cond */
/* Names the content of a map. With guards it is a digest of how the content came to be, so two
 * maps, or two futures of one snapshot, do not share a stamp. Without, it counts edits. */
#if !PLAT_WITH_GUARDS
typedef uint16_t plat_stamp;
#elif SIZE_MAX > UINT32_MAX
typedef uint64_t plat_stamp;
#else
typedef uint32_t plat_stamp;
#endif

typedef struct plat_edit {
    plat_stamp before;
    plat_rect cells;
} plat_edit;

/* A floor or ceiling tile is `(base + gradient * column) >> 8` pixels thick. A map keeps these
 * lines for as many ids as it has places, so that collision need not divide. */
typedef struct plat_slope {
    plat_tile tile;
    bool is_floor;
    int16_t gradient;
    int base;
} plat_slope;

#define PLAT_SLOPES_ (PLAT_WITH_SHAPES ? (INT_MAX > 32767 ? 32 : 16) : 1)

/* How many ids a map keeps the kind of; see lib/tilemap/cells.h. */
#define PLAT_KINDS_ (PLAT_WITH_SHAPES || PLAT_WITH_TRAITS || INT_MAX > 32767 ? 256 : 1)

/* How a world shows its solids to the map; see lib/tilemap/query.h. */
typedef struct plat_solids plat_solids;
struct plat_solids {
    void (*step)(plat_solids *solids, struct plat_body *body, const struct plat_map *map);
    const struct plat_body *(*find)(const plat_solids *solids, const plat_rect *area, uint8_t stops,
                                    const struct plat_body *self);
    bool (*pushes)(const plat_solids *solids, struct plat_body *body, uint8_t side);
    bool (*carries)(const plat_solids *solids, const struct plat_body *body, plat_speed *vx,
                    plat_speed *vy);
    void (*moved)(plat_solids *solids, struct plat_body *body, plat_coord from_x,
                  plat_coord from_y);
};
/** @endcond */

/** A map, ready to use. Read its fields freely; only the calls here write them. */
typedef struct plat_map {
    /** @cond */
    plat_stamp stamp; /* First, where a Z80 reaches it fastest. */
    /** @endcond */
    const plat_tile *cells;      /**< Row by row, or null for a picture alone. */
    plat_coord columns;          /**< Width in cells. */
    plat_coord rows;             /**< Height in cells. */
    const plat_tile_type *types; /**< What each id means. */
    plat_tile last_type;         /**< The highest id in `types`. */
    int16_t tile_width;          /**< In pixels. */
    int16_t tile_height;         /**< In pixels. */
    plat_coord width;            /**< In pixels. */
    plat_coord height;           /**< In pixels. */
    plat_edges edges;            /**< What lies outside. */
    plat_layers layers_off;      /**< Those that plat_map_switch() has turned off. */
    const uint8_t *picture;      /**< The collision picture, or null. */
    /** @cond */
    plat_tile *writable_cells;
    uint8_t *writable_picture;
    plat_solids *solids;
    plat_index_word *index;
    bool has_ramps, has_forces, repeats;
    uint8_t column_shift, row_shift;
    uint8_t edit_count, newest_edit;
    uint8_t kinds[PLAT_KINDS_];
    plat_edit edits[PLAT_EDIT_LOG];
    plat_slope slopes[PLAT_SLOPES_];
    /** @endcond */
} plat_map;

/** @cond */
#define plat_map_init PLAT_CONFIGURED(plat_map_init)
/** @endcond */

/**
 * Sets up a map, with no world or index, even if it had one. The cells, types and picture must
 * outlive it; `def` need not.
 */
plat_status plat_map_init(plat_map *map, const plat_map_def *def);

/** The words that plat_map_use_index() needs: a byte per cell, and a little more. */
#define PLAT_INDEX_WORDS(columns, rows) \
    ((size_t)(columns) * (size_t)(rows) / sizeof(plat_index_word) + 2)

/**
 * Lends the map memory for an index that makes many bodies step faster. It changes no result, and
 * edits keep it up to date. It needs a 32- or 64-bit CPU. After restoring a
 * snapshot that left the index out, the map does without it until the next edit; in a build without
 * ::PLAT_WITH_GUARDS, call this again then.
 */
plat_status plat_map_use_index(plat_map *map, plat_index_word *words, size_t count);

/** @name Editing */
/** @{ */

/** Puts a tile in a cell. Fails with ::PLAT_ERR_RANGE outside the map. */
plat_status plat_map_set(plat_map *map, plat_coord column, plat_coord row, plat_tile tile);

/** Puts a tile in every cell of a box of cells, as far as it lies in the map. */
plat_status plat_map_fill(plat_map *map, const plat_rect *cells, plat_tile tile);

/** Sets or clears a box of pixels in the picture, as far as it lies in the map. */
plat_status plat_map_paint(plat_map *map, const plat_rect *pixels, bool solid);

/** Changes what the ids mean. */
plat_status plat_map_set_types(plat_map *map, const plat_tile_type *types, size_t count);

/** Changes what lies beyond the edges. */
plat_status plat_map_set_edges(plat_map *map, const plat_edges *edges);

/**
 * Turns some layers on or off, in constant time: switch blocks. Everything passes through a tile or
 * a moving solid whose layers are all off.
 */
plat_status plat_map_switch(plat_map *map, plat_layers layers, bool on);

/**
 * Tells the map that you wrote to its memory yourself: to the cells or picture within a box of
 * cells or, when `cells` is null, to anything, the types and their masks included.
 */
void plat_map_changed(plat_map *map, const plat_rect *cells);

/** @} */
/** @name Asking
 * All of these follow the edge rules, and see a world's moving solids where they mean solids.
 * All but the first two take a tile whose layers are off for air.
 */
/** @{ */

/** The id in a cell. Past an edge that does not wrap it is 0. */
plat_tile plat_map_get(const plat_map *map, plat_coord column, plat_coord row);

/** What a cell means. Past a solid edge it is a solid square, past an open one air. */
const plat_tile_type *plat_map_type(const plat_map *map, plat_coord column, plat_coord row);

/** Finds the box of cells that a box of pixels overlaps. */
void plat_map_cells_under(const plat_map *map, const plat_rect *box, plat_rect *cells);

/** Whether a pixel is solid. One-way tiles are not. */
bool plat_map_solid_at(const plat_map *map, plat_coord x, plat_coord y);

/** Whether any pixel in a box is solid. */
bool plat_map_solid_in(const plat_map *map, const plat_rect *box);

/** The traits of every tile that a box overlaps, together, whichever way they face. */
plat_traits plat_map_traits_in(const plat_map *map, const plat_rect *box);

/** What a body or a cast ran into. */
typedef struct plat_hit {
    plat_coord x;                 /**< Where the box's top-left pixel, or the ray, stopped. */
    plat_coord y;                 /**< Likewise. */
    uint8_t direction;            /**< The way it could not go: ::PLAT_DOWN for a floor. */
    plat_coord column;            /**< The cell that it met. */
    plat_coord row;               /**< Likewise. */
    plat_tile tile;               /**< That cell's id. */
    const struct plat_body *body; /**< The object that it met instead, or null. */
    /**
     * Points away from the surface, and is 256 long: `{0, -256}` for a level floor. It is exact for
     * squares, objects and slopes, and an estimate from the nearby pixels for masks and pictures.
     */
    plat_point normal;
} plat_hit;

/**
 * Slides a box along a straight line by `delta` pixels, until a body would be stopped. Returns
 * whether it was, and then fills `hit` unless that is null. What the box starts in does not count.
 */
bool plat_map_cast_box(const plat_map *map, const plat_rect *box, const plat_point *delta,
                       plat_hit *hit);

/** The same for the single pixel at `from`: a line of sight, or a bullet. */
bool plat_map_cast_ray(const plat_map *map, const plat_point *from, const plat_point *delta,
                       plat_hit *hit);

/** @} */

/** Returns `hash` with the map's size, edges, cells and picture mixed in. */
plat_hash plat_map_hash(const plat_map *map, plat_hash hash);

PLAT_END_DECLS

#endif
