#include "world/motion.h"
#include "body/rules.h"
#include "body/zone.h"

/* A frame's move is kept for overlaps, which treat anything much longer as a teleport. */
PLAT_HOT bool is_teleport(plat_coord pixels)
{
    enum { LONGEST = 4000 };
    return (plat_ucoord)((plat_ucoord)pixels + LONGEST) > 2 * LONGEST;
}

PLAT_HOT void record_move(const plat_world *world, plat_id id, plat_coord from_x, plat_coord from_y)
{
    plat_object *object = &world->objects[id];
    const plat_rect *box = &object->body.box;
    plat_coord dx = plat_near_offset(world->map, from_x, box->x, true),
               dy = plat_near_offset(world->map, from_y, box->y, false);
    /* Across an edge that wraps only one way, it has come to other neighbours. */
    const bool jumped = PLAT_WITH_WRAP && (dx != box->x - from_x || dy != box->y - from_y);
    plat_use_leeway(object,
                    (plat_coord)(jumped ? PLAT_LEEWAY : PLAT_MAX(PLAT_ABS(dx), PLAT_ABS(dy))));
    /* If the game has put it somewhere since its last move, that move led elsewhere. */
    if (PLAT_SELDOM(object->seen.x != from_x || object->seen.y != from_y))
        object->moved_x = object->moved_y = object->leeway = 0;
    if (PLAT_SELDOM(is_teleport(dx) || is_teleport(object->moved_x)))
        dx = object->moved_x = 0;
    if (PLAT_SELDOM(is_teleport(dy) || is_teleport(object->moved_y)))
        dy = object->moved_y = 0;
    plat_add_to_move(object, dx, dy);
    plat_world_note(world, id);
}

static PLAT_NOINLINE void bring_held(const plat_world *world, const plat_object *holder)
{
    plat_object *held = &world->objects[holder->holding];
    plat_rect *box = &held->body.box;
    box->x = (plat_coord)(holder->body.box.x + held->held_x);
    box->y = (plat_coord)(holder->body.box.y + held->held_y);
    plat_saturate_box(box);
    plat_body_changed(&held->body);
    held->moved_x = held->moved_y = 0;
    plat_add_to_move(held, holder->moved_x, holder->moved_y);
    plat_world_note(world, holder->holding);
}

/* A solid can end up inside a crate without pushing it, as when it comes round the map or passes
 * through that crate's layers. The crate is woken to report that, even if it has settled. */
static bool tell_solid(plat_lookup *lookup, plat_id id)
{
    const plat_world *world = lookup->world;
    const plat_id mover_id = ((plat_neighbour_lookup *)lookup)->self;
    const plat_object *mover = &world->objects[mover_id];
    plat_object *solid = &world->objects[id];
    if (solid == mover)
        return false;
    if (PLAT_WITH_VISITORS && solid->leeway && PLAT_ROLE_OF(mover) & PLAT_ROLES_MOVABLE)
        plat_add_visitor(solid, mover_id);
    if (PLAT_ROLE_OF(mover) & PLAT_ROLES_SOLID && PLAT_IS_CRATE(solid) &&
        plat_boxes_meet(&mover->body.box, &solid->body.box, world->map)) {
        PLAT_FORGET_ZONE(&solid->body);
        solid->flags |= PLAT_WAS_ENTERED;
    }
    return false;
}

PLAT_HOT void tell_solids_around(const plat_world *world, plat_id id)
{
    plat_neighbour_lookup search;
    plat_lookup_around(&search, world, id, PLAT_ROLES_SOLID, tell_solid);
    if (PLAT_WITH_VISITORS)
        plat_inflate(&search.lookup.area, PLAT_LEEWAY);
    plat_lookup_among(&search.lookup, plat_solid_near(world, &search.lookup.area, id));
}

void plat_object_moved(plat_world *world, plat_id id, plat_coord from_x, plat_coord from_y)
{
    plat_object *object = &world->objects[id];
    record_move(world, id, from_x, from_y);
    if (PLAT_SELDOM(PLAT_IS_HOLDING(object)))
        bring_held(world, object);
    if (PLAT_SOLIDS_LISTEN && PLAT_SELDOM(object->kind & PLAT_ROLES_SOLID) &&
        !(world->flags & PLAT_WORLD_STEPPING))
        world->flags |= PLAT_WORLD_DISTURBED;
    if (!PLAT_SOLIDS_LISTEN)
        return;
    if (PLAT_ROLE_OF(object) & (PLAT_ROLES_SOLID | (PLAT_WITH_VISITORS ? PLAT_ROLES_MOVABLE : 0)))
        tell_solids_around(world, id);
    else
        object->seen_kind = 0; /* So that the next world step tells them, should it be a body. */
}

void plat_body_moved(plat_solids *solids, plat_body *body, plat_coord from_x, plat_coord from_y)
{
    plat_world *world = (plat_world *)solids;
    const plat_id id = plat_id_of(world, body);
    if (id != PLAT_NO_ID)
        plat_object_moved(world, id, from_x, from_y);
}
