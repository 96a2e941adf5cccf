/* One frame of a world: the platforms move, then bodies push crates, and then the crates step. */
#include "body/step.h"
#include "world/crates.h"
#include "world/path.h"
#include "world/shove.h"
#include "world/solids.h"
#include "world/squeeze.h"

/* The platforms, crates and pushers, each in order of id, so that the passes of a step skip the
 * rest. They are linked by `listed`. */
typedef struct step_lists {
    plat_id platforms, crates, pushers;
    plat_id assigned; /* Linked by `next`: those that the game has moved, and those that hold. */
    uint8_t laps;
    bool disturbed;
} step_lists;

static void move_platforms(plat_world *world, plat_id first, bool horizontal)
{
    for (plat_id id = first; id != PLAT_NO_ID; id = world->objects[id].listed) {
        plat_body *body = &world->objects[id].body;
        const plat_speed speed = (plat_speed)(horizontal ? body->vx : body->vy);
        if (!speed)
            continue;
        const plat_coord pixels = plat_advance(horizontal ? &body->sub_x : &body->sub_y, speed);
        if (pixels)
            plat_shove(world, id, pixels, horizontal);
    }
    plat_release_squeezed(world);
}

/* A platform turns just before it moves, so that its speed is always that of its last move. */
static void set_platform_speed(plat_object *platform)
{
    if (PLAT_WITH_PATHS && platform->path) {
        plat_path_advance(platform);
    } else if (platform->patrol_frames) {
        if (platform->patrol_clock >= platform->patrol_frames) {
            platform->patrol_clock = 0;
            platform->body.vx = (plat_speed)-platform->body.vx;
            platform->body.vy = (plat_speed)-platform->body.vy;
        }
        platform->patrol_clock++;
    }
}

/* Whether the game has assigned to an object's box or kind since the world last saw it. */
PLAT_HOT bool was_moved_or_changed(plat_object *object, uint8_t kind)
{
    const plat_rect *box = &object->body.box;
    if (!PLAT_SELDOM(object->seen_kind != kind || !PLAT_SAME_RECT(&object->seen, box)))
        return false;
    object->seen_kind = kind;
    object->seen = *box;
    return true;
}

/* The same for all that makes a solid what it is. Which edges wrap is part of that, in `laps`. */
PLAT_HOT bool was_assigned_to(plat_object *solid, uint8_t laps)
{
    if (!PLAT_SELDOM(
            was_moved_or_changed(solid, (uint8_t)(solid->kind | solid->one_way << 7 | laps)) ||
            solid->seen_layers != solid->layers || !plat_zone_fits(&solid->body)))
        /* Without guards, a crate with no zone may be one that the game has said it changed. */
        return !PLAT_WITH_GUARDS && PLAT_IS_CRATE(solid) && !PLAT_HAS_ZONE(&solid->body);
    solid->seen_layers = solid->layers;
    PLAT_FORGET_ZONE(&solid->body);
    plat_zone_note_body(&solid->body);
    return true;
}

PLAT_HOT void prepend(plat_id *list, plat_object *object, plat_id id)
{
    object->listed = *list;
    *list = id;
}

/* Looks for what the game has done to a body or a solid, for the solids around it to hear of. */
PLAT_HOT void notice_changes(step_lists *lists, plat_object *object, plat_id id)
{
    bool is_unsettled = PLAT_IS_HOLDING(object);
    if (object->kind == PLAT_OBJECT_BODY)
        is_unsettled |= was_moved_or_changed(object, PLAT_OBJECT_BODY);
    else if (object->acts_as != PLAT_OBJECT_SENSOR)
        lists->disturbed |= was_assigned_to(object, lists->laps);
    if (PLAT_SELDOM(is_unsettled)) {
        object->next = lists->assigned;
        lists->assigned = id;
    }
}

/* Starts the frame of an object that is a body or a solid. */
PLAT_INLINE void begin_object(plat_world *world, step_lists *lists, plat_object *object, plat_id id)
{
    object->crusher = PLAT_NO_ID;
    if (PLAT_SOLIDS_LISTEN)
        notice_changes(lists, object, id);
    else
        plat_note_seen(object);
    if (object->kind == PLAT_OBJECT_BODY) {
        if (PLAT_WITH_CRATES && object->push_speed)
            prepend(&lists->pushers, object, id);
        return;
    }
    plat_list_solid(world, object);
    if (PLAT_WITH_CRATES && object->acts_as == PLAT_OBJECT_SENSOR)
        return;
    if (object->kind == PLAT_OBJECT_PLATFORM) {
        set_platform_speed(object);
        prepend(&lists->platforms, object, id);
    } else if (PLAT_WITH_CRATES) {
        prepend(&lists->crates, object, id);
    }
}

/* Starts every object's frame, and lists those that the world moves. */
PLAT_INLINE void begin_objects(plat_world *world, step_lists *lists, plat_grid *grid)
{
    plat_object *object = world->objects + world->count;
    const plat_node *node = PLAT_WIDE_CPU && grid ? PLAT_GRID_NODES(grid) + world->count : NULL;
    const plat_record *record =
        PLAT_WIDE_CPU && grid ? PLAT_GRID_RECORDS(grid) + world->count : NULL;
    for (plat_id id = world->count; id--;) {
        object--;
        plat_follow_kind(object);
        if (PLAT_WIDE_CPU && grid) {
            node--;
            record--;
            if (PLAT_SELDOM(!plat_is_at_node(object, node) || !plat_is_as_recorded(object, record)))
                world->grid_calls->note(world, id);
        }
        object->moved_x = object->moved_y = 0;
        object->flags = object->marks = object->squeezed = 0;
        if (object->kind & ~PLAT_OBJECT_SENSOR)
            begin_object(world, lists, object, id);
        else if (PLAT_SOLIDS_LISTEN)
            object->seen_kind = 0;
    }
}

static PLAT_NOINLINE void begin_frame(plat_world *world, step_lists *result)
{
    step_lists lists;
    lists.platforms = lists.crates = lists.pushers = lists.assigned = PLAT_NO_ID;
    lists.laps = (uint8_t)((PLAT_LAP_X(world->map) ? 32 : 0) | (PLAT_LAP_Y(world->map) ? 64 : 0));
    lists.disturbed = world->flags & PLAT_WORLD_DISTURBED;
    world->first_solid = NULL;
    /* So that each case gets a loop of its own. */
    if (!PLAT_GRID_OF(world))
        begin_objects(world, &lists, NULL);
    else
        begin_objects(world, &lists, PLAT_GRID_OF(world));
    *result = lists;
}

void plat_world_step(plat_world *world)
{
    PLAT_ASSERT(world && world->map && world->map->solids == &world->solids &&
                "The map must still have this world");
    plat_object *objects = world->objects;
    step_lists lists;
    if (PLAT_GRID_OF(world) && !plat_grid_fits(world))
        world->grid_calls->refresh(world);
    begin_frame(world, &lists);
    world->flags = PLAT_WORLD_STEPPING;
    const bool has_crates = PLAT_WITH_CRATES && lists.crates != PLAT_NO_ID;
    const bool reburied = has_crates && plat_bury_crates(world, lists.crates, lists.disturbed);
    lists.disturbed |= reburied;
    for (plat_object *solid = world->first_solid; PLAT_WITH_VISITORS && lists.disturbed && solid;
         solid = solid->next_solid)
        solid->leeway = 0;
    for (plat_id id = lists.assigned; PLAT_SOLIDS_LISTEN && id != PLAT_NO_ID; id = objects[id].next)
        plat_object_moved(world, id, objects[id].body.box.x, objects[id].body.box.y);

    /* All go sideways first, since one that rose first would lift a rider off its carrier. */
    move_platforms(world, lists.platforms, true);
    move_platforms(world, lists.platforms, false);
    bool entered = false;
    if (has_crates) {
        plat_push_crates(world, lists.pushers);
        entered = plat_step_crates(world, lists.crates, lists.disturbed);
    }
    /* Either may leave a crate inside another, which the next frame must bury. */
    world->flags = entered || reburied ? PLAT_WORLD_DISTURBED : 0;
}
