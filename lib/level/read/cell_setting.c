#include "read/cell_setting.h"

#include "common/formats.h"
#include "common/legend.h"
#include "common/names.h"
#include "common/tokens.h"

#include <platcore/rle.h>

/* What a `cell` key declares. */
typedef struct cell_name {
    size_t id;
    uint32_t c; /* 0 when it goes by its id. */
} cell_name;

/* The level's own keys come first, and each adds a type, so all that follow are from --set. */
static bool is_from_option(const plat_level *level)
{
    size_t own = PLAT_STANDARD_TYPE_COUNT;
    for (size_t i = 0; i < level->properties.count; i++)
        own += plat_same_name(level->properties.items[i].name, "cell");
    return level->map.type_count >= own;
}

/* Takes a free character, or the new id itself. An option may also name a further type again. */
static bool take_name(const plat_level *level, const char **text, cell_name *name)
{
    size_t length, count = level->map.type_count;
    int32_t id;
    *name = (cell_name){.id = count};
    if (plat_take_whole(text, PLAT_STANDARD_TYPE_COUNT, (int32_t)count, &id)) {
        name->id = (size_t)id;
    } else {
        const char *word = plat_take_any(text, &length);
        name->c = plat_take_utf8(&word);
        if (word != *text || !plat_is_free_char(name->c))
            return false;
        if (plat_legend_find(level->legend, name->c))
            name->id = plat_legend_find(level->legend, name->c);
    }
    return name->id == count ? count <= PLAT_TILE_MAX : is_from_option(level);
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

static bool take_speeds(const char **text, plat_speed *x, plat_speed *y)
{
    return take_speed(text, -PLAT_SPEED_MAX, x) && take_speed(text, -PLAT_SPEED_MAX, y);
}

static bool take_facing(const char **text, plat_tile_type *type)
{
    uint16_t side = take_flag(text, plat_side_names);
    type->facing |= (uint8_t)side;
    return side;
}

static bool take_16_bits(const char **text, uint16_t *bits)
{
    int32_t value = 0;
    bool good = plat_take_whole(text, 0, UINT16_MAX, &value);
    *bits = (uint16_t)value;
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
    if (plat_take_word(text, "wind"))
        return take_speeds(text, &type->wind_x, &type->wind_y);
    if (plat_take_word(text, "spring"))
        return take_speeds(text, &type->spring_x, &type->spring_y);
    if (plat_take_word(text, "facing"))
        return take_facing(text, type);
    if (plat_take_word(text, "tag"))
        return take_16_bits(text, &type->tag);
    if (plat_take_word(text, "layers"))
        return take_16_bits(text, &type->layers);
    uint16_t stops = take_flag(text, plat_stop_names), traits = take_flag(text, plat_trait_names);
    type->stops |= (uint8_t)stops;
    type->traits |= traits;
    return stops || traits;
}

static bool add_to_legend(plat_loader *loader, const cell_name *name)
{
    plat_level *level = loader->level;
    if (!level->legend)
        level->legend = plat_load_alloc(loader, 1, sizeof *level->legend);
    size_t count = name->id - PLAT_STANDARD_TYPE_COUNT;
    uint32_t *added = level->legend ? PLAT_APPEND(loader, level->legend->chars, count) : NULL;
    if (!added || !name->c)
        return added != NULL;
    *added = name->c;
    plat_tile **page = &level->legend->ids[name->c / PLAT_LEGEND_PAGE];
    if (!*page)
        *page = plat_load_alloc(loader, PLAT_LEGEND_PAGE, sizeof **page);
    if (*page)
        (*page)[name->c % PLAT_LEGEND_PAGE] = (plat_tile)name->id;
    return *page != NULL;
}

/* The level's types start as the constant standard table, so growing begins with a copy. */
static bool add_type(plat_loader *loader, const plat_tile_type *type)
{
    plat_level *level = loader->level;
    const plat_tile_type *old = level->map.types;
    size_t old_count = level->map.type_count;
    plat_tile_type *types = old_count > PLAT_STANDARD_TYPE_COUNT ? (plat_tile_type *)old : NULL;
    size_t count = old_count > PLAT_STANDARD_TYPE_COUNT ? old_count : 0;
    for (size_t id = count; id <= old_count; id++) {
        plat_tile_type *added = PLAT_APPEND(loader, types, count);
        if (!added)
            return false;
        *added = id < old_count ? old[id] : *type;
    }
    level->map.types = types;
    level->map.type_count = count;
    return true;
}

bool plat_read_cell_setting(plat_loader *loader, const char *text)
{
    plat_tile_type type = {0};
    cell_name name;
    if (!take_name(loader->level, &text, &name))
        return false;
    bool passable = false;
    while (!plat_no_more_tokens(text)) {
        if (plat_take_word(&text, "passable"))
            passable = true;
        else if (!take_meaning(loader, &text, &type))
            return false;
    }
    if (passable && type.stops)
        return false;
    if (type.shape && !type.stops && !passable)
        type.stops = PLAT_SOLID;
    if (type.shape && type.stops && type.stops != PLAT_SOLID && type.stops != PLAT_ONE_WAY)
        return false;
    plat_map_def *map = &loader->level->map;
    if (name.id == map->type_count)
        return add_to_legend(loader, &name) && add_type(loader, &type);
    ((plat_tile_type *)map->types)[name.id] = type;
    return true;
}
