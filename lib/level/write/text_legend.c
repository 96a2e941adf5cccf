#include "write/text_legend.h"

#include "common/type_fields.h"

#include <stdlib.h>

static size_t mark_used(const plat_map_def *map, bool *used)
{
    size_t end = (size_t)PLAT_TILE_MAX + 1;
    for (size_t i = 0; i < plat_cell_count(map); i++)
        used[map->cells[i]] = true;
    while (end && !used[end - 1])
        end--;
    return end;
}

static void give_chars(plat_lettered_level *copy, const plat_level *level, const bool *used)
{
    /* With no legend, the level's own types have taken the first spare characters. */
    size_t spare = level->legend ? 0 : level->map.type_count - PLAT_STANDARD_TYPE_COUNT;
    for (size_t id = PLAT_STANDARD_TYPE_COUNT; id < copy->level.map.type_count; id++) {
        uint32_t c = plat_cell_char(level, id);
        if (!c && used[id]) {
            do
                c = plat_spare_char(spare++);
            while (plat_legend_find(level->legend, c));
            copy->first_given = id < copy->first_given ? id : copy->first_given;
        }
        copy->legend.chars[id - PLAT_STANDARD_TYPE_COUNT] = c;
    }
}

static bool letter(plat_lettered_level *copy, const plat_level *level, bool *used)
{
    const plat_map_def *map = &level->map;
    copy->used_end = mark_used(map, used);
    size_t count = copy->used_end > map->type_count ? copy->used_end : map->type_count;
    copy->types = calloc(count, sizeof *copy->types);
    copy->legend.chars = calloc(count, sizeof *copy->legend.chars);
    if (!copy->types || !copy->legend.chars)
        return false;
    for (size_t id = 0; id < count; id++)
        copy->types[id] = *plat_type_in_def(map, id);
    copy->level.map.types = copy->types;
    copy->level.map.type_count = count;
    copy->level.legend = &copy->legend;
    give_chars(copy, level, used);
    return true;
}

bool plat_letter_level(plat_lettered_level *copy, const plat_level *level)
{
    *copy = (plat_lettered_level){.level = *level, .first_given = SIZE_MAX};
    bool *used = calloc((size_t)PLAT_TILE_MAX + 1, sizeof *used);
    bool done = used && letter(copy, level, used);
    free(used);
    return done;
}

void plat_lettered_free(plat_lettered_level *copy)
{
    free(copy->types);
    free(copy->legend.chars);
}
