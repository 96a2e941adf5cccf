#include "world/lift.h"
#include "world/neighbours.h"
#include "world/riders.h"
#include "world/stack.h"

typedef struct load_search {
    plat_lookup lookup;
    const plat_object *under;
    plat_id last;
    uint8_t upward;
} load_search;

static bool add_to_load(plat_lookup *lookup, plat_id id)
{
    load_search *search = (load_search *)lookup;
    plat_object *objects = lookup->world->objects, *above = &objects[id];
    if (above->marks & PLAT_MARK_LIFTED ||
        !plat_box_faces(&above->body.box, &lookup->area, lookup->world->map, search->upward) ||
        !plat_holds_up(lookup->world, search->under, above))
        return false;
    above->marks |= PLAT_MARK_LIFTED;
    above->next = PLAT_NO_ID;
    objects[search->last].next = id;
    search->last = id;
    return false;
}

/* Marks all that is stacked on a crate, and links it to the crate by `next`. */
static void find_load(const plat_world *world, plat_id crate)
{
    plat_object *objects = world->objects;
    load_search search;
    plat_lookup_init(&search.lookup, world, &objects[crate].body.box, PLAT_ROLES_MOVABLE,
                     add_to_load);
    search.last = crate;
    search.upward = PLAT_HEAD(&objects[crate].body);
    objects[crate].next = PLAT_NO_ID;
    objects[crate].marks |= PLAT_MARK_LIFTED;
    for (plat_id id = crate; id != PLAT_NO_ID; id = objects[id].next) {
        search.under = &objects[id];
        plat_strip_beside(&objects[id].body.box, search.upward, &search.lookup.area);
        plat_lookup_run(&search.lookup);
    }
    objects[crate].marks &= (uint8_t)~PLAT_MARK_LIFTED;
}

/* The highest part of a crate's load that is still marked, or null. */
static plat_object *highest_of_load(const plat_world *world, const plat_object *crate)
{
    const plat_body *base = &crate->body;
    plat_object *highest = NULL;
    plat_ucoord most = 0;
    for (plat_id id = crate->next; id != PLAT_NO_ID; id = world->objects[id].next) {
        plat_object *part = &world->objects[id];
        const plat_ucoord height =
            plat_distance_on(PLAT_TOP_FOR(base, &part->body.box), PLAT_TOP_FOR(base, &base->box),
                             PLAT_LAP_Y(world->map));
        if (part->marks & PLAT_MARK_LIFTED &&
            (!highest || height > most || (height == most && part < highest))) {
            highest = part;
            most = height;
        }
    }
    return highest;
}

void plat_lift_load(const plat_world *world, plat_id crate, uint8_t side)
{
    plat_object *base = &world->objects[crate];
    plat_body *body = &base->body;
    plat_rect reach;
    if (!plat_next_among_tiles(body, world->map, side, &reach))
        return;
    /* The crate rises as it lifts, so that its load is still on top for the next pixel. */
    const plat_coord y = body->box.y, rise = (plat_coord)PLAT_FALLWARD(body, -1);
    while (PLAT_TOP_FOR(body, &body->box) > PLAT_TOP_FOR(body, &reach) &&
           plat_list_beside(world, base, &body->box, PLAT_HEAD(body)) != PLAT_NO_ID) {
        find_load(world, crate);
        /* Each can rise once what is above it has, so the highest goes first. */
        for (plat_object *part; (part = highest_of_load(world, base)) != NULL;) {
            part->marks &= (uint8_t)~PLAT_MARK_LIFTED;
            plat_body_shift(&part->body, world->map, 0, rise);
        }
        body->box.y = (plat_coord)(body->box.y + rise);
    }
    body->box.y = y;
}
