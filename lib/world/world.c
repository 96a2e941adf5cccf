/* A world's objects: adding, removing, naming, holding and hashing them. */
#include "body/rules.h"
#include "tilemap/query.h"
#include "world/object_fields.h"
#include "world/object_step.h"
#include "world/solids.h"

plat_status plat_world_init(plat_world *world, const plat_world_def *def)
{
    if (!PLAT_WITH_WORLD)
        return PLAT_ERR_UNSUPPORTED;
    if (!world || !def || !def->map || !def->map->width || !def->objects)
        return PLAT_ERR_MISSING;
    if (def->capacity < 1)
        return PLAT_ERR_SIZE;
    plat_solids_init(&world->solids);
    world->map = def->map;
    world->objects = def->objects;
    world->capacity = def->capacity;
    world->count = 0;
    world->first_free = PLAT_NO_ID;
    world->first_solid = NULL;
    world->flags = 0;
    world->grid_calls = NULL;
    world->grid = NULL;
    def->map->solids = &world->solids;
    return PLAT_OK;
}

static bool is_sound_object(const plat_object_def *def)
{
    if (def->vx < -PLAT_SPEED_MAX || def->vx > PLAT_SPEED_MAX || def->vy < -PLAT_SPEED_MAX ||
        def->vy > PLAT_SPEED_MAX || def->push_speed < 0 || def->push_speed > PLAT_SPEED_MAX)
        return false;
    if (def->push_speed && def->kind != PLAT_OBJECT_BODY)
        return false;
    if ((def->slippery || def->crushes) && def->kind != PLAT_OBJECT_CRATE)
        return false;
    if (def->kind == PLAT_OBJECT_PLATFORM)
        return !def->path || !(def->patrol_frames || def->vx || def->vy);
    return !def->one_way && !def->patrol_frames && !def->path &&
           (def->kind == PLAT_OBJECT_BODY || def->kind == PLAT_OBJECT_SENSOR ||
            def->kind == PLAT_OBJECT_CRATE);
}

/* Fills in all but the body and what belongs to the place. */
static void fill_object(plat_object *object, const plat_object_def *def)
{
    const uint16_t generation = object->generation;
    plat_object *next_solid = object->next_solid;
    const uint8_t listed = object->flags & PLAT_IS_LISTED;
    plat_zero(&object->kind, sizeof *object - offsetof(plat_object, kind));
    object->generation = generation;
    object->next_solid = next_solid;
    object->flags = listed;
    object->body.vx = def->vx;
    object->body.vy = def->vy;
    object->body.passes = def->passes;
    object->kind = def->kind;
    object->one_way = def->one_way;
    object->layers = def->layers;
    object->mask = def->mask;
    object->tag = def->tag;
    object->patrol_frames = def->patrol_frames;
    object->push_speed = def->push_speed;
    object->friction = def->slippery ? 0 : PLAT_CRATE_FRICTION;
    object->crushes = def->crushes;
    object->path = def->path;
    object->holding = object->carrier = object->crusher = PLAT_NO_ID;
}

plat_status plat_world_add(plat_world *world, const plat_object_def *def, plat_id *id)
{
    if (!world || !def)
        return PLAT_ERR_MISSING;
    if (PLAT_WITH_CHECKS && !is_sound_object(def))
        return PLAT_ERR_RANGE;
    if ((!PLAT_WITH_CRATES && def->kind == PLAT_OBJECT_CRATE) || (!PLAT_WITH_PATHS && def->path))
        return PLAT_ERR_UNSUPPORTED;
    plat_id place = world->first_free == PLAT_NO_ID ? world->count : world->first_free;
    if (place == world->capacity)
        return PLAT_ERR_FULL;
    plat_object *object = &world->objects[place];
    plat_status status =
        PLAT_WITH_CHECKS && PLAT_WITH_PATHS && def->path ? plat_path_check(def->path) : PLAT_OK;
    if (status == PLAT_OK)
        status = plat_body_init(&object->body, &def->box);
    if (status != PLAT_OK)
        return status;
    if (place == world->count) {
        world->count++;
        object->generation = 0;
        object->next_solid = NULL;
        object->flags = 0;
    } else {
        world->first_free = object->next;
    }
    fill_object(object, def);
    if (def->kind & PLAT_ROLES_SOLID && !(object->flags & PLAT_IS_LISTED))
        plat_list_solid(world, object);
    plat_world_note(world, place);
    if (id)
        *id = place;
    return PLAT_OK;
}

static bool is_object(const plat_world *world, plat_id id)
{
    return id >= 0 && id < world->count && world->objects[id].kind != PLAT_OBJECT_FREE;
}

static bool is_held(const plat_object *object)
{
    return PLAT_WITH_CRATES && object->acts_as == PLAT_OBJECT_SENSOR;
}

/* What is held names its holder in `carrier`. */
static void let_go(const plat_world *world, plat_object *holder)
{
    const plat_id id = holder->holding;
    plat_object *held = &world->objects[id];
    holder->holding = held->carrier = PLAT_NO_ID;
    held->acts_as = held->seen_kind = 0;
    plat_world_note(world, id);
}

plat_status plat_world_remove(plat_world *world, plat_id id)
{
    if (!world)
        return PLAT_ERR_MISSING;
    if (!is_object(world, id))
        return PLAT_ERR_RANGE;
    plat_object *object = &world->objects[id];
    if (is_held(object))
        let_go(world, &world->objects[object->carrier]);
    if (PLAT_IS_HOLDING(object))
        let_go(world, object);
    object->kind = PLAT_OBJECT_FREE;
    object->acts_as = 0;
    object->generation++;
    object->next = world->first_free;
    world->first_free = id;
    plat_world_note(world, id);
    return PLAT_OK;
}

plat_status plat_world_follow(plat_world *world, plat_id id, const plat_path *path)
{
    if (!world)
        return PLAT_ERR_MISSING;
    if (!is_object(world, id) || world->objects[id].kind != PLAT_OBJECT_PLATFORM)
        return PLAT_ERR_RANGE;
    if (!PLAT_WITH_PATHS && path)
        return PLAT_ERR_UNSUPPORTED;
    plat_status status =
        PLAT_WITH_CHECKS && PLAT_WITH_PATHS && path ? plat_path_check(path) : PLAT_OK;
    if (status != PLAT_OK)
        return status;
    plat_object *platform = &world->objects[id];
    platform->path = path;
    platform->leg = 0;
    platform->patrol_frames = platform->patrol_clock = 0;
    platform->body.vx = platform->body.vy = 0;
    return PLAT_OK;
}

/* A handle is a place, counted from 1, and how many objects have had that place before. */
plat_handle plat_world_handle(const plat_world *world, plat_id id)
{
    if (!is_object(world, id))
        return 0;
    return (plat_handle)world->objects[id].generation << PLAT_COORD_BITS | ((plat_ucoord)id + 1U);
}

plat_id plat_world_id(const plat_world *world, plat_handle handle)
{
    plat_id id = (plat_id)(plat_ucoord)(handle - 1);
    return (plat_id)(handle && plat_world_handle(world, id) == handle ? id : PLAT_NO_ID);
}

plat_status plat_world_hold(plat_world *world, plat_id holder, plat_id held,
                            const plat_point *offset)
{
    enum { FURTHEST = 700 }; /* So that a holder's place plus the offset fits a coordinate. */
    if (!PLAT_WITH_CRATES)
        return PLAT_ERR_UNSUPPORTED;
    if (!world || !offset)
        return PLAT_ERR_MISSING;
    if (!is_object(world, holder) || !is_object(world, held) || offset->x < -FURTHEST ||
        offset->x > FURTHEST || offset->y < -FURTHEST || offset->y > FURTHEST)
        return PLAT_ERR_RANGE;
    plat_object *hands = &world->objects[holder], *load = &world->objects[held];
    if (hands->kind != PLAT_OBJECT_BODY || !(load->kind & (PLAT_OBJECT_CRATE | PLAT_OBJECT_SENSOR)))
        return PLAT_ERR_RANGE;
    if (hands->holding != held && (hands->holding != PLAT_NO_ID || is_held(load) ||
                                   is_held(hands) || load->holding != PLAT_NO_ID))
        return PLAT_ERR_BLOCKED;
    hands->holding = held;
    load->carrier = holder;
    load->acts_as = PLAT_OBJECT_SENSOR;
    load->crusher = PLAT_NO_ID;
    load->held_x = (int16_t)offset->x;
    load->held_y = (int16_t)offset->y;
    plat_body_place(&load->body, load->body.box.x, load->body.box.y);
    plat_object_moved(world, holder, hands->body.box.x, hands->body.box.y);
    return PLAT_OK;
}

/* The middle row of a box, or of two the one nearer to a body's feet. */
static plat_coord middle_row(const plat_body *body, const plat_rect *box)
{
    return (plat_coord)(box->y + (box->height - (PLAT_FEET(body) == PLAT_UP)) / 2);
}

/* Whether a wall lies between the middles of two bodies. Each middle is one or two pixels wide, so
 * that left mirrors right. */
static bool is_walled_off(const plat_map *map, const plat_body *holder, const plat_body *to)
{
    const plat_rect *from = &holder->box;
    const plat_coord half = (plat_coord)((from->width - 1) / 2);
    plat_rect middle = {(plat_coord)(from->x + half), middle_row(holder, from),
                        (plat_coord)(from->width - 2 * half), 1};
    plat_point delta = {(plat_coord)((2 * (to->box.x - from->x) + to->box.width - from->width) / 2),
                        (plat_coord)(middle_row(holder, &to->box) - middle.y)};
    return plat_cast_for(map, &middle, &delta, to, NULL);
}

plat_status plat_world_throw(plat_world *world, plat_id holder, plat_speed vx, plat_speed vy)
{
    if (!world)
        return PLAT_ERR_MISSING;
    if (!is_object(world, holder) || world->objects[holder].holding == PLAT_NO_ID)
        return PLAT_ERR_RANGE;
    plat_object *hands = &world->objects[holder];
    plat_body *load = &world->objects[hands->holding].body;
    plat_object_moved(world, holder, hands->body.box.x, hands->body.box.y);
    if (plat_map_fills(world->map, &load->box, load) ||
        is_walled_off(world->map, &hands->body, load))
        return PLAT_ERR_BLOCKED;
    let_go(world, hands);
    load->vx = vx;
    load->vy = vy;
    return PLAT_OK;
}

static plat_hash hash_object(const plat_object *object, plat_hash hash)
{
    hash = plat_hash_int(plat_hash_int(hash, object->kind), object->generation);
    /* The order of the free places decides the ids to come. */
    if (object->kind == PLAT_OBJECT_FREE)
        return plat_hash_int(hash, object->next);
    PLAT_HASH_FIELDS(plat_object, object, PLAT_OBJECT_FIELDS, int32_t);
    return plat_body_hash(&object->body, hash);
}

plat_hash plat_world_hash(const plat_world *world, plat_hash hash)
{
    hash = plat_hash_int(hash, world->count);
    for (plat_id id = 0; id < world->count; id++)
        hash = hash_object(&world->objects[id], hash);
    return hash;
}
