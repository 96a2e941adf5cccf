#include "collision/types.h"

#include "collision/tile_fields.h"

#include <math.h>
#include <string.h>

enum { MAX_SIDE = 256 };

static bool pixel_at(const plat_collision *job, const uint8_t *pixels, int x, int y)
{
    return pixels[(size_t)y * job->stride + (size_t)x / 8] >> (7 - x % 8) & 1;
}

/* How many pixels of a column a floor or ceiling fills. */
static int thickness(const plat_map_def *map, const plat_tile_type *line, int x)
{
    int64_t width = map->tile_width, half_pixel = width * line->unit;
    int64_t reach =
        map->tile_height * (2 * width * line->left + (line->right - line->left) * (2 * x + 1));
    int64_t count = reach < 0 ? 0 : (reach + half_pixel) / (2 * half_pixel);
    return count < map->tile_height ? (int)count : map->tile_height;
}

static void draw_type(const plat_collision *job, const plat_tile_type *type, uint8_t *pixels)
{
    const plat_map_def *map = &job->loader->level->map;
    memset(pixels, 0, job->mask_size);
    for (int x = 0; x < map->tile_width; x++) {
        int count = type->shape ? thickness(map, type, x) : map->tile_height;
        int top = type->shape == PLAT_SHAPE_FLOOR ? map->tile_height - count : 0;
        for (int y = top; y < top + count; y++)
            pixels[(size_t)y * job->stride + (size_t)x / 8] |= (uint8_t)(0x80 >> x % 8);
    }
}

/* Fills `counts`, and returns whether every column is one run from the floor or the ceiling. */
static bool measure(const plat_collision *job, const uint8_t *pixels, uint8_t shape, int *counts)
{
    const plat_map_def *map = &job->loader->level->map;
    for (int x = 0; x < map->tile_width; x++) {
        counts[x] = 0;
        for (int i = 0; i < map->tile_height; i++) {
            if (!pixel_at(job, pixels, x, shape == PLAT_SHAPE_FLOOR ? map->tile_height - 1 - i : i))
                continue;
            if (counts[x]++ != i)
                return false;
        }
    }
    return true;
}

static bool line_fits(const plat_map_def *map, const plat_tile_type *line, const int *counts)
{
    for (int x = 0; x < map->tile_width; x++)
        if (thickness(map, line, x) != counts[x])
            return false;
    return true;
}

/* Tries the lines near the one through the outermost columns that are neither empty nor full. */
static bool fit_line(const plat_map_def *map, const int *counts, plat_tile_type *line)
{
    enum { NEAR = 2, TRIES = 2 * NEAR + 1, FAR = 4096 - NEAR };
    int first = 0, last = map->tile_width - 1;
    while (first < last && counts[first] % map->tile_height == 0)
        first++;
    while (first < last && counts[last] % map->tile_height == 0)
        last--;
    double slope = first < last ? (double)(counts[last] - counts[first]) / (last - first) : 0;
    double left = counts[first] - slope * (first + 0.5), right = left + slope * map->tile_width;
    line->unit = map->tile_height;
    for (int i = 0; i < TRIES * TRIES && fmax(fabs(left), fabs(right)) < FAR; i++) {
        line->left = (int16_t)(lround(left) + (i / TRIES + NEAR) % TRIES - NEAR);
        line->right = (int16_t)(lround(right) + (i + NEAR) % TRIES - NEAR);
        if (line_fits(map, line, counts))
            return true;
    }
    return false;
}

static void set_shape(const plat_collision *job, const uint8_t *pixels, plat_tile_type *type)
{
    int counts[MAX_SIDE] = {0};
    plat_tile_type line = *type;
    for (line.shape = PLAT_SHAPE_FLOOR; line.shape <= PLAT_SHAPE_CEILING; line.shape++) {
        if (measure(job, pixels, line.shape, counts) &&
            fit_line(&job->loader->level->map, counts, &line)) {
            *type = line;
            return;
        }
    }
    type->shape = PLAT_SHAPE_MASK;
    type->mask = pixels;
}

static bool is_type(const plat_collision *job, size_t id, const plat_tile_type *type,
                    const uint8_t *pixels)
{
    const uint8_t *known_pixels = job->masks[id];
    return plat_same_fields(&job->types[id], type) &&
           (known_pixels && pixels ? memcmp(known_pixels, pixels, job->mask_size) == 0
                                   : known_pixels == pixels);
}

/* Where the id of a type, plus 1, is kept. */
static uint32_t *place_of(plat_collision *job, const plat_tile_type *type, const uint8_t *pixels)
{
    uint32_t key = plat_fields_key(0, type);
    if (pixels)
        key = plat_table_key(key, pixels, job->mask_size);
    for (; plat_count_work(job, 40 + (pixels ? job->mask_size : 0)); key += 2) {
        uint32_t *place = plat_table_at(job->loader, &job->type_keys, key);
        if (!place || !*place || is_type(job, *place - 1, type, pixels))
            return place;
    }
    return NULL;
}

static plat_tile_type *add_type(plat_collision *job, const uint8_t *pixels)
{
    plat_loader *loader = job->loader;
    if (job->type_count > PLAT_TILE_MAX) {
        plat_load_fail(loader, job->line, "collision needs more than the limit of %u kinds of cell",
                       PLAT_TILE_MAX);
        return NULL;
    }
    uint8_t *copy = pixels ? plat_load_alloc(loader, job->mask_size, 1) : NULL;
    const uint8_t **kept = PLAT_APPEND_SCRATCH(loader, job->masks, job->mask_count);
    plat_tile_type *type = PLAT_APPEND(loader, job->types, job->type_count);
    if (loader->failed || !kept)
        return NULL;
    *kept = copy ? memcpy(copy, pixels, job->mask_size) : NULL;
    return type;
}

bool plat_begin_types(plat_collision *job)
{
    const plat_map_def *map = &job->loader->level->map;
    if (map->tile_width > MAX_SIDE || map->tile_height > MAX_SIDE)
        return plat_load_fail(job->loader, 0,
                              "cells of %dx%d pixels are over the limit of %d a side",
                              map->tile_width, map->tile_height, MAX_SIDE);
    job->stride = ((size_t)map->tile_width + 7) / 8;
    job->mask_size = plat_mask_size(map);
    job->full = plat_load_scratch(job->loader, job->mask_size, 1);
    job->spare = plat_load_scratch(job->loader, job->mask_size, 1);
    if (!job->full || !job->spare)
        return false;
    draw_type(job, &plat_standard_types[PLAT_TILE_SOLID], job->full);
    for (uint32_t id = 0; id < PLAT_STANDARD_TYPE_COUNT; id++) {
        const plat_tile_type *standard = &plat_standard_types[id];
        const uint8_t *pixels = standard->shape ? job->spare : NULL;
        if (pixels)
            draw_type(job, standard, job->spare);
        uint32_t *place = place_of(job, standard, pixels);
        plat_tile_type *type = place ? add_type(job, pixels) : NULL;
        if (!type)
            return false;
        *type = *standard;
        *place = *place ? *place : id + 1;
    }
    return true;
}

/* Only the top of a one-way shape matters, so a line becomes a floor, or the standard tile. Two
 * tops in one column must stay apart. */
static const uint8_t *fill_down(plat_collision *job, const uint8_t *pixels)
{
    uint8_t above[MAX_SIDE / 8] = {0};
    for (size_t i = 0; i < job->mask_size; i++) {
        uint8_t *seen = &above[i % job->stride];
        if (i >= job->stride && (pixels[i] & *seen & ~pixels[i - job->stride]))
            return pixels;
        *seen |= pixels[i];
    }
    for (size_t i = 0; i < job->mask_size; i++)
        job->spare[i] = pixels[i] | (i >= job->stride ? job->spare[i - job->stride] : 0);
    return job->spare;
}

plat_tile plat_type_id(plat_collision *job, const plat_tile_type *type, const uint8_t *pixels)
{
    if (pixels && type->stops == PLAT_ONE_WAY)
        pixels = fill_down(job, pixels);
    if (plat_fills_its_cell(type) || (pixels && memcmp(pixels, job->full, job->mask_size) == 0))
        pixels = NULL;
    uint32_t *place = place_of(job, type, pixels);
    if (place && *place)
        return (plat_tile)(*place - 1);
    plat_tile_type *added = place ? add_type(job, pixels) : NULL;
    if (!added)
        return PLAT_TILE_AIR;
    *added = *type;
    added->shape = PLAT_SHAPE_SQUARE;
    added->left = added->right = added->unit = 0;
    added->mask = NULL;
    if (pixels && plat_count_work(job, 32 * job->mask_size))
        set_shape(job, job->masks[job->type_count - 1], added);
    *place = (uint32_t)job->type_count;
    return (plat_tile)(job->type_count - 1);
}

/* Where the two stop different ways, `first` is the solid one if either is. */
static plat_tile merge(plat_collision *job, plat_tile first, plat_tile second)
{
    plat_tile_type type = job->types[first];
    const plat_tile_type *other = &job->types[second];
    const uint8_t *pixels = job->masks[first], *other_pixels = job->masks[second];
    if (type.stops == other->stops && pixels && other_pixels) {
        for (size_t i = 0; i < job->mask_size; i++)
            job->spare[i] = pixels[i] | other_pixels[i];
        pixels = job->spare;
    } else if (type.stops == other->stops || (other->stops && !pixels && !other_pixels)) {
        type.stops |= other->stops;
        pixels = NULL;
    } else if (other->stops && (pixels || type.stops != PLAT_SOLID) && !job->quiet &&
               plat_first_mention(job, "mixed", "")) {
        plat_load_warn(
            job->loader, job->line,
            "a cell cannot hold a shape and a one-way part beside it; that part is lost");
    }
    /* Where both have a number, the first one's stands. */
    plat_tile_type sum = *other;
    sum.stops = type.stops;
    plat_add_fields(&sum, &type);
    /* It is air only to a body that passes through both. */
    if (other->stops)
        sum.layers = type.layers && other->layers ? type.layers | other->layers : 0;
    type = sum;
    /* Ground that is drawn over water or a ladder is just ground. */
    if (type.stops == PLAT_SOLID && !pixels)
        type.traits &= (plat_traits) ~(PLAT_TRAIT_WATER | PLAT_TRAIT_LADDER);
    return plat_type_id(job, &type, pixels);
}

plat_tile plat_merge_types(plat_collision *job, plat_tile under, plat_tile over)
{
    if (!under || !over || under == over)
        return under ? under : over;
    uint32_t *place = plat_table_at(job->loader, &job->merges, (uint32_t)under << 16 | over);
    if (!place)
        return under;
    if (!*place) {
        bool swap = job->types[over].stops > job->types[under].stops;
        *place = merge(job, swap ? over : under, swap ? under : over) + 1U;
    }
    return (plat_tile)(*place - 1);
}
