#include "meanings.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void meanings_choose(meanings *m, size_t index)
{
    if (index >= m->count)
        return;
    m->chosen = index;
    m->chosen_layer = m->items[index].layer;
    snprintf(m->chosen_name, sizeof m->chosen_name, "%s", m->items[index].name);
}

void meanings_choose_next_doubt(meanings *m)
{
    for (size_t step = 1; step <= m->count; step++) {
        size_t index = (m->chosen + step) % m->count;
        if (m->items[index].doubtful) {
            meanings_choose(m, index);
            return;
        }
    }
}

static bool has_ground(const plat_map_def *map)
{
    for (plat_coord i = 0; i < map->columns * map->rows; i++)
        if (map->cells[i] >= map->type_count || map->types[map->cells[i]].stops)
            return true;
    return false;
}

bool meanings_update(meanings *m)
{
    if (m->version == m->session->version)
        return false;
    bool is_first = !m->version;
    m->version = m->session->version;
    m->items = plat_level_meanings(m->session->level, &m->count);
    m->has_ground = has_ground(&m->session->level->map);
    m->doubts = m->chosen = 0;
    for (size_t i = 0; i < m->count; i++) {
        const plat_level_meaning *item = &m->items[i];
        m->doubts += item->doubtful;
        /* If a class has gone from the list, its layer is the next best. */
        if (item->layer == m->chosen_layer &&
            (item->kind == PLAT_MEANING_OF_LAYER || strcmp(item->name, m->chosen_name) == 0))
            m->chosen = i;
    }
    meanings_choose(m, is_first ? 0 : m->chosen);
    if (is_first && m->count && !m->items[0].doubtful)
        meanings_choose_next_doubt(m);
    return true;
}

void meanings_set(meanings *m, const char *meaning)
{
    session *s = m->session;
    plat_level_error error;
    if (!m->count)
        return;
    if (!plat_level_save_meaning(s->level, m->items[m->chosen].name, meaning, &error)) {
        session_say(s, "%s", error.text);
        return;
    }
    if (!session_reload(s))
        return;
    session_restart(s);
    meanings_update(m);
    if (m->count && m->items[m->chosen].source == PLAT_SOURCE_OPTION)
        session_say(s, "Saved in %s, but --collision outranks that.", PLAT_COLLISION_FILE);
    else if (meaning)
        session_say(s, "Saved \"%s = %s\" in %s.", m->chosen_name, meaning, PLAT_COLLISION_FILE);
    else
        session_say(s, "\"%s\" is not in %s now.", m->chosen_name, PLAT_COLLISION_FILE);
}

/* The options to paste at the end of a warning are for those who have no buttons. */
static void copy_question(const char *warning, char *text, size_t size)
{
    const char *start = strstr(warning, ": "), *option = strstr(warning, "--collision");
    start = start ? start + 2 : warning;
    const char *end = start + strlen(start);
    for (const char *at = start; option && at < option; at++)
        end = *at == ';' ? at : end;
    snprintf(text, size, "%.*s.", (int)(end - start), start);
}

static bool quotes(const char *warning, const char *name)
{
    for (const char *at = warning; *name && (at = strstr(at + 1, name));)
        if (strchr("\",", at[-1]) && strchr("\"=:", at[strlen(name)]))
            return true;
    return false;
}

void meanings_doubt(const meanings *m, char *text, size_t size)
{
    const plat_strings *warnings = &m->session->level->warnings;
    *text = '\0';
    for (size_t i = 0; m->count && m->items[m->chosen].doubtful && i < warnings->count; i++) {
        if (quotes(warnings->items[i], m->chosen_name)) {
            copy_question(warnings->items[i], text, size);
            return;
        }
    }
}

static bool is_named(const plat_level_meaning *item, const char *name)
{
    return strcasecmp(item->name, name) == 0;
}

static bool has_tile(const plat_level *level, const plat_level_meaning *item, plat_gid gid)
{
    const plat_tile_info *tile = plat_level_tile(level, gid);
    return tile &&
           (is_named(item, tile->type) || plat_properties_get(&tile->properties, item->name));
}

static bool has_cell(const plat_level *level, const plat_level_meaning *item, uint32_t cell)
{
    const plat_layer *layer = &level->layers[item->layer];
    if (layer->kind == PLAT_LAYER_TILES)
        cell &= PLAT_GID_MASK;
    if (!cell || item->kind == PLAT_MEANING_OF_LAYER)
        return cell != 0;
    const char *colon = strrchr(item->name, ':');
    if (item->kind == PLAT_MEANING_OF_NUMBER)
        return colon && strtoul(colon + 1, NULL, 10) == cell;
    for (size_t i = 0; i < layer->value_count; i++)
        if (layer->values[i].value == cell)
            return is_named(item, layer->values[i].name) || is_named(item, layer->values[i].group);
    return layer->kind == PLAT_LAYER_TILES && has_tile(level, item, cell);
}

static bool has_object(const plat_level *level, const plat_level_meaning *item,
                       const plat_level_object *object)
{
    return item->kind == PLAT_MEANING_OF_LAYER || is_named(item, object->type) ||
           is_named(item, object->name) || has_tile(level, item, object->gid);
}

static plat_coord to_coord(double value)
{
    return (plat_coord)fmax(-PLAT_COORD_MAX / 2.0, fmin(PLAT_COORD_MAX / 2.0, value));
}

/* The object's bounds, made large enough to see and to click. */
static plat_rect target_of(const plat_level_object *object)
{
    enum { SMALLEST = 8 };
    const plat_rect box = plat_level_object_bounds(object);
    double width = fmax(SMALLEST, box.width), height = fmax(SMALLEST, box.height);
    return (plat_rect){to_coord(round(box.x + (box.width - width) / 2)),
                       to_coord(round(box.y + (box.height - height) / 2)), to_coord(width),
                       to_coord(height)};
}

/* The index, from 0 to `count`, of the cell that holds a pixel. */
static plat_coord cell_at(double pixel, int size, plat_coord count)
{
    return (plat_coord)fmax(0, fmin(count, floor(pixel / size)));
}

void meanings_visit(const meanings *m, size_t index, const plat_rect *area,
                    void (*visit)(void *user, const plat_rect *box), void *user)
{
    const plat_level *level = m->session->level;
    const plat_level_meaning *item = &m->items[index];
    const plat_layer *layer = &level->layers[item->layer];
    for (size_t i = 0; i < layer->object_count; i++) {
        plat_rect box = target_of(&layer->objects[i]);
        if (plat_rect_overlaps(&box, area) && has_object(level, item, &layer->objects[i]))
            visit(user, &box);
    }
    if (!layer->cells)
        return;
    const plat_rect *grid = &layer->grid;
    int width = layer->tile_width, height = layer->tile_height;
    double x = layer->offset.x + (double)grid->x * width;
    double y = layer->offset.y + (double)grid->y * height;
    plat_coord right = cell_at(area->x - x + area->width - 1 + width, width, grid->width);
    plat_coord bottom = cell_at(area->y - y + area->height - 1 + height, height, grid->height);
    for (plat_coord row = cell_at(area->y - y, height, grid->height); row < bottom; row++)
        for (plat_coord column = cell_at(area->x - x, width, grid->width); column < right; column++)
            if (has_cell(level, item, layer->cells[row * grid->width + column]))
                visit(user, &(plat_rect){to_coord(x + (double)column * width),
                                         to_coord(y + (double)row * height), (plat_coord)width,
                                         (plat_coord)height});
}

static void note_hit(void *user, const plat_rect *box)
{
    (void)box;
    *(bool *)user = true;
}

static bool is_at(const meanings *m, size_t index, plat_point pixel)
{
    bool hit = false;
    meanings_visit(m, index, &(plat_rect){pixel.x, pixel.y, 1, 1}, note_hit, &hit);
    return hit;
}

/* Going up the list is going from front to back, and meets a class before its layer. */
void meanings_choose_at(meanings *m, plat_point pixel)
{
    size_t from = m->count && is_at(m, m->chosen, pixel) ? m->chosen : 0;
    for (size_t step = 1; step <= m->count; step++) {
        size_t index = (from + m->count - step) % m->count;
        if (is_at(m, index, pixel)) {
            meanings_choose(m, index);
            return;
        }
    }
}
