/* Packing a map's cells with a codec of rle.h. */
#ifndef PLAT_LEVEL_WRITE_PACKED_H
#define PLAT_LEVEL_WRITE_PACKED_H

#include "write/write.h"

#include <platcore/rle.h>

/* Packs a map's cells. The caller frees `packed->bytes`, which is null on failure. */
bool plat_pack_cells(const plat_writer *writer, const plat_map_def *map, uint8_t codec,
                     plat_rle_buffer *packed);

#endif
