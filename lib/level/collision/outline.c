#include "collision/outline.h"

#include "collision/survey.h"
#include "collision/tile_fields.h"
#include "collision/types.h"
#include "common/sprites.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { ROUND_CORNERS = 64 };

/* A pixel whose centre is on the outline is inside, despite rounding. */
#define SLACK 1e-6

typedef struct polygon {
    plat_vertex *corners;
    size_t count;
    bool open;
    plat_vertex low, high;
    double *crossings;
} polygon;

/* A mask for each cell of one row, from `first` on. */
typedef struct band {
    uint8_t *masks;
    int64_t first, columns;
    int width;
    size_t stride, mask_size;
} band;

static size_t corner_count(const plat_level_object *object)
{
    if (object->outline == PLAT_OUTLINE_ELLIPSE || object->outline == PLAT_OUTLINE_CAPSULE)
        return ROUND_CORNERS;
    return object->vertex_count ? object->vertex_count : 4;
}

static plat_vertex own_corner(const plat_level_object *object, size_t i)
{
    double width = object->width, height = object->height;
    if (object->outline != PLAT_OUTLINE_ELLIPSE && object->outline != PLAT_OUTLINE_CAPSULE) {
        if (object->vertex_count)
            return object->vertices[i];
        return (plat_vertex){i == 1 || i == 2 ? width : 0, i >= 2 ? height : 0};
    }
    double angle = ((double)i + 0.5) * 360 / ROUND_CORNERS * PLAT_DEGREE;
    double x = cos(angle), y = sin(angle), radius = fmin(width, height) / 2;
    if (object->outline == PLAT_OUTLINE_ELLIPSE)
        return (plat_vertex){(1 + x) * width / 2, (1 + y) * height / 2};
    return (plat_vertex){(x > 0 ? width - radius : radius) + x * radius,
                         (y > 0 ? height - radius : radius) + y * radius};
}

static plat_vertex into_frame(const plat_placement *placement, plat_vertex at)
{
    const plat_level_object *frame = placement->frame;
    plat_vertex part = {at.x / placement->size.x, at.y / placement->size.y};
    if (frame->gid & PLAT_FLIP_DIAGONAL)
        part = (plat_vertex){part.y, part.x};
    return plat_object_point(frame, (frame->gid & PLAT_FLIP_X ? 1 - part.x : part.x) * frame->width,
                             (frame->gid & PLAT_FLIP_Y ? 1 - part.y : part.y) * frame->height);
}

static void find_corners(polygon *shape, const plat_level_object *object,
                         const plat_placement *placement)
{
    for (size_t i = 0; i < shape->count; i++) {
        plat_vertex at = own_corner(object, i);
        at = plat_object_point(object, at.x, at.y);
        at = placement ? into_frame(placement, at) : at;
        /* Sines and scaling leave dust on whole numbers. */
        at = (plat_vertex){round(at.x * 65536) / 65536, round(at.y * 65536) / 65536};
        shape->corners[i] = at;
        shape->low = (plat_vertex){fmin(shape->low.x, at.x), fmin(shape->low.y, at.y)};
        shape->high = (plat_vertex){fmax(shape->high.x, at.x), fmax(shape->high.y, at.y)};
    }
}

/* Sets the pixels from `from` to `to`, both included, as far as they are in the band. */
static void fill_span(const band *row, int y, double from, double to)
{
    double left = (double)row->first * row->width, size = (double)row->columns * row->width;
    int64_t x = (int64_t)fmin(size, fmax(0, from - left));
    int64_t end = (int64_t)fmax(0, fmin(size, to + 1 - left));
    uint8_t *bytes =
        row->masks + (size_t)(x / row->width) * row->mask_size + (size_t)y * row->stride;
    for (int64_t start = x - x % row->width; x < end;
         start += row->width, bytes += row->mask_size) {
        int stop = (int)(end - start < row->width ? end - start : row->width);
        int bit = (int)(x - start);
        /* Most of a large shape is whole bytes. */
        for (; bit % 8 == 0 && bit + 8 <= stop; bit += 8)
            bytes[bit / 8] = 0xFF;
        for (; bit < stop; bit = (bit | 7) + 1) {
            int left_over = (bit | 7) + 1 > stop ? (bit | 7) + 1 - stop : 0;
            bytes[bit / 8] |= (uint8_t)(0xFFU >> bit % 8 & 0xFFU << left_over);
        }
        x = start + row->width;
    }
}

static double x_at(const plat_vertex *a, const plat_vertex *b, double y)
{
    return a->x + (y - a->y) * (b->x - a->x) / (b->y - a->y);
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void fill_inside(const polygon *shape, const band *row, int y, double centre)
{
    size_t count = 0;
    for (size_t i = 0; i < shape->count; i++) {
        const plat_vertex *a = &shape->corners[i], *b = i ? a - 1 : a + shape->count - 1;
        if ((a->y <= centre) != (b->y <= centre))
            shape->crossings[count++] = x_at(a, b, centre);
    }
    qsort(shape->crossings, count, sizeof *shape->crossings, compare_doubles);
    for (size_t i = 0; i + 1 < count; i += 2)
        fill_span(row, y, ceil(shape->crossings[i] - 0.5 - SLACK),
                  floor(shape->crossings[i + 1] - 0.5 + SLACK));
}

/* A line is the pixels that it passes through, or lies along the top or left of. */
static void fill_line(const polygon *shape, const band *row, int y, double top)
{
    for (size_t i = 1; i < shape->count; i++) {
        const plat_vertex *a = &shape->corners[i - 1], *b = a + 1;
        double from = fmax(top, fmin(a->y, b->y)), to = fmin(top + 1, fmax(a->y, b->y));
        bool level = a->y == b->y;
        if (level ? floor(a->y) != top : from >= to)
            continue;
        double x0 = level ? a->x : x_at(a, b, from), x1 = level ? b->x : x_at(a, b, to);
        double first = floor(fmin(x0, x1) + SLACK);
        fill_span(row, y, first, fmax(first, ceil(fmax(x0, x1) - SLACK) - 1));
    }
}

static size_t count_pixels(const uint8_t *mask, size_t size, size_t enough)
{
    size_t count = 0;
    for (size_t i = 0; i < size && count < enough; i++)
        for (unsigned bits = mask[i]; bits; bits &= bits - 1)
            count++;
    return count;
}

/* What is not solid spreads over a cell that it shares, as a ladder does over any. Then a sliver of
 * it does not count. */
static size_t pixels_needed(const plat_map_def *map, const polygon *shape,
                            const plat_tile_type *type)
{
    double area = fmin(shape->high.x - shape->low.x, map->tile_width) *
                  fmin(shape->high.y - shape->low.y, map->tile_height);
    return type->stops || shape->open ? 1 : (size_t)(area / 8) + 1;
}

static void place_band(plat_collision *job, const band *row, size_t needed,
                       const plat_tile_type *type, plat_tile *cells)
{
    const uint8_t *last = NULL;
    plat_tile id = PLAT_TILE_AIR;
    size_t count = 0;
    for (size_t i = 0; i < (size_t)row->columns && !job->loader->failed; i++) {
        const uint8_t *mask = row->masks + i * row->mask_size;
        if (!last || memcmp(mask, last, row->mask_size) != 0) {
            count = count_pixels(mask, row->mask_size, needed);
            bool counts = count >= (plat_fills_its_cell(type) ? needed : 1);
            id = counts ? plat_type_id(job, type, mask) : PLAT_TILE_AIR;
        }
        if (count >= needed || !cells[i] || plat_same_fields(&job->types[cells[i]], type))
            cells[i] = plat_merge_types(job, cells[i], id);
        last = mask;
    }
}

/* The first of `count` cells from `start` that holds a pixel, and the one past the last. */
static int64_t cell_within(double pixel, int size, plat_coord start, plat_coord count)
{
    return (int64_t)fmax(start, fmin((double)start + count, floor(pixel / size)));
}

/* Room that the next call takes over. */
static void *borrow(plat_collision *job, plat_buffer *buffer, size_t count, size_t size)
{
    if (count > buffer->count) {
        buffer->start = plat_load_scratch(job->loader, 2 * count, size);
        buffer->count = buffer->start ? 2 * count : 0;
    }
    return buffer->start;
}

static void fill_band(const polygon *shape, const band *row, double top, int height)
{
    memset(row->masks, 0, (size_t)row->columns * row->mask_size);
    for (int y = 0; y < height; y++) {
        if (shape->open)
            fill_line(shape, row, y, top + y);
        else
            fill_inside(shape, row, y, top + y + 0.5);
    }
}

/* Whether a shape has only upright sides between two heights, and so is the same all the way. */
static bool is_upright(const polygon *shape, double top, double bottom)
{
    for (size_t i = 0; i < shape->count; i++) {
        const plat_vertex *a = &shape->corners[i], *b = i ? a - 1 : a + shape->count - 1;
        bool within = fmax(a->y, b->y) >= top && fmin(a->y, b->y) <= bottom;
        if (within && (a->x != b->x || fmin(a->y, b->y) > top || fmax(a->y, b->y) < bottom))
            return false;
    }
    return !shape->open;
}

static bool place_rows(plat_collision *job, const plat_cell_box *target, const polygon *shape,
                       const plat_tile_type *type)
{
    const plat_map_def *map = &job->loader->level->map;
    const plat_rect *box = &target->box;
    int width = map->tile_width, height = map->tile_height;
    band row = {.width = width, .stride = job->stride, .mask_size = job->mask_size};
    row.first = cell_within(shape->low.x, width, box->x, box->width);
    row.columns = cell_within(shape->high.x + width, width, box->x, box->width) - row.first;
    int64_t first = cell_within(shape->low.y, height, box->y, box->height);
    int64_t end = cell_within(shape->high.y + height, height, box->y, box->height);
    if (row.columns < 1 || first >= end)
        return true;
    size_t size = (size_t)row.columns * row.mask_size;
    row.masks = borrow(job, &job->band_masks, (size_t)row.columns, row.mask_size);
    if (!row.masks ||
        !plat_count_work(job, (uint64_t)(end - first) *
                                  (2 * size + (uint64_t)height * (40 + 4 * shape->count))))
        return false;

    for (int64_t at = first; at < end && !job->loader->failed; at++) {
        double top = (double)at * height;
        if (at == first || !is_upright(shape, top - height, top + height))
            fill_band(shape, &row, top, height);
        place_band(job, &row, pixels_needed(map, shape, type), type,
                   target->cells + (at - box->y) * box->width + (row.first - box->x));
    }
    return !job->loader->failed;
}

/* A polyline that ends where it began is filled in a tile. In a layer it may be a room's walls. */
static bool is_line(const plat_level_object *object, bool in_tile)
{
    if (object->outline != PLAT_OUTLINE_POLYLINE)
        return false;
    if (!in_tile || object->vertex_count < 4)
        return true;
    const plat_vertex *first = object->vertices, *last = first + object->vertex_count - 1;
    return first->x != last->x || first->y != last->y;
}

static bool make_polygon(plat_collision *job, const plat_level_object *object,
                         const plat_placement *placement, polygon *shape)
{
    *shape = (polygon){.count = corner_count(object),
                       .open = is_line(object, placement != NULL),
                       .low = {INFINITY, INFINITY},
                       .high = {-INFINITY, -INFINITY}};
    shape->corners = borrow(job, &job->corners, shape->count, sizeof *shape->corners);
    shape->crossings = borrow(job, &job->crossings, shape->count, sizeof *shape->crossings);
    if (!shape->corners || !shape->crossings || !plat_count_work(job, 100 * shape->count))
        return false;
    find_corners(shape, object, placement);
    return true;
}

bool plat_place_outline(plat_collision *job, const plat_cell_box *target,
                        const plat_level_object *object, const plat_placement *placement,
                        const plat_tile_type *type)
{
    polygon shape;
    return !plat_has_area(object) ||
           (make_polygon(job, object, placement, &shape) && place_rows(job, target, &shape, type));
}

void plat_include_outline(plat_collision *job, const plat_level_object *object,
                          const plat_placement *placement, plat_vertex *low, plat_vertex *high)
{
    polygon shape;
    if (!plat_has_area(object) || !make_polygon(job, object, placement, &shape))
        return;
    *low = (plat_vertex){fmin(low->x, shape.low.x), fmin(low->y, shape.low.y)};
    *high = (plat_vertex){fmax(high->x, shape.high.x), fmax(high->y, shape.high.y)};
}
