/* Scenes that pack the fixed level and unpack it. */
#include "maps.h"

#include <platcore/rle.h>

static plat_hash play_nibble(void)
{
    char *hex = (char *)plat_rig_scratch.bytes + RIG_CELLS;
    plat_rle_buffer packed = {.bytes = plat_rig_scratch.bytes, .capacity = RIG_CELLS};
    plat_rig_begin();
    plat_rig_note(plat_rle_pack_nibble(plat_rig_cells, RIG_CELLS, &packed));
    for (int i = 0; i < RIG_CELLS; i++)
        plat_rig_cells[i] &= 15;
    plat_rig_note(plat_rle_pack_nibble(plat_rig_cells, RIG_CELLS, &packed));
    plat_rig_note(plat_rle_to_hex(packed.bytes, packed.size, 2 * RIG_CELLS + 1, hex));
    plat_rig_note_bytes((const uint8_t *)hex, 2 * packed.size);
    plat_rig_note(plat_rle_from_hex("0g", &packed));
    plat_rig_note(plat_rle_from_hex(hex, &packed));

    /* Too many bytes, too few, and then the right number. */
    for (uint8_t i = 0; i < 3; i++) {
        size_t size = i == 2 ? packed.size : packed.size + 1 - 2U * i;
        plat_rig_note(plat_rle_unpack_nibble(packed.bytes, size, RIG_CELLS, plat_rig_cells));
    }
    for (int i = 0; i < RIG_CELLS; i++)
        plat_rig_note(plat_rig_cells[i]);
    return plat_rig_hash;
}

FIXED_SCENE(nibble, 0);

enum { PACKED_CELLS = RIG_CELLS / 2, WORK_WORDS = PLAT_RLE_ROWS_WORK(PACKED_CELLS) };

/* Packs the top half of the level, and unpacks it over the bottom half. */
static void pack_and_unpack_rows(plat_coord columns)
{
    plat_coord rows = PACKED_CELLS / columns;
    plat_tile *unpacked = plat_rig_cells + PACKED_CELLS;
    uint32_t *work = plat_rig_scratch.longs;
    plat_rle_buffer packed = {.capacity = PLAT_RLE_ROWS_BOUND(PACKED_CELLS)};
    packed.bytes = (uint8_t *)(work + WORK_WORDS);
    plat_rig_note(plat_rle_pack_rows(plat_rig_cells, columns, rows, work, WORK_WORDS, &packed));
    plat_rig_note_bytes(packed.bytes, packed.size);
    plat_rig_note(plat_rle_unpack_rows(packed.bytes, packed.size / 2, columns, rows, unpacked));
    plat_rig_note(plat_rle_unpack_rows(packed.bytes, packed.size, columns, rows, unpacked));
    for (int i = 0; i < PACKED_CELLS; i++)
        plat_rig_note(unpacked[i]);
}

static plat_hash play_rows(void)
{
    plat_rig_begin();
    pack_and_unpack_rows(RIG_COLUMNS);
    for (int i = 0; i < PACKED_CELLS; i++)
        plat_rig_cells[i] = i < 16 || plat_rig_one_in(9) ? (plat_tile)plat_rig_roll(0, 255)
                                                         : plat_rig_cells[i - 16];
    pack_and_unpack_rows(16);
    return plat_rig_hash;
}

FIXED_SCENE(rows, 0);
