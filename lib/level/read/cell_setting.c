#include "read/cell_setting.h"

#include "common/formats.h"
#include "common/tokens.h"

#include <platcore/rle.h>

#include <string.h>

/* Takes a character that is not yet in use, or the new id itself. Returns 0 for anything else. */
static char take_char(const plat_level *level, const char **text)
{
    size_t length, count = level->map.type_count;
    int32_t id;
    if (plat_take_whole(text, (int32_t)count, (int32_t)count, &id))
        return PLAT_NO_CHAR;
    char c = *plat_take_any(text, &length);
    if (length != 1 || c <= ' ' || c > '~' || c == ':' || c == ';' || c == PLAT_START_CHAR ||
        strchr(plat_standard_chars, c) ||
        (level->cell_chars && memchr(level->cell_chars, c, count - PLAT_STANDARD_TYPE_COUNT)))
        return 0;
    return c;
}

static uint16_t take_flag(const char **text, const plat_flag_name *names)
{
    while (names->name && !plat_take_word(text, names->name))
        names++;
    return names->bits;
}

static bool take_line(const char **text, uint8_t shape, plat_tile_type *type)
{
    int32_t left, right, unit;
    if (!plat_take_whole(text, -4096, 4096, &left) || !plat_take_whole(text, -4096, 4096, &right) ||
        !plat_take_whole(text, 1, 256, &unit))
        return false;
    type->shape = shape;
    type->left = (int16_t)left;
    type->right = (int16_t)right;
    type->unit = (int16_t)unit;
    return true;
}

static bool take_mask(plat_loader *loader, const char **text, plat_tile_type *type)
{
    size_t length, size = plat_mask_size(&loader->level->map);
    const char *digits = plat_take_any(text, &length);
    if (length != 2 * size)
        return false;
    plat_rle_buffer mask = {plat_load_alloc(loader, size, 1), size, 0};
    type->shape = PLAT_SHAPE_MASK;
    type->mask = mask.bytes;
    return plat_rle_from_hex(plat_load_text(loader, digits, length), &mask) == PLAT_OK;
}

static bool take_speed(const char **text, int32_t low, plat_speed *speed)
{
    int32_t value = 0;
    bool good = plat_take_fixed(text, low, PLAT_SPEED_MAX, &value);
    *speed = (plat_speed)value;
    return good;
}

static bool take_meaning(plat_loader *loader, const char **text, plat_tile_type *type)
{
    if (plat_take_word(text, "floor"))
        return take_line(text, PLAT_SHAPE_FLOOR, type);
    if (plat_take_word(text, "ceiling"))
        return take_line(text, PLAT_SHAPE_CEILING, type);
    if (plat_take_word(text, "mask"))
        return take_mask(loader, text, type);
    if (plat_take_word(text, "conveyor"))
        return take_speed(text, -PLAT_SPEED_MAX, &type->conveyor);
    if (plat_take_word(text, "bounce"))
        return take_speed(text, 0, &type->bounce);
    if (plat_take_word(text, "tag")) {
        int32_t tag = 0;
        bool good = plat_take_whole(text, 0, UINT16_MAX, &tag);
        type->tag = (uint16_t)tag;
        return good;
    }
    uint16_t stops = take_flag(text, plat_stop_names), traits = take_flag(text, plat_trait_names);
    type->stops |= (uint8_t)stops;
    type->traits |= traits;
    return stops || traits;
}

/* The level's types start as the constant standard table, so growing begins with a copy. */
static bool add_type(plat_loader *loader, const plat_tile_type *type, char c)
{
    plat_level *level = loader->level;
    const plat_tile_type *old = level->map.types;
    size_t old_count = level->map.type_count, char_count = old_count - PLAT_STANDARD_TYPE_COUNT;
    plat_tile_type *types = char_count ? (plat_tile_type *)old : NULL;
    size_t count = char_count ? old_count : 0;
    for (size_t id = count; id <= old_count; id++) {
        plat_tile_type *added = PLAT_APPEND(loader, types, count);
        if (!added)
            return false;
        *added = id < old_count ? old[id] : *type;
    }
    char *added = PLAT_APPEND(loader, level->cell_chars, char_count);
    if (!added)
        return false;
    *added = c;
    level->map.types = types;
    level->map.type_count = count;
    return true;
}

bool plat_read_cell_setting(plat_loader *loader, const char *text)
{
    plat_tile_type type = {0};
    char c = take_char(loader->level, &text);
    if (!c || loader->level->map.type_count > PLAT_TILE_MAX)
        return false;
    while (!plat_no_more_tokens(text)) {
        if (!take_meaning(loader, &text, &type))
            return false;
    }
    if (type.shape && !type.stops)
        type.stops = PLAT_SOLID;
    bool allowed = !type.shape || type.stops == PLAT_SOLID || type.stops == PLAT_ONE_WAY;
    return allowed && add_type(loader, &type, c);
}
