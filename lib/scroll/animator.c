/* An animator is a tile hook that stands before the game's own, and swaps each animated id for the
 * one that shows now. To bring the ring up to date it has the scroll draw the whole view, and lets
 * through only the cells whose picture has changed. */
#include "scroll/scroll_draw.h"

#include <platcore/animator.h>

/* Ids are swapped on the stack, this many at a time. */
enum { ANIMATED_RUN_MAX = 32 };

/* Most cells are not animated, and a set of ids in one word tells that quickly. A bit stands for
 * every id with the same remainder, so the set may hold too many. */
#define ID_BIT(id) (1U << (id) % (sizeof(unsigned) * CHAR_BIT))

/* A block has many ids, so with blocks every id is looked up. */
static unsigned bits_of_tile(const plat_scroll *scroll, plat_tile tile)
{
    bool blocks =
        PLAT_SCROLL_BLOCKS && (scroll->x.cells_per_tile > 1 || scroll->y.cells_per_tile > 1);
    return blocks ? ~0U : ID_BIT(tile);
}

/* Finds the keyframe that shows at `*time`, and leaves in that how long it has shown. */
static const plat_keyframe *find_keyframe(const plat_animation *animation, uint32_t *time)
{
    const plat_keyframe *keyframe = animation->keyframes;
    uint32_t period = keyframe->frames;
    for (uint16_t i = 1; i < animation->count; i++)
        period += keyframe[i].frames;
    PLAT_ASSERT(period);
    for (*time %= period; *time >= keyframe->frames; keyframe++)
        *time -= keyframe->frames;
    return keyframe;
}

plat_tile plat_animation_tile(const plat_animation *animation, uint32_t time)
{
    return find_keyframe(animation, &time)->tile;
}

/* Returns whether the picture has changed. */
static bool seek_playhead(plat_playhead *playhead, const plat_animation *animation, uint32_t time)
{
    playhead->changed = false;
    if (time >= playhead->since && time - playhead->since < playhead->frames)
        return false;
    uint32_t shown = time;
    const plat_keyframe *keyframe = find_keyframe(animation, &shown);
    playhead->since = time - shown;
    playhead->frames = keyframe->frames;
    playhead->changed = playhead->tile != keyframe->tile;
    playhead->tile = keyframe->tile;
    return playhead->changed;
}

/* The playhead for a map's id, or null if that is not animated. */
static const plat_playhead *find_playhead(const plat_animator_def *def, plat_tile tile)
{
    size_t low = 0, high = def->count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const plat_tile found = def->animations[middle].tile;
        if (found == tile)
            return &def->playheads[middle];
        if (found < tile)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

/* Swaps a cell's id for the one that shows, and returns whether it is animated and to be written.
 */
static bool animate_cell(const plat_animator *animator, plat_tile *id)
{
    plat_tile tile = *id;
    unsigned block = 1;
    if (PLAT_SCROLL_BLOCKS) {
        const plat_scroll *scroll = animator->def.scroll;
        block = (unsigned)scroll->x.cells_per_tile * (unsigned)scroll->y.cells_per_tile;
        if (block > 1)
            tile = (plat_tile)(tile / block);
    }
    const plat_playhead *playhead = find_playhead(&animator->def, tile);
    if (!playhead)
        return false;
    *id = (plat_tile)(*id + (unsigned)(playhead->tile - tile) * block);
    return playhead->changed || !animator->changes_only;
}

/* Hands on the cells gathered in `part`, which end just before cell `end` of `run`. */
static void pass_on(const plat_animator *animator, const plat_run *run, plat_run *part,
                    plat_ring_size end)
{
    if (part->count == 0)
        return;
    const plat_ring_size start = (plat_ring_size)(end - part->count);
    part->column = (plat_ring_size)(run->column + (run->vertical ? 0 : start));
    part->row = (plat_ring_size)(run->row + (run->vertical ? start : 0));
    animator->write(animator->user, part);
    part->count = 0;
}

/* The first cell from `at` on whose id may be in a set, or the run's count. */
static plat_ring_size next_candidate(const plat_run *run, unsigned at, unsigned set)
{
    const plat_tile *tiles = run->tiles;
    const size_t stride = run->stride;
    const unsigned count = run->count;
    for (size_t offset = at * stride; at < count && !(set & ID_BIT(tiles[offset]));
         offset += stride)
        at++;
    return (plat_ring_size)at;
}

/* Hands on some cells of a run as they are, unless only changes are wanted. */
static void pass_still_cells(const plat_animator *animator, const plat_run *run,
                             plat_ring_size start, plat_ring_size end)
{
    plat_run part = {.stride = run->stride, .vertical = run->vertical};
    part.count = (plat_ring_size)(end - start);
    if (animator->changes_only) {
        /* The scroll has counted every cell that it offered. */
        animator->def.scroll->written -= part.count;
    } else if (part.count) {
        part.tiles = run->tiles + start * run->stride;
        pass_on(animator, run, &part, end);
    }
}

static void write_animated(void *user, const plat_run *run)
{
    const plat_animator *animator = user;
    const unsigned set = animator->changes_only ? animator->changed_ids : animator->animated_ids;
    plat_tile ids[ANIMATED_RUN_MAX];
    plat_run part = {.tiles = ids, .stride = 1, .vertical = run->vertical};
    plat_ring_size done = 0; /* The cells before this are handed on, or are in `part`. */
    for (plat_ring_size at = 0; (at = next_candidate(run, at, set)) < run->count; at++) {
        plat_tile id = run->tiles[at * run->stride];
        if (!animate_cell(animator, &id))
            continue;
        if (at > done || part.count == ANIMATED_RUN_MAX) {
            pass_on(animator, run, &part, done);
            pass_still_cells(animator, run, done, at);
        }
        ids[part.count++] = id;
        done = (plat_ring_size)(at + 1);
    }
    pass_on(animator, run, &part, done);
    pass_still_cells(animator, run, done, run->count);
}

static plat_status check_animation(const plat_animation *animation)
{
    if (!animation->keyframes)
        return PLAT_ERR_MISSING;
    for (uint16_t i = 0; i < animation->count; i++)
        if (animation->keyframes[i].frames == 0)
            return PLAT_ERR_RANGE;
    return animation->count ? PLAT_OK : PLAT_ERR_SIZE;
}

plat_status plat_animator_init(plat_animator *animator, const plat_animator_def *def)
{
    if (!animator || !def || !def->scroll || !def->scroll->def.write ||
        (def->count && (!def->animations || !def->playheads)))
        return PLAT_ERR_MISSING;
    const plat_animation *animations = def->animations;
    for (size_t i = 0; i < def->count; i++) {
        const plat_status status = check_animation(&animations[i]);
        if (status != PLAT_OK)
            return status;
        if (i && animations[i].tile <= animations[i - 1].tile)
            return PLAT_ERR_RANGE;
    }
    plat_scroll *scroll = def->scroll;
    plat_tile_hook write = scroll->def.write;
    void *user = scroll->def.user;
    if (write == write_animated) {
        /* The scroll has an animator already. This one takes its place. */
        const plat_animator *earlier = user;
        write = earlier->write;
        user = earlier->user;
    }
    animator->def = *def;
    animator->write = write;
    animator->user = user;
    animator->changes_only = false;
    plat_zero(def->playheads, def->count * sizeof(plat_playhead));
    animator->animated_ids = 0;
    for (size_t i = 0; i < def->count; i++) {
        seek_playhead(&def->playheads[i], &animations[i], 0);
        animator->animated_ids |= bits_of_tile(scroll, animations[i].tile);
    }
    scroll->def.write = write_animated;
    scroll->def.user = animator;
    return plat_scroll_init(scroll, &scroll->def);
}

void plat_animator_update(plat_animator *animator, uint32_t time)
{
    const plat_animator_def *def = &animator->def;
    PLAT_ASSERT(def->scroll && def->scroll->def.user == animator);
    animator->changed_ids = 0;
    for (size_t i = 0; i < def->count; i++)
        if (seek_playhead(&def->playheads[i], &def->animations[i], time))
            animator->changed_ids |= bits_of_tile(def->scroll, def->animations[i].tile);
    animator->changes_only = animator->changed_ids != 0;
    if (animator->changes_only)
        plat_scroll_draw(def->scroll, 0, def->scroll->x.count, 0, def->scroll->y.count);
    animator->changes_only = false;
}
