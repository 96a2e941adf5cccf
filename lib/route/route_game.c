/* Plays a game in its owner's memory, and saves its states if it cannot pack them itself.
 *
 * The game is a few spans of bytes: its block, and the parts of its map. A span is saved as a
 * patch, the runs of bytes in which it differs from how it began. Equal patches are stored once, so
 * a packed state is just a pointer for each span, and most states share their map's. */
#include "route/search.h"
#include "tilemap/edits.h"

/* The block and the map's struct may change in any frame. The rest do only when the stamp does. */
enum { SPAN_BLOCK, SPAN_MAP, SPAN_CELLS, SPAN_PICTURE, SPAN_INDEX, SPAN_COUNT };

enum {
    PATCH_CHAINS = 256,
    RUN_HEADER = 3 /* Two bytes for how many are skipped before the run, and one for its length. */
};

/* Equal bytes are passed over a word at a time, where a word may alias anything. */
#ifdef __GNUC__
typedef uintptr_t __attribute__((may_alias)) span_word;
#else
typedef uint8_t span_word;
#endif

/* Its runs follow it. */
typedef struct span_patch {
    struct span_patch *next_in_chain;
    size_t size;
} span_patch;

typedef struct game_span {
    uint8_t *live;
    /* Both copies are aligned as `live` is. */
    uint8_t *parked; /* The search's state between calls, and the owner's during one. */
    uint8_t *start;
    size_t size;
    const span_patch *loaded; /* What `live` holds unless the map was edited since, or null. */
} game_span;

typedef struct game_store {
    plat_search *search;
    game_span spans[SPAN_COUNT];
    plat_stamp stamp; /* The map's, when `loaded` was set. */
    uint8_t *scratch; /* Room for the longest patch. */
    span_patch *chains[PATCH_CHAINS];
} game_store;

/* The first place from `at` where two spans differ, or `size`. */
static size_t next_difference(const uint8_t *a, const uint8_t *b, size_t at, size_t size)
{
    for (; at < size && (uintptr_t)(a + at) % sizeof(span_word); at++)
        if (a[at] != b[at])
            return at;
    for (; size - at >= 4 * sizeof(span_word); at += 4 * sizeof(span_word)) {
        const span_word *x = (const span_word *)(a + at), *y = (const span_word *)(b + at);
        if ((x[0] ^ y[0]) | (x[1] ^ y[1]) | (x[2] ^ y[2]) | (x[3] ^ y[3]))
            break;
    }
    while (at < size && a[at] == b[at])
        at++;
    return at;
}

/* The two are aligned alike. */
static void copy_span(uint8_t *restrict to, const uint8_t *restrict from, size_t size)
{
    size_t at = 0;
    for (; at < size && (uintptr_t)(to + at) % sizeof(span_word); at++)
        to[at] = from[at];
    for (; size - at >= sizeof(span_word); at += sizeof(span_word))
        *(span_word *)(to + at) = *(const span_word *)(from + at);
    for (; at < size; at++)
        to[at] = from[at];
}

static game_store *store_of(const plat_search *search)
{
    return (game_store *)((uint8_t *)search + plat_route_add_bytes(0, 1, sizeof *search));
}

static void swap_spans(plat_search *search)
{
    game_span *spans = store_of(search)->spans;
    for (game_span *span = spans; span != spans + SPAN_COUNT; span++) {
        uint8_t *live = span->live, *parked = span->parked;
        for (size_t at = 0; (at = next_difference(live, parked, at, span->size)) < span->size;) {
            for (; at < span->size && live[at] != parked[at]; at++) {
                uint8_t byte = live[at];
                live[at] = parked[at];
                parked[at] = byte;
            }
        }
    }
}

static uint8_t *write_run(uint8_t *out, size_t skipped, const uint8_t *bytes, size_t length)
{
    *out++ = (uint8_t)skipped;
    *out++ = (uint8_t)(skipped >> 8);
    *out++ = (uint8_t)length;
    while (length--)
        *out++ = *bytes++;
    return out;
}

/* A run goes on through a gap that is shorter than a new run's header. Returns the size. */
static size_t write_runs(const game_span *span, uint8_t *runs)
{
    const uint8_t *live = span->live, *start = span->start;
    uint8_t *out = runs;
    size_t done = 0;
    for (size_t at; (at = next_difference(live, start, done, span->size)) < span->size;) {
        for (; (at - done) >> 8 > UINT8_MAX; done += UINT16_MAX)
            out = write_run(out, UINT16_MAX, NULL, 0);
        size_t end = at + 1;
        for (size_t i = end; i < span->size && i < at + UINT8_MAX && i < end + RUN_HEADER; i++)
            if (live[i] != start[i])
                end = i + 1;
        out = write_run(out, at - done, live + at, end - at);
        done = end;
    }
    return (size_t)(out - runs);
}

static size_t longest_patch(size_t span_size)
{
    return plat_route_add_bytes(plat_route_add_bytes(64, span_size / 32, 1), span_size, 1);
}

static const span_patch *save_span(game_store *store, const game_span *span)
{
    const uint8_t *runs = store->scratch;
    size_t size = write_runs(span, store->scratch);
    uint32_t hash = 0;
    for (size_t i = 0; i < size; i++)
        hash = hash * 33 + runs[i];
    span_patch **chain = &store->chains[plat_route_mix(hash, 0) % PATCH_CHAINS];
    /* A twin further down is missed, which costs only memory. */
    uint8_t looks = 16;
    for (const span_patch *it = *chain; it && looks--; it = it->next_in_chain)
        if (it->size == size && plat_route_same_bytes(it + 1, runs, size))
            return it;

    store->search->ceiling -= plat_route_add_bytes(0, sizeof(span_patch) + size, 1);
    span_patch *patch = (span_patch *)store->search->ceiling;
    patch->next_in_chain = *chain;
    patch->size = size;
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)(patch + 1))[i] = runs[i];
    *chain = patch;
    return patch;
}

static void load_span(game_span *span, const span_patch *patch)
{
    copy_span(span->live, span->start, span->size);
    uint8_t *to = span->live;
    for (const uint8_t *run = (const uint8_t *)(patch + 1), *end = run + patch->size; run != end;) {
        to += run[0] | (unsigned)run[1] << 8;
        uint8_t length = run[2];
        for (run += RUN_HEADER; length; length--)
            *to++ = *run++;
    }
    span->loaded = patch;
}

static void forget_changed_spans(game_store *store)
{
    bool edited = PLAT_STAMP_OF(store->search->map) != store->stamp;
    for (int i = 0; i < (edited ? SPAN_COUNT : SPAN_CELLS); i++)
        store->spans[i].loaded = NULL;
}

static void pack_spans(void *state, void *packed)
{
    game_store *store = state;
    const span_patch **patches = packed;
    forget_changed_spans(store);
    for (game_span *span = store->spans; span != store->spans + SPAN_COUNT; span++) {
        if (!span->loaded && span->size)
            span->loaded = save_span(store, span);
        *patches++ = span->loaded;
    }
    store->stamp = PLAT_STAMP_OF(store->search->map);
}

static void unpack_spans(void *state, const void *packed)
{
    game_store *store = state;
    const span_patch *const *patches = packed;
    forget_changed_spans(store);
    for (int i = 0; i < SPAN_COUNT; i++)
        if (store->spans[i].loaded != patches[i])
            load_span(&store->spans[i], patches[i]);
    store->stamp = PLAT_STAMP_OF(store->search->map);
}

/* Finds one span of the game. It is empty if the map has no such part, or the block holds it. */
static size_t find_span(const plat_map *map, const plat_route_game *game, int number,
                        uint8_t **live)
{
    size_t size = game->size;
    *live = game->state;
    if (number == SPAN_MAP) {
        *live = (uint8_t *)map;
        size = sizeof *map;
    } else if (number == SPAN_CELLS) {
        *live = (uint8_t *)map->writable_cells;
        size = (size_t)map->columns * (size_t)map->rows * sizeof(plat_tile);
    } else if (number == SPAN_PICTURE) {
        *live = map->writable_picture;
        size = ((size_t)map->width + 7) / 8 * (size_t)map->height;
    } else if (number == SPAN_INDEX) {
        *live = (uint8_t *)map->index;
        size = PLAT_INDEX_WORDS(map->columns, map->rows) * sizeof(plat_index_word);
    }
    bool in_block = (uintptr_t)*live - (uintptr_t)game->state < game->size;
    return !*live || (number != SPAN_BLOCK && in_block) ? 0 : size;
}

static uint8_t *take_copy_of(uint8_t **memory, const game_span *span)
{
    uint8_t *copy = plat_route_take(memory, span->size + sizeof(span_word), 1);
    copy += (uintptr_t)span->live % sizeof(span_word);
    copy_span(copy, span->live, span->size);
    return copy;
}

static void find_game_needs(const plat_map *map, const plat_route_game *game,
                            plat_route_needs *needs)
{
    size_t scratch = 0;
    needs->own = plat_route_add_bytes(0, 1, sizeof(game_store));
    needs->packed = game->pack ? game->packed_size : SPAN_COUNT * PLAT_ROUTE_POINTER_BYTES;
    needs->reserve = 0;
    for (int i = 0; i < SPAN_COUNT; i++) {
        uint8_t *live;
        size_t size = find_span(map, game, i, &live), patch = longest_patch(size);
        needs->own =
            plat_route_add_bytes(needs->own, plat_route_add_bytes(sizeof(span_word), size, 1), 2);
        if (game->pack)
            continue;
        needs->reserve = plat_route_add_bytes(needs->reserve, patch, 1);
        scratch = PLAT_MAX(scratch, patch);
    }
    needs->own = plat_route_add_bytes(needs->own, scratch, 1);
}

plat_status plat_route_init_game(plat_route *route, const plat_route_def *def,
                                 const plat_route_game *game)
{
    plat_status status = plat_route_check(route, def);
    if (status != PLAT_OK)
        return status;
    if (!game || !game->state || !game->size || !game->step || (!def->control && !game->buttons) ||
        !game->pack != !game->unpack || !game->pack != !game->packed_size)
        return PLAT_ERR_MISSING;
    /* A hero outside the block would never be put back. */
    if (!game->pack &&
        ((uintptr_t)def->body - (uintptr_t)game->state >= game->size ||
         (def->control && (uintptr_t)def->control - (uintptr_t)game->state >= game->size)))
        return PLAT_ERR_RANGE;
    plat_route_needs needs;
    find_game_needs(def->map, game, &needs);
    uint8_t *memory = plat_search_init(route, def, &needs);
    if (!memory)
        return PLAT_ERR_FULL;

    plat_search *search = route->search;
    game_store *store = plat_route_take(&memory, 1, sizeof *store);
    plat_zero(store, sizeof *store);
    store->search = search;
    for (int i = 0; i < SPAN_COUNT; i++) {
        game_span *span = &store->spans[i];
        span->size = find_span(def->map, game, i, &span->live);
        span->parked = take_copy_of(&memory, span);
        span->start = take_copy_of(&memory, span);
    }
    store->scratch = memory;
    search->game = *game;
    search->packer = game->state;
    search->swap = swap_spans;
    search->distances.walls = PLAT_TRAIT_HAZARD;
    if (!game->pack) {
        search->game.pack = pack_spans;
        search->game.unpack = unpack_spans;
        search->packer = store;
        search->packs_late = true;
    }
    return PLAT_OK;
}
