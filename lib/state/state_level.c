/* Maps and spawners in a saved state. Each has long arrays that are mostly as the level began, and
 * a digest of that level, so that it loads into no other. */
#include "spawner/box_tree.h"
#include "spawner/spawner_fields.h"
#include "state/stream.h"
#include "tilemap/cells.h"
#include "tilemap/shapes.h"

enum { LONGEST_SAVED_RUN = 16384 };

/* An array of bytes, or of tiles. */
typedef struct saved_array {
    void *values;         /* Null if they cannot change. */
    const void *original; /* Null for all zeros. */
    size_t count;
    bool is_wide; /* Whether each has 16 bits. */
} saved_array;

static uint16_t value_in(const saved_array *array, const void *values, size_t index)
{
    if (!values)
        return 0;
    return array->is_wide ? ((const uint16_t *)values)[index] : ((const uint8_t *)values)[index];
}

/* Times 65599, plus the value. Unlike plat_hash_int(), this is part of the format. */
static uint32_t add_to_digest(uint32_t digest, int32_t value)
{
    return (digest << 6) + (digest << 16) - digest + (uint32_t)value;
}

/* The run that starts at `at`: its length if it is as in the original, or minus its length if it is
 * one other value again and again. */
static int16_t measure_run(const saved_array *array, size_t at)
{
    const uint16_t first = value_in(array, array->values, at);
    const bool is_kept = first == value_in(array, array->original, at);
    int16_t length = 1;
    for (at++; at < array->count && length < LONGEST_SAVED_RUN; at++, length++)
        if (value_in(array, array->values, at) !=
            (is_kept ? value_in(array, array->original, at) : first))
            break;
    return (int16_t)(is_kept ? length : -length);
}

static void transfer_runs(plat_stream *stream, const saved_array *array)
{
    for (size_t at = 0; at < array->count;) {
        int32_t run = PLAT_IS_LOADING(stream) ? 0 : measure_run(array, at);
        run = plat_transfer_number(stream, run, -LONGEST_SAVED_RUN, LONGEST_SAVED_RUN);
        const size_t length = (size_t)PLAT_ABS(run);
        if (!plat_require(stream, length && length <= array->count - at, PLAT_ERR_MALFORMED))
            return;
        uint16_t value = value_in(array, array->values, at);
        if (run < 0)
            value = (uint16_t)plat_transfer_number(stream, value, 0,
                                                   array->is_wide ? UINT16_MAX : UINT8_MAX);
        for (size_t i = at; stream->commits && i < at + length; i++) {
            if (run > 0)
                value = value_in(array, array->original, i);
            if (array->is_wide)
                ((uint16_t *)array->values)[i] = value;
            else
                ((uint8_t *)array->values)[i] = (uint8_t)value;
        }
        at += length;
    }
}

/* A map's cells or its picture. `shown` is what the map reads, and `original` what it began with.
 */
static void transfer_map_array(plat_stream *stream, saved_array *array, const void *shown,
                               const void *original)
{
    /* The array that the map edits is no record of how it began. */
    array->original = !array->values ? shown : original == shown ? NULL : original;
    plat_transfer_constant(stream, (array->values ? 1 : 0) + (array->original ? 2 : 0),
                           PLAT_ERR_WRONG_LEVEL);
    if (array->original) {
        uint32_t digest = 0;
        for (size_t i = 0; i < array->count; i++)
            digest = add_to_digest(digest, value_in(array, array->original, i));
        plat_transfer_constant(stream, (int32_t)digest, PLAT_ERR_WRONG_LEVEL);
    }
    if (array->values)
        transfer_runs(stream, array);
}

typedef struct saved_map {
    plat_edges edges;
    plat_layers layers_off;
} saved_map;

#define PLAT_RECORD saved_map
#define SAVED_EDGE(side) \
    PLAT_FIELD_ENTRY(ALWAYS, edges.side, 0, PLAT_WITH_WRAP ? PLAT_EDGE_WRAP : PLAT_EDGE_OPEN)
static const plat_field saved_map_fields[] = {
    SAVED_EDGE(left) SAVED_EDGE(right) SAVED_EDGE(top) SAVED_EDGE(bottom)
        PLAT_FIELD_ENTRY(ALWAYS, layers_off, 0, PLAT_WITH_WORLD ? UINT16_MAX : 0)};
#undef PLAT_RECORD

static void transfer_map(plat_stream *stream, void *item, const plat_state_part *part)
{
    static const plat_map_def no_original = {0};
    plat_map *map = item;
    const plat_map_def *original = part->original ? part->original : &no_original;
    plat_require(stream, map->width != 0, PLAT_ERR_MISSING);
    plat_require(stream,
                 !part->original ||
                     (original->columns == map->columns && original->rows == map->rows &&
                      original->tile_width == map->tile_width &&
                      original->tile_height == map->tile_height),
                 PLAT_ERR_SIZE);
    plat_transfer_constant(stream, map->columns, PLAT_ERR_WRONG_LEVEL);
    plat_transfer_constant(stream, map->rows, PLAT_ERR_WRONG_LEVEL);
    plat_transfer_constant(stream, map->tile_width, PLAT_ERR_WRONG_LEVEL);
    plat_transfer_constant(stream, map->tile_height, PLAT_ERR_WRONG_LEVEL);
    if (stream->status != PLAT_OK)
        return;

    saved_array array = {map->writable_cells, NULL, PLAT_CELL_INDEX(map, 0, map->rows),
                         PLAT_TILE_BITS == 16};
    transfer_map_array(stream, &array, map->cells,
                       original->cells ? (const plat_tile *)original->cells
                                       : original->const_cells);
    array.values = map->writable_picture;
    array.count = PLAT_BYTES_FOR(map->width) * (size_t)map->height;
    array.is_wide = false;
    transfer_map_array(stream, &array, map->picture,
                       original->picture ? (const uint8_t *)original->picture
                                         : original->const_picture);

    saved_map settings;
    settings.edges = map->edges;
    settings.layers_off = map->layers_off;
    PLAT_TRANSFER_RECORD(stream, &settings, saved_map_fields);
    if (!stream->commits)
        return;
    plat_map_switch(map, PLAT_ALL_LAYERS, true);
    plat_map_switch(map, settings.layers_off, false);
    /* This also has the map look at all its cells afresh. */
    plat_map_set_edges(map, &settings.edges);
}

const plat_state_kind plat_state_kind_map = {PLAT_PART_MAP, transfer_map};

#define PLAT_RECORD plat_spawner
static const plat_field saved_spawner_fields[] = {
    PLAT_SPAWNER_FIELDS(PLAT_FIELD_ENTRY, PLAT_FIELD_SKIP)};
#undef PLAT_RECORD

static void transfer_occupants(plat_stream *stream, const plat_spawner *spawner)
{
    /* Empty slots at the end are left out, so that a spawner with fewer may do. */
    int32_t used = spawner->def.slots;
    while (used && spawner->occupants[used - 1] == PLAT_NO_SPAWN)
        used--;
    used = plat_transfer_number(stream, used, 0, INT32_MAX);
    plat_require(stream, used <= spawner->def.slots, PLAT_ERR_FULL);
    for (plat_coord slot = 0; slot < spawner->def.slots; slot++) {
        int32_t index = PLAT_NO_SPAWN;
        if (slot < used)
            index = plat_transfer_number(stream, spawner->occupants[slot], PLAT_NO_SPAWN,
                                         spawner->def.count - 1);
        if (stream->commits)
            spawner->occupants[slot] = (plat_coord)index;
    }
}

static void transfer_spawner(plat_stream *stream, void *item, const plat_state_part *part)
{
    (void)part;
    plat_spawner *spawner = item, copy;
    if (!spawner->states) {
        stream->status = PLAT_ERR_MISSING;
        return;
    }
    uint32_t digest = 0;
    for (plat_coord index = 0; index < spawner->def.count; index++) {
        const plat_rect *box = plat_spawn_box(spawner, index);
        digest = add_to_digest(add_to_digest(digest, box->x), box->y);
    }
    plat_transfer_constant(stream, spawner->def.count, PLAT_ERR_WRONG_LEVEL);
    plat_transfer_constant(stream, (int32_t)digest, PLAT_ERR_WRONG_LEVEL);
    const saved_array states = {spawner->states, NULL, PLAT_SPAWN_STATE_BYTES(spawner), false};
    transfer_runs(stream, &states);
    transfer_occupants(stream, spawner);
    copy = *spawner;
    PLAT_TRANSFER_RECORD(stream, &copy, saved_spawner_fields);
    /* Looking again for what to wake or put to sleep changes nothing if there is none. */
    copy.may_wake = copy.may_sleep = true;
    if (stream->commits)
        *spawner = copy;
}

const plat_state_kind plat_state_kind_spawner = {PLAT_PART_SPAWNER, transfer_spawner};
