/* A world in a saved state.
 *
 * Objects name each other: a free place names the next, and a holder and what it holds name each
 * other. Loading must check all that before it changes anything, with no memory to do it in. So
 * these *links* come first, four bytes for each place, where any one of them can be looked up. */
#include "state/stream.h"
#include "world/object_fields.h"
#include "world/search.h"

/* A link is one of these, plus four times the place that it names, counted from 1. */
enum { LINK_NONE, LINK_FREE, LINK_HOLDS, LINK_HELD, LINK_KINDS };
enum { LINK_SIZE = 4 };

#define PLAT_RECORD plat_object
static const plat_field saved_object_fields[] = {
    PLAT_OBJECT_FIELDS(PLAT_FIELD_ENTRY, PLAT_FIELD_SKIP)};
#undef PLAT_RECORD

/* What an object has besides its fields. The move in this frame is for the pairs that it is in. */
typedef struct saved_place {
    uint8_t kind;
    uint16_t generation;
    int32_t path; /* Counted from 1, or 0 for none. */
    int16_t moved_x, moved_y;
    bool has_stepped;
} saved_place;

#define PLAT_RECORD saved_place
#define SAVED_PLACE_FIELDS(FIELD)                                   \
    FIELD(ALWAYS, kind, 0, PLAT_OBJECT_CRATE)                       \
    FIELD(ALWAYS, generation, 0, UINT16_MAX)                        \
    FIELD(ALWAYS, path, 0, INT32_MAX)                               \
    FIELD(ALWAYS, moved_x, -LONGEST_SAVED_MOVE, LONGEST_SAVED_MOVE) \
    FIELD(ALWAYS, moved_y, -LONGEST_SAVED_MOVE, LONGEST_SAVED_MOVE) \
    FIELD(ALWAYS, has_stepped, 0, 1)
enum { LONGEST_SAVED_MOVE = 8000 };
static const plat_field saved_place_fields[] = {SAVED_PLACE_FIELDS(PLAT_FIELD_ENTRY)};
#undef PLAT_RECORD

typedef struct world_transfer {
    plat_stream *stream;
    plat_world *world;
    const plat_path *paths;
    size_t path_count;
    size_t links; /* Where they start in the stream. */
    plat_id count;
} world_transfer;

static uint32_t make_link(uint8_t kind, plat_id to)
{
    return (uint32_t)(to + 1) * LINK_KINDS + kind;
}

static uint32_t link_of(const world_transfer *job, plat_id id)
{
    if (PLAT_IS_LOADING(job->stream))
        return plat_word_at(job->stream->from + job->links + (size_t)id * LINK_SIZE);
    const plat_object *object = &job->world->objects[id];
    if (object->kind == PLAT_OBJECT_FREE)
        return make_link(LINK_FREE, object->next);
    if (object->acts_as == PLAT_OBJECT_SENSOR)
        return make_link(LINK_HELD, object->carrier);
    return object->holding == PLAT_NO_ID ? LINK_NONE : make_link(LINK_HOLDS, object->holding);
}

static plat_id linked_place(uint32_t link)
{
    return (plat_id)((int32_t)(link / LINK_KINDS) - 1);
}

/* Each hold must be named from both ends, and the free list must reach every free place and end. */
static bool links_are_sound(const world_transfer *job, plat_id first_free)
{
    plat_id free_places = 0;
    for (plat_id id = 0; id < job->count; id++) {
        const uint32_t link = link_of(job, id);
        const uint8_t kind = link % LINK_KINDS;
        if (link / LINK_KINDS > (uint32_t)job->count)
            return false;
        const plat_id other = linked_place(link);
        if (kind == LINK_FREE)
            free_places++;
        else if (kind != LINK_NONE &&
                 (other == PLAT_NO_ID ||
                  link_of(job, other) != make_link(LINK_HOLDS + LINK_HELD - kind, id)))
            return false;
    }
    plat_id id = first_free;
    for (; id != PLAT_NO_ID && free_places; free_places--) {
        const uint32_t link = link_of(job, id);
        if (link % LINK_KINDS != LINK_FREE)
            return false;
        id = linked_place(link);
    }
    return id == PLAT_NO_ID && free_places == 0;
}

static void describe_place(const world_transfer *job, const plat_object *object, saved_place *place)
{
    place->kind = object->kind;
    place->generation = object->generation;
    if (object->kind == PLAT_OBJECT_FREE)
        return;
    if (object->path) {
        const uintptr_t index =
            ((uintptr_t)object->path - (uintptr_t)job->paths) / sizeof(plat_path);
        plat_require(job->stream, index < job->path_count, PLAT_ERR_MISSING);
        place->path = (int32_t)index + 1;
    }
    if (plat_is_where_seen(object)) {
        place->moved_x = object->moved_x;
        place->moved_y = object->moved_y;
    }
    /* Whether a crate at rest is stepped depends on the build. */
    place->has_stepped = object->kind != PLAT_OBJECT_CRATE && object->flags & PLAT_HAS_STEPPED;
}

static bool agrees_with_link(const plat_object *object, uint32_t link)
{
    const uint8_t kind = link % LINK_KINDS;
    if (object->holding != (kind == LINK_HOLDS ? linked_place(link) : PLAT_NO_ID))
        return false;
    return kind == LINK_HELD ? object->acts_as == PLAT_OBJECT_SENSOR
                             : object->acts_as == 0 || object->acts_as == PLAT_ROLE_BURIED;
}

static void transfer_live_object(const world_transfer *job, plat_object *copy,
                                 const saved_place *place, uint32_t link)
{
    plat_stream *stream = job->stream;
    plat_transfer_body(stream, &copy->body, job->world->map);
    PLAT_TRANSFER_RECORD(stream, copy, saved_object_fields);
    plat_require(stream, agrees_with_link(copy, link) && copy->crusher < job->count,
                 PLAT_ERR_MALFORMED);
    plat_require(stream,
                 (PLAT_WITH_CRATES || (copy->kind != PLAT_OBJECT_CRATE && link == LINK_NONE)) &&
                     (PLAT_WITH_PATHS || !place->path),
                 PLAT_ERR_UNSUPPORTED);
    if (PLAT_WITH_PATHS && place->path &&
        plat_require(stream, (uint32_t)place->path <= job->path_count, PLAT_ERR_WRONG_LEVEL)) {
        copy->path = &job->paths[place->path - 1];
        plat_require(stream, plat_path_check(copy->path) == PLAT_OK, PLAT_ERR_WRONG_LEVEL);
    }
    if (link % LINK_KINDS == LINK_HELD)
        copy->carrier = linked_place(link);
    copy->seen = copy->body.box;
    copy->moved_x = place->moved_x;
    copy->moved_y = place->moved_y;
    copy->flags = place->has_stepped ? PLAT_HAS_STEPPED : 0;
}

static void transfer_object(const world_transfer *job, plat_id id)
{
    plat_stream *stream = job->stream;
    plat_object *object = &job->world->objects[id], copy;
    saved_place place;
    plat_zero(&place, sizeof place);
    plat_zero(&copy, sizeof copy);
    copy.holding = copy.carrier = copy.crusher = PLAT_NO_ID;
    if (!PLAT_IS_LOADING(stream)) {
        copy = *object;
        describe_place(job, object, &place);
    }
    PLAT_TRANSFER_RECORD(stream, &place, saved_place_fields);
    const uint32_t link = link_of(job, id);
    const bool is_free = link % LINK_KINDS == LINK_FREE;
    plat_require(stream,
                 is_free == (place.kind == PLAT_OBJECT_FREE) && !(place.kind & (place.kind - 1)),
                 PLAT_ERR_MALFORMED);
    copy.kind = place.kind;
    copy.generation = place.generation;
    if (is_free)
        copy.next = linked_place(link);
    else
        transfer_live_object(job, &copy, &place, link);
    if (!stream->commits)
        return;
    /* An object that the game has set up goes on listing what it touches. */
    if (id < job->world->count && object->kind == copy.kind &&
        object->generation == copy.generation)
        copy.body.touches = object->body.touches;
    *object = copy;
}

static void transfer_world(plat_stream *stream, void *item, const plat_state_part *part)
{
    plat_world *world = item;
    if (!world->objects || (part->path_count && !part->paths)) {
        stream->status = PLAT_ERR_MISSING;
        return;
    }
    const int32_t count = plat_transfer_number(stream, world->count, 0, INT32_MAX);
    if (!plat_require(stream, count <= world->capacity, PLAT_ERR_FULL))
        return;
    const plat_id first_free =
        (plat_id)plat_transfer_number(stream, world->first_free, PLAT_NO_ID, count - 1);
    const world_transfer job = {stream,           world,      part->paths,
                                part->path_count, stream->at, (plat_id)count};
    for (plat_id id = 0; id < count; id++)
        plat_transfer_word(stream, PLAT_IS_LOADING(stream) ? 0 : link_of(&job, id));
    if (stream->status == PLAT_OK)
        plat_require(stream, links_are_sound(&job, first_free), PLAT_ERR_MALFORMED);
    for (plat_id id = 0; id < count && stream->status == PLAT_OK; id++)
        transfer_object(&job, id);
    /* A world has no fields of its own yet. */
    plat_transfer_record(stream, world, saved_place_fields, 0);
    if (!stream->commits)
        return;
    world->count = job.count;
    world->first_free = first_free;
    world->flags = PLAT_WORLD_DISTURBED;
    plat_world_refresh(world);
}

const plat_state_kind plat_state_kind_world = {PLAT_PART_WORLD, transfer_world};
