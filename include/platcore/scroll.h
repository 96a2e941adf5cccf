/** @file
 * Scrolling: says which tiles to write so that a small, wrapping background shows a large map.
 *
 * The background is a *ring* of cells. Each update hands your hook the cells that came into view,
 * and those in view that were edited, then says where in the ring the view starts. A view that
 * stays still on an unchanged map costs no writes.
 *
 * A scroll describes video memory, so leave it out of snapshots: it notices a restored map.
 */
#ifndef PLATCORE_SCROLL_H
#define PLATCORE_SCROLL_H

#include <platcore/tilemap.h>

PLAT_BEGIN_DECLS

/** The most cells along a side of a ring; 127 with 16-bit coordinates. */
#if PLAT_COORD_BITS == 32
#define PLAT_RING_MAX 32767
typedef uint16_t plat_ring_size; /**< A place in a ring, or a count of cells along it. */
#else
#define PLAT_RING_MAX 127
typedef uint8_t plat_ring_size;
#endif

/**
 * Cells to write along one row or column of the ring. It never crosses the ring's edge. Past the
 * map's edge the cells are those of id 0, unless both edges of that axis wrap.
 */
typedef struct plat_run {
    const plat_tile *tiles; /**< The first id. It is valid only during the call. */
    size_t stride;          /**< Add this to `tiles` for each next id. It can be 0. */
    plat_ring_size column;  /**< Where in the ring the first goes. */
    plat_ring_size row;     /**< Likewise. */
    plat_ring_size count;   /**< How many there are: 1 or more. */
    bool vertical;          /**< Whether they go down a column, not along a row. */
} plat_run;

/** Writes a run to the background. It is called only from within plat_scroll_update(). */
typedef void (*plat_tile_hook)(void *user, const plat_run *run);

/**
 * Describes a ring. To scroll smoothly it must be a cell wider and higher than the view.
 *
 * With a `cell_size` smaller than the map's tiles, each tile is a block of `n` cells, which the
 * hook gets as the ids `tile * n` to `tile * n + n - 1`, row by row. These must fit a ::plat_tile.
 * A ::PLAT_TILE_SIZE of 8 leaves blocks out of the build.
 */
typedef struct plat_scroll_def {
    const plat_map *map;    /**< The map to show. It must outlive the scroll. */
    plat_ring_size columns; /**< Width of the ring, in cells. */
    plat_ring_size rows;    /**< Height of the ring, in cells. */
    uint8_t cell_size;      /**< Pixels along a cell's side, or 0 for a cell per map tile. */
    plat_tile_hook write;   /**< Gets the runs. */
    void *user;             /**< Passed to `write`. */
} plat_scroll_def;

/** @cond */
typedef struct plat_scroll_axis {
    plat_ring_size count;    /* How many cells the ring holds. */
    plat_ring_size place;    /* Where the first of them is in the ring. */
    plat_ring_size size;     /* Of the ring. */
    plat_ring_size from, to; /* Some of those cells, counted from the first. */
    plat_coord first;        /* The first, counted from the map's edge. */
    plat_coord cells;        /* Of the map. */
    /* A view of `length` needs no other cells if it starts under `leeway` pixels past `origin`. */
    plat_coord length;
    plat_ucoord origin, leeway;
    plat_ucoord to_ring; /* Add this to a pixel of the map for its place in the ring. */
    /* The piece that is being drawn: its start in the ring and in the map, and its length. */
    plat_ring_size piece_place, piece_count;
    plat_coord piece_cell;
    bool piece_in_map, wraps;
    plat_coord cell_size, cells_per_tile;
} plat_scroll_axis;
/** @endcond */

/** What a ring holds. */
typedef struct plat_scroll {
    plat_point offset; /**< The pixel of the ring at the view's top left: the scroll registers. */
    size_t written;    /**< Cells that the last update wrote. */
    /** @cond */
    plat_scroll_axis x, y;
    plat_scroll_def def;
    plat_stamp stamp;
    /** @endcond */
} plat_scroll;

/** @cond */
#define plat_scroll_init PLAT_CONFIGURED(plat_scroll_init)
/** @endcond */

/**
 * Sets up a scroll, whose first update draws the whole view. Call it again for another map,
 * or when something else has written to the ring. Fails with ::PLAT_ERR_SIZE if the map's tiles are
 * not a whole number of cells, and with ::PLAT_ERR_UNSUPPORTED for blocks in a build without them.
 */
plat_status plat_scroll_init(plat_scroll *scroll, const plat_scroll_def *def);

/**
 * Brings the ring up to date for a view, in the map's pixels. Call it once a frame: when video
 * memory may be written or, with a hook that queues its runs for the vertical blank, at any time.
 * Of a view too large for the ring, the top left is drawn.
 */
void plat_scroll_update(plat_scroll *scroll, const plat_rect *view);

/** @cond */
/* Whether the ring holds every cell of a span of the view, and where in the ring a pixel is. */
#define PLAT_HOLDS_(axis, start, size) \
    ((plat_ucoord)((plat_ucoord)(start) - (axis).origin) < (axis).leeway && (size) == (axis).length)
#define PLAT_IN_RING_(axis, pixel) ((plat_coord)((plat_ucoord)(pixel) + (axis).to_ring))

/* Spares the call when there is nothing to write. */
PLAT_INLINE void plat_scroll_update_(plat_scroll *scroll, const plat_rect *view)
{
    if (PLAT_HOLDS_(scroll->x, view->x, view->width) &&
        PLAT_HOLDS_(scroll->y, view->y, view->height) && scroll->stamp == scroll->def.map->stamp) {
        scroll->written = 0;
        scroll->offset.x = PLAT_IN_RING_(scroll->x, view->x);
        scroll->offset.y = PLAT_IN_RING_(scroll->y, view->y);
    } else {
        plat_scroll_update(scroll, view);
    }
}

#if PLAT_IN_CALLER_
#define plat_scroll_update(scroll, view) plat_scroll_update_(scroll, view)
#endif
/** @endcond */

PLAT_END_DECLS

#endif
