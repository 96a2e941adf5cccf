/* The two formats whose cells are packed by a codec. Hex is the codec's bytes and nothing else, as
 * a calculator program holds them. A `.plm` file adds the size, the settings and a checksum.
 */
#include "common/formats.h"
#include "common/lines.h"
#include "read/read.h"
#include "read/settings.h"

#include <platcore/rle.h>

#include <string.h>
#include <zlib.h>

#define HEX_CHARS "0123456789abcdefABCDEF \t"

/* Fills the cells of the level's map. */
static bool unpack_cells(plat_loader *loader, int line, uint8_t codec, const uint8_t *bytes,
                         size_t size)
{
    const plat_map_def *map = &loader->level->map;
    plat_status status =
        codec == PLAT_CODEC_ROWS
            ? plat_rle_unpack_rows(bytes, size, map->columns, map->rows, map->cells)
            : plat_rle_unpack_nibble(bytes, size, plat_cell_count(map), map->cells);
    return status == PLAT_OK ||
           plat_load_fail(loader, line, "as %dx%d cells in the %s codec: %s", map->columns,
                          map->rows, plat_codec_names[codec], plat_status_text(status));
}

/* Returns the number of the last line that has digits, or 0 after an error. */
static int check_digits(plat_loader *loader, const char *text)
{
    int last = 1;
    for (plat_line line = plat_lines(text); plat_next_line(&line);) {
        const char *stop = line.start + strspn(line.start, HEX_CHARS);
        if (stop != line.end)
            return plat_load_fail(loader, line.number, "%s in column %td is not a hex digit",
                                  plat_name_char(*stop).text, stop - line.start + 1);
        last = line.comment == line.start ? last : line.number;
    }
    return last;
}

bool plat_read_hex(plat_loader *loader, const plat_file *file)
{
    const plat_level_options *options = loader->options;
    uint8_t codec = PLAT_CODEC_NIBBLE;
    if (!options->columns || !options->rows)
        return plat_load_fail(loader, 0, "hex does not say its size in cells: give --size WxH");
    if (!plat_find_codec(options->codec, &codec, loader->path, loader->error) ||
        !plat_check_text(loader, file) || !plat_apply_settings(loader))
        return false;
    int line = check_digits(loader, file->bytes);
    plat_rle_buffer packed = {plat_load_scratch(loader, file->size / 2 + 1, 1), file->size / 2, 0};
    if (!line || !packed.bytes)
        return false;
    if (plat_rle_from_hex(plat_lines(file->bytes).next, &packed) != PLAT_OK)
        return plat_load_fail(loader, line, "the digits end halfway through a byte");
    return plat_load_map_cells(loader, 0, options->columns, options->rows) &&
           unpack_cells(loader, line, codec, packed.bytes, packed.size);
}

static uint32_t u32_at(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static bool check_frame(plat_loader *loader, const uint8_t *bytes, size_t size)
{
    if (size <= PLAT_PLM_AT_VERSION || memcmp(bytes, PLAT_PLM_SIGNATURE, PLAT_PLM_AT_VERSION) != 0)
        return plat_load_fail(loader, 0, "this is not a packed level");
    if (bytes[PLAT_PLM_AT_VERSION] != PLAT_PLM_VERSION)
        return plat_load_fail(loader, 0, "format version %d needs a newer platcore; this reads %d",
                              bytes[PLAT_PLM_AT_VERSION], PLAT_PLM_VERSION);
    if (size < PLAT_PLM_AT_CELLS + PLAT_PLM_CRC_SIZE ||
        u32_at(bytes + PLAT_PLM_AT_SIZE) > size - PLAT_PLM_AT_CELLS - PLAT_PLM_CRC_SIZE)
        return plat_load_fail(loader, 0, "the file is cut off");
    if (u32_at(bytes + size - PLAT_PLM_CRC_SIZE) != crc32_z(0, bytes, size - PLAT_PLM_CRC_SIZE))
        return plat_load_fail(loader, 0, "the checksum is wrong: the file is cut off or damaged");
    if (bytes[PLAT_PLM_AT_CODEC] >= PLAT_CODEC_COUNT)
        return plat_load_fail(loader, 0, "unknown codec %d", bytes[PLAT_PLM_AT_CODEC]);
    return true;
}

bool plat_read_packed(plat_loader *loader, const plat_file *file)
{
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    if (!check_frame(loader, bytes, file->size))
        return false;
    size_t size = u32_at(bytes + PLAT_PLM_AT_SIZE);
    const char *settings =
        plat_load_text(loader, file->bytes + PLAT_PLM_AT_CELLS + size,
                       file->size - PLAT_PLM_AT_CELLS - size - PLAT_PLM_CRC_SIZE);
    return plat_read_setting_lines(loader, settings) && plat_apply_settings(loader) &&
           plat_load_map_cells(loader, 0, u32_at(bytes + PLAT_PLM_AT_COLUMNS),
                               u32_at(bytes + PLAT_PLM_AT_ROWS)) &&
           unpack_cells(loader, 0, bytes[PLAT_PLM_AT_CODEC], bytes + PLAT_PLM_AT_CELLS, size);
}
