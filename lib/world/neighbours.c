#include "world/neighbours.h"

typedef struct object_list {
    plat_lookup lookup;
    const plat_object *mover;
    const plat_rect *from; /* Where the mover is, or has just been. */
    plat_id first, latest;
} object_list;

/* Sorting by id makes the result the same with a grid as without. Ids arrive in rising or falling
 * runs, so the place for one is at the front or soon after the latest. */
static bool list_if_met(plat_lookup *lookup, plat_id id)
{
    object_list *list = (object_list *)lookup;
    const plat_world *world = lookup->world;
    plat_object *objects = world->objects;
    const plat_object *mover = list->mover, *other = &objects[id];
    bool meets =
        (mover->kind != PLAT_OBJECT_BODY && !mover->acts_as && PLAT_STOPS(world, mover, other)) ||
        (mover->kind != PLAT_OBJECT_PLATFORM && PLAT_ACTS_AS_CRATE(other) &&
         PLAT_STOPS(world, other, mover));
    if (other == mover || !meets || plat_boxes_meet(&other->body.box, list->from, world->map))
        return false;
    if (mover->one_way && !plat_stands_on(world->map, &other->body, list->from))
        return false;
    plat_id *link = list->latest > id ? &objects[list->latest].next : &list->first;
    while (*link > id)
        link = &objects[*link].next;
    objects[id].next = *link;
    *link = list->latest = id;
    return false;
}

/* Lists what a mover would meet by entering an area, leaving out what it overlaps at `from`. */
static plat_id list_met(const plat_world *world, const plat_object *mover, const plat_rect *from,
                        const plat_rect *area)
{
    object_list list;
    bool is_solid = PLAT_ROLE_OF(mover) & PLAT_ROLES_SOLID;
    plat_lookup_init(&list.lookup, world, area, is_solid ? PLAT_ROLES_MOVABLE : PLAT_OBJECT_CRATE,
                     list_if_met);
    list.mover = mover;
    list.from = from;
    list.first = list.latest = PLAT_NO_ID;
    plat_lookup_run(&list.lookup);
    return list.first;
}

plat_id plat_list_beside(const plat_world *world, const plat_object *mover, const plat_rect *from,
                         uint8_t direction)
{
    plat_rect strip;
    plat_strip_beside(from, direction, &strip);
    return list_met(world, mover, from, &strip);
}

/* On a slope, the crate that is in the way may touch only at a corner, or lie above or below. */
plat_id plat_list_in_the_way(const plat_world *world, plat_id id, uint8_t direction)
{
    plat_object *mover = &world->objects[id];
    plat_rect reach;
    if (mover->kind == PLAT_OBJECT_PLATFORM || direction & PLAT_VERTICAL)
        return mover->one_way && direction & PLAT_HORIZONTAL
                   ? PLAT_NO_ID
                   : plat_list_beside(world, mover, &mover->body.box, direction);
    if (!plat_next_among_tiles(&mover->body, world->map, direction, &reach))
        return PLAT_NO_ID;
    return list_met(world, mover, &mover->body.box, &reach);
}

plat_id plat_list_touching(const plat_world *world, const plat_object *mover)
{
    plat_rect rows;
    rows = mover->body.box;
    rows.y--;
    rows.height = (plat_coord)(rows.height + 2);
    return list_met(world, mover, &mover->body.box, &rows);
}

typedef struct dropper_list {
    plat_lookup lookup;
    const plat_object *platform;
    plat_id first;
    uint8_t feet;
} dropper_list;

static bool list_if_dropping(plat_lookup *lookup, plat_id id)
{
    dropper_list *list = (dropper_list *)lookup;
    plat_object *object = &lookup->world->objects[id];
    const plat_body *body = &object->body;
    if (PLAT_FEET(body) == list->feet && PLAT_CAN_STAND(body) &&
        PLAT_STOPS(lookup->world, list->platform, object) &&
        plat_box_faces(&body->box, &lookup->area, lookup->world->map, PLAT_HEAD(body))) {
        object->next = list->first;
        list->first = id;
    }
    return false;
}

plat_id plat_list_droppers(const plat_world *world, const plat_object *platform, uint8_t feet)
{
    dropper_list list;
    list.platform = platform;
    list.first = PLAT_NO_ID;
    list.feet = feet;
    plat_lookup_init(&list.lookup, world, &platform->body.box, PLAT_OBJECT_BODY, list_if_dropping);
    plat_rect *row = &list.lookup.area;
    if (feet == PLAT_UP)
        row->y = (plat_coord)(row->y + row->height - 1);
    row->height = 1;
    plat_lookup_run(&list.lookup);
    return list.first;
}
