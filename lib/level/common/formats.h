/* What the readers and the writers of platcore's own formats must agree on. */
#ifndef PLAT_LEVEL_COMMON_FORMATS_H
#define PLAT_LEVEL_COMMON_FORMATS_H

#include <platcore/level.h>

#define PLAT_DEFAULT_FEEL "modern"

/* Indexed by the PLAT_EDGE_ values. */
extern const char *const plat_edge_names[3];

/* Indexed by the PLAT_PATH_ values. */
extern const char *const plat_repeat_names[3];

typedef struct plat_flag_name {
    const char *name;
    uint16_t bits;
} plat_flag_name;

/* Each list ends with a null name. Where two names cover a bit, the first is written. */
extern const plat_flag_name plat_stop_names[], plat_side_names[], plat_trait_names[];

/* What Tiled's CSV export has in an empty cell: -1. */
#define PLAT_CSV_TILED_EMPTY UINT32_MAX

/* The highest number in a layer's cells. */
uint32_t plat_highest_cell(const plat_layer *layer);

/* The codecs of rle.h. Packed files store these numbers. */
enum { PLAT_CODEC_NIBBLE, PLAT_CODEC_ROWS, PLAT_CODEC_COUNT };

extern const char *const plat_codec_names[PLAT_CODEC_COUNT];

/* Leaves `codec` as it is when `name` is null. */
bool plat_find_codec(const char *name, uint8_t *codec, const char *path, plat_level_error *error);

/* A packed level, `.plm`. docs/formats.md has its layout. */
#define PLAT_PLM_SIGNATURE "\x89PLM"

enum { PLAT_PLM_VERSION = 1, PLAT_PLM_CRC_SIZE = 4 };

/* Where each field is. */
enum {
    PLAT_PLM_AT_VERSION = 4,
    PLAT_PLM_AT_CODEC = 5,
    PLAT_PLM_AT_COLUMNS = 6,
    PLAT_PLM_AT_ROWS = 10,
    PLAT_PLM_AT_SIZE = 14,
    PLAT_PLM_AT_CELLS = 18
};

#endif
