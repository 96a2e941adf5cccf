/** @file
 * The 96x64 one-bit screen of the TI-83 Plus.
 *
 * A *buffer* is 64 rows of 12 bytes, high bit leftmost, a set bit dark: the layout of the graph
 * buffer, and of a map's collision picture. A *sheet* is 8x8 images of 8 bytes each, top row
 * first. A ::plat_fb96 draws on a buffer; a ::plat_fb96_ring scrolls a map.
 */
#ifndef PLATCORE_BACKEND_FB96_H
#define PLATCORE_BACKEND_FB96_H

#include <platcore/scroll.h>

PLAT_BEGIN_DECLS

/** Sizes. */
enum {
    PLAT_FB96_WIDTH = 96,        /**< In pixels. */
    PLAT_FB96_HEIGHT = 64,       /**< In pixels. */
    PLAT_FB96_STRIDE = 12,       /**< Bytes in a row of a buffer. */
    PLAT_FB96_BYTES = 768,       /**< Bytes in a buffer. */
    PLAT_FB96_RING_COLUMNS = 13, /**< Width of a ring, in bytes. */
    PLAT_FB96_RING_HEIGHT = 72,  /**< Height of a ring, in pixels. */
    PLAT_FB96_RING_BYTES = 936   /**< Bytes in a ring. */
};

/** What a sprite's set pixels do to those under them. */
enum {
    PLAT_FB96_XOR,  /**< Invert them, so that drawing it again takes it away. */
    PLAT_FB96_OR,   /**< Set them. */
    PLAT_FB96_ERASE /**< Clear them. */
};

/** Describes a screen. */
typedef struct plat_fb96_def {
    uint8_t *screen;      /**< The buffer that is drawn on and shown. */
    const uint8_t *sheet; /**< Tiles and sprites. */
    plat_tile last;       /**< The last image in `sheet`. Those past it are blank. */
    uint8_t *back;        /**< A second buffer to store and recall, or null. */
    plat_map *map;        /**< A map whose collision picture is `back`, or null. */
} plat_fb96_def;

/** A screen. */
typedef struct plat_fb96 {
    plat_fb96_def def; /**< What it was set up with. */
} plat_fb96;

/** @cond */
#define plat_fb96_init PLAT_CONFIGURED(plat_fb96_init)
#define plat_fb96_ring_init PLAT_CONFIGURED(plat_fb96_ring_init)
/** @endcond */

/** Sets up a screen. It writes to neither buffer. A `map` needs ::PLAT_WITH_MASKS. */
plat_status plat_fb96_init(plat_fb96 *fb, const plat_fb96_def *def);

/** Clears the screen. */
void plat_fb96_clear(const plat_fb96 *fb);

/** Copies the screen to the back buffer, and tells the map that its picture has changed. */
void plat_fb96_store(const plat_fb96 *fb);

/** Copies the back buffer to the screen. */
void plat_fb96_recall(const plat_fb96 *fb);

/** Replaces one of the screen's 12x8 cells with an image. Other cells are ignored. */
void plat_fb96_tile(const plat_fb96 *fb, plat_tile image, uint8_t column, uint8_t row);

/** Draws an image with its top-left pixel at `x`, `y`, clipped, in a `PLAT_FB96_` mode. */
void plat_fb96_sprite(const plat_fb96 *fb, plat_tile image, plat_coord x, plat_coord y,
                      uint8_t mode);

/** Whether a pixel of the screen is set. Those outside it are not. */
bool plat_fb96_pixel(const plat_fb96 *fb, plat_coord x, plat_coord y);

/**
 * Counts the set pixels just beyond one side of a box: ::PLAT_DOWN for those under it. Unless it
 * is null, `first` gets the place of the first from the top or left, counting from 1, or 0.
 */
uint8_t plat_fb96_probe(const plat_fb96 *fb, const plat_rect *box, uint8_t direction,
                        plat_coord *first);

/** @name Scrolling
 * A ring is a wrapping background in software, a cell larger than the screen each way, so a scroll
 * moves no pixels. It is 13 columns of 72 bytes, each from top to bottom. Show it with
 * plat_fb96_ring_copy(), or send it straight to the LCD from `scroll.offset`.
 */
/** @{ */

/** Describes a ring. A map tile larger than 8x8 is a block of images; see ::plat_scroll_def. */
typedef struct plat_fb96_ring_def {
    uint8_t *memory;      /**< ::PLAT_FB96_RING_BYTES of it. */
    const uint8_t *sheet; /**< The image for each tile id, and the sprites. */
    plat_tile last;       /**< The last image in `sheet`. Those past it are blank. */
    const plat_map *map;  /**< The map to show. Its tiles are a multiple of 8 pixels. */
} plat_fb96_ring_def;

/** A ring. It points into itself, so set it up where it will stay. */
typedef struct plat_fb96_ring {
    plat_fb96_ring_def def; /**< What it was set up with. */
    plat_scroll scroll;     /**< The screen starts at the ring's pixel `scroll.offset`. */
} plat_fb96_ring;

/** Sets up a ring, whose first update draws the whole view. */
plat_status plat_fb96_ring_init(plat_fb96_ring *ring, const plat_fb96_ring_def *def);

/** Brings the ring up to date for a 96x64 view. */
void plat_fb96_ring_update(plat_fb96_ring *ring, const plat_rect *view);

/**
 * Inverts the ring under a sprite at a pixel of the screen. Do it again, to take the sprite away,
 * before the next update.
 */
void plat_fb96_ring_xor(const plat_fb96_ring *ring, plat_tile image, plat_coord x, plat_coord y);

/** Fills a buffer with what the ring shows. */
void plat_fb96_ring_copy(const plat_fb96_ring *ring, uint8_t *buffer);

/** @} */

PLAT_END_DECLS

#endif
