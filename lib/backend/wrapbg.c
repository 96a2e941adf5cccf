/* A tile hook for the background hardware of the Nintendo DS and Game Boy Advance. The scroll
 * module says which cells to write. This file finds each one in video memory, which is laid out in
 * screen blocks of 32x32 entries, and turns its id into the hardware's entry. */
#include <platcore/backend/wrapbg.h>

/* Entries along the side of a screen block. */
enum { SCREEN_BLOCK = 32 };

static volatile uint16_t *wrapbg_cell(const plat_wrapbg *bg, unsigned column, unsigned row)
{
    unsigned block = (column >> 5) + (row >> 5) * (bg->columns >> 5U);
    return bg->memory + (block << 10 | (row & 31) << 5 | (column & 31));
}

/* The tile hook. */
static void wrapbg_write(void *user, const plat_run *run)
{
    const plat_wrapbg *bg = user;
    const uint16_t *entries = bg->entries;
    const plat_tile *tiles = run->tiles;
    size_t entry_count = bg->entry_count, stride = run->stride, next = 0;
    unsigned step = run->vertical ? SCREEN_BLOCK : 1;
    unsigned at = run->vertical ? run->row : run->column, end = at + run->count;
    /* Entries are evenly spaced only within a screen block, so go a block at a time. */
    while (at < end) {
        volatile uint16_t *cells =
            run->vertical ? wrapbg_cell(bg, run->column, at) : wrapbg_cell(bg, at, run->row);
        unsigned stop = at < SCREEN_BLOCK && end > SCREEN_BLOCK ? SCREEN_BLOCK : end;
        for (unsigned cell = 0; at < stop; at++, cell += step, next += stride) {
            uint16_t entry = tiles[next];
            if (entries)
                entry = entry < entry_count ? entries[entry] : 0;
            cells[cell] = entry;
        }
    }
}

plat_status plat_wrapbg_init(plat_wrapbg *bg, const plat_wrapbg_def *def)
{
    if (!bg || !def || !def->memory || (def->entry_count && !def->entries))
        return PLAT_ERR_MISSING;
    plat_scroll_def ring = {
        .map = def->map,
        .columns = def->columns ? def->columns : 64,
        .rows = def->rows ? def->rows : 64,
        .cell_size = 8,
        .write = wrapbg_write,
        .user = bg,
    };
    if ((ring.columns != 32 && ring.columns != 64) || (ring.rows != 32 && ring.rows != 64) ||
        (def->entries && def->entry_count == 0))
        return PLAT_ERR_SIZE;
    bg->columns = (uint8_t)ring.columns;
    bg->rows = (uint8_t)ring.rows;
    bg->memory = def->memory;
    bg->offsets = def->offsets;
    bg->entries = def->entries;
    bg->entry_count = def->entry_count;
    return plat_scroll_init(&bg->scroll, &ring);
}

void plat_wrapbg_update(plat_wrapbg *bg, const plat_rect *view)
{
    PLAT_ASSERT(bg && bg->memory);
    plat_scroll_update(&bg->scroll, view);
    if (bg->offsets) {
        bg->offsets[0] = (uint16_t)bg->scroll.offset.x;
        bg->offsets[1] = (uint16_t)bg->scroll.offset.y;
    }
}

uint16_t plat_wrapbg_entry_at(const plat_wrapbg *bg, plat_coord x, plat_coord y)
{
    PLAT_ASSERT(bg && bg->memory);
    const plat_scroll *scroll = &bg->scroll;
    unsigned column = ((unsigned)scroll->offset.x + (unsigned)x) >> 3;
    unsigned row = ((unsigned)scroll->offset.y + (unsigned)y) >> 3;
    return *wrapbg_cell(bg, column & (bg->columns - 1U), row & (bg->rows - 1U));
}
