/* An animator is a tile hook that stands before the game's own, and swaps each animated id for the
 * one that shows now. To bring the ring up to date it has the scroll draw the whole view, and lets
 * through only the cells whose picture has changed. */
#include "scroll/scroll_draw.h"

#include <platcore/animator.h>

/* Ids are swapped on the stack, this many at a time. */
enum { ANIMATED_RUN_MAX = 32 };

/* Finds the keyframe that shows at `*time`, and leaves in that how long it has shown. */
static const plat_keyframe *find_keyframe(const plat_animation *animation, uint32_t *time)
{
    const plat_keyframe *keyframe = animation->keyframes;
    uint32_t period = 0;
    for (uint16_t i = 0; i < animation->count; i++)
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

/* Swaps a cell's id for the one that shows, and returns whether the cell is to be written. */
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
        return !animator->changes_only;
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

static void write_animated(void *user, const plat_run *run)
{
    const plat_animator *animator = user;
    plat_tile ids[ANIMATED_RUN_MAX];
    plat_run part = {.tiles = ids, .stride = 1, .vertical = run->vertical};
    for (plat_ring_size i = 0; i < run->count; i++) {
        if (part.count == ANIMATED_RUN_MAX)
            pass_on(animator, run, &part, i);
        ids[part.count] = run->tiles[i * run->stride];
        if (animate_cell(animator, &ids[part.count])) {
            part.count++;
        } else {
            pass_on(animator, run, &part, i);
            /* The scroll has counted every cell that it offered. */
            animator->def.scroll->written--;
        }
    }
    pass_on(animator, run, &part, run->count);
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
    for (size_t i = 0; i < def->count; i++)
        seek_playhead(&def->playheads[i], &animations[i], 0);
    scroll->def.write = write_animated;
    scroll->def.user = animator;
    return plat_scroll_init(scroll, &scroll->def);
}

void plat_animator_update(plat_animator *animator, uint32_t time)
{
    const plat_animator_def *def = &animator->def;
    PLAT_ASSERT(def->scroll && def->scroll->def.user == animator);
    for (size_t i = 0; i < def->count; i++)
        if (seek_playhead(&def->playheads[i], &def->animations[i], time))
            animator->changes_only = true;
    if (animator->changes_only)
        plat_scroll_draw_view(def->scroll);
    animator->changes_only = false;
}
