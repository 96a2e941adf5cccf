#include "carry.h"

#include "canvas.h"

#include <platcore/level_write.h>

#include <stdlib.h>

enum { NOT_SOUGHT = -2 };

/* Only in a text level does a character belong to its type. Elsewhere it follows the id. */
static bool same_char(const carry *c, size_t old_id, size_t new_id)
{
    char old = plat_level_cell_char(c->from, (plat_tile)old_id);
    return c->to->format == PLAT_FORMAT_TEXT && old &&
           old == plat_level_cell_char(c->to, (plat_tile)new_id);
}

/* A type that keeps its character is the same one, even if its meaning has been tuned. */
static int32_t seek(const carry *c, size_t id)
{
    int32_t alike = NO_TILE;
    for (size_t other = 0; other < c->to->map.type_count; other++) {
        if (same_char(c, id, other))
            return (int32_t)other;
        if ((alike == NO_TILE || other == id) &&
            plat_level_same_type(c->from, (plat_tile)id, c->to, (plat_tile)other))
            alike = (int32_t)other;
    }
    return alike;
}

int32_t carry_tile(const carry *c, int32_t id)
{
    if (id < PLAT_STANDARD_TYPE_COUNT)
        return id;
    if ((size_t)id >= c->from->map.type_count) /* An id past the table is solid. */
        return (size_t)id < c->to->map.type_count ? PLAT_TILE_SOLID : id;
    if (c->found[id] == NOT_SOUGHT)
        c->found[id] = seek(c, (size_t)id);
    return c->found[id];
}

/* Of the cells that both versions have. */
static size_t count_differences(const carry *c, const plat_tile *cells, plat_point shift)
{
    const plat_map_def *from = &c->from->map, *to = &c->to->map;
    size_t count = 0;
    for (plat_coord i = 0; i < from->columns * from->rows; i++) {
        plat_coord column = i % from->columns + shift.x, row = i / from->columns + shift.y;
        if (column >= 0 && column < to->columns && row >= 0 && row < to->rows)
            count += to->cells[row * to->columns + column] != carry_tile(c, cells[i]);
    }
    return count;
}

/* The level has grown or shrunk at whichever sides leave most of it as it was. */
static void find_shift(carry *c, const plat_tile *cells)
{
    plat_point growth = {c->to->map.columns - c->from->map.columns,
                         c->to->map.rows - c->from->map.rows};
    const plat_point shifts[] = {c->shift, {growth.x, 0}, {0, growth.y}, growth};
    size_t fewest = growth.x || growth.y ? SIZE_MAX : 0;
    for (size_t i = 0; fewest && i < sizeof shifts / sizeof *shifts; i++) {
        size_t count = count_differences(c, cells, shifts[i]);
        if (count < fewest) {
            fewest = count;
            c->shift = shifts[i];
        }
    }
    c->unsure = fewest != 0;
}

void carry_init(carry *c, const plat_level *from, const plat_tile *cells, const plat_level *to)
{
    *c = (carry){.from = from,
                 .to = to,
                 .shift = {from->origin.x - to->origin.x, from->origin.y - to->origin.y},
                 .found = allocate(from->map.type_count, sizeof *c->found)};
    for (size_t id = 0; id < from->map.type_count; id++)
        c->found[id] = NOT_SOUGHT;
    find_shift(c, cells);
}

void carry_free(carry *c)
{
    free(c->found);
}

plat_point carry_cell(const carry *c, plat_point cell)
{
    return (plat_point){cell.x + c->shift.x, cell.y + c->shift.y};
}

plat_point carry_start(const carry *c, plat_point start)
{
    const plat_map_def *from = &c->from->map, *to = &c->to->map;
    int64_t x = (int64_t)start.x * to->tile_width / from->tile_width;
    int64_t feet = ((int64_t)start.y + c->from->hero.height) * to->tile_height / from->tile_height;
    return (plat_point){(plat_coord)x + c->shift.x * to->tile_width,
                        (plat_coord)feet + c->shift.y * to->tile_height - c->to->hero.height};
}
