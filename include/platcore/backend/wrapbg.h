/** @file
 * A wrapping background of 8x8 tiles, as the Nintendo DS and Game Boy Advance lay it out.
 *
 * The memory is one to four *screen blocks* of 32x32 16-bit entries, left to right and then top to
 * bottom. It gets only volatile 16-bit stores, so it can be video memory itself.
 */
#ifndef PLATCORE_BACKEND_WRAPBG_H
#define PLATCORE_BACKEND_WRAPBG_H

#include <platcore/scroll.h>

PLAT_BEGIN_DECLS

/** Entries in a 64x64 background. */
#define PLAT_WRAPBG_ENTRIES 4096

/** The screen entry for a hardware tile, 0 to 1023, in a palette, 0 to 15. */
#define PLAT_WRAPBG_ENTRY(tile, palette) ((uint16_t)((unsigned)(tile) | (unsigned)(palette) << 12))

/** Bits to add to a screen entry. */
enum {
    PLAT_WRAPBG_FLIP_X = 0x400, /**< Mirrors the tile left to right. */
    PLAT_WRAPBG_FLIP_Y = 0x800  /**< Turns it upside down. */
};

/**
 * Describes a background. A map tile larger than 8x8 is a block of entries: a 16x16 tile takes the
 * four from `entries[4 * id]`, row by row.
 */
typedef struct plat_wrapbg_def {
    const plat_map *map;        /**< The map to show. Its tiles are a multiple of 8 pixels. */
    volatile uint16_t *memory;  /**< `columns * rows` entries. */
    uint8_t columns;            /**< 32 or 64; 64 when left zero. A 256 pixel view needs 64. */
    uint8_t rows;               /**< Likewise. */
    const uint16_t *entries;    /**< The screen entry for each id, or null to store ids as such. */
    size_t entry_count;         /**< Entries in `entries`. An id past the end is stored as 0. */
    volatile uint16_t *offsets; /**< The scroll registers, x then y, or null. */
} plat_wrapbg_def;

/** A background. It points into itself, so set it up where it will stay. */
typedef struct plat_wrapbg {
    plat_scroll scroll; /**< `scroll.offset` is what the scroll registers get. */
    /** @cond */
    volatile uint16_t *memory, *offsets;
    const uint16_t *entries;
    size_t entry_count;
    uint8_t columns, rows;
    /** @endcond */
} plat_wrapbg;

/** @cond */
#define plat_wrapbg_init PLAT_CONFIGURED(plat_wrapbg_init)
/** @endcond */

/** Sets up a background, whose first update draws the whole view. It writes no memory yet. */
plat_status plat_wrapbg_init(plat_wrapbg *bg, const plat_wrapbg_def *def);

/** Brings the memory and offsets up to date for a view. Call it in each vertical blank. */
void plat_wrapbg_update(plat_wrapbg *bg, const plat_rect *view);

/** The screen entry that the hardware shows at a pixel of the view. */
uint16_t plat_wrapbg_entry_at(const plat_wrapbg *bg, plat_coord x, plat_coord y);

PLAT_END_DECLS

#endif
