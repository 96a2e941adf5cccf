/* Bodies, crowds and controllers in a saved state. */
#include "base/arith.h"
#include "body/body_fields.h"
#include "control/control_fields.h"
#include "state/stream.h"

#define PLAT_RECORD plat_body
static const plat_field saved_body_fields[] = {PLAT_BODY_FIELDS(PLAT_FIELD_ENTRY, PLAT_FIELD_SKIP)};
#undef PLAT_RECORD

void plat_transfer_body(plat_stream *stream, plat_body *copy, const plat_map *map)
{
    PLAT_TRANSFER_RECORD(stream, copy, saved_body_fields);
    plat_require(stream,
                 copy->box.width - PLAT_STATE_BODY_MAX <= (map ? map->width : 0) &&
                     copy->box.height - PLAT_STATE_BODY_MAX <= (map ? map->height : 0),
                 PLAT_ERR_RANGE);
    plat_body_changed(copy);
}

static void transfer_lone_body(plat_stream *stream, void *item, const plat_state_part *part)
{
    (void)part;
    plat_body *body = item, copy;
    copy = *body;
    plat_transfer_body(stream, &copy, NULL);
    if (stream->commits)
        *body = copy;
}

const plat_state_kind plat_state_kind_body = {PLAT_PART_BODY, transfer_lone_body};

static void transfer_crowd(plat_stream *stream, void *item, const plat_state_part *part)
{
    (void)part;
    plat_crowd *crowd = item;
    const uint32_t count =
        (uint32_t)plat_transfer_number(stream, (int32_t)crowd->count, 0, INT32_MAX);
    plat_require(stream, count <= crowd->capacity, PLAT_ERR_FULL);
    while (stream->commits && crowd->count)
        plat_crowd_remove(crowd, crowd->count - 1);
    for (size_t index = 0; index < count && stream->status == PLAT_OK; index++) {
        plat_body body;
        plat_zero(&body, sizeof body);
        if (!PLAT_IS_LOADING(stream))
            plat_crowd_get(crowd, index, &body);
        plat_transfer_body(stream, &body, NULL);
        if (stream->commits)
            plat_crowd_add(crowd, &body);
    }
}

const plat_state_kind plat_state_kind_crowd = {PLAT_PART_CROWD, transfer_crowd};

/* The moves' state is a record of its own, so that it and the other fields can both grow. */
#define PLAT_RECORD plat_control
#define IS_MOVE_STATE(member)                                              \
    (offsetof(plat_control, member) - offsetof(plat_control, move_state) < \
     sizeof(((plat_control *)0)->move_state))
#define UNLESS_MOVE_STATE(how, member, least, most) \
    {offsetof(plat_control, member),                \
     IS_MOVE_STATE(member) ? 0 : sizeof(((plat_control *)0)->member), least, most},
static const plat_field saved_control_fields[] = {
    PLAT_CONTROL_FIELDS(UNLESS_MOVE_STATE, PLAT_FIELD_SKIP)};
static const plat_field saved_move_fields[] = {PLAT_MOVE_STATE_FIELDS(PLAT_FIELD_ENTRY)};
#undef PLAT_RECORD

static void transfer_control(plat_stream *stream, void *item, const plat_state_part *part)
{
    (void)part;
    plat_control *control = item, copy;
    copy = *control;
    plat_require(stream, copy.feel != NULL, PLAT_ERR_MISSING);
    PLAT_TRANSFER_RECORD(stream, &copy, saved_control_fields);
    PLAT_TRANSFER_RECORD(stream, &copy, saved_move_fields);
    plat_require(stream, plat_control_is_sound(&copy), PLAT_ERR_MISMATCH);
    if (stream->commits)
        *control = copy;
}

const plat_state_kind plat_state_kind_control = {PLAT_PART_CONTROL, transfer_control};
