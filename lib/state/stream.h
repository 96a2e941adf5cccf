/* Saving and loading are one piece of code, which *transfers* each value: it writes the value to a
 * stream that is saving, and reads it from one that is loading. So the two cannot disagree, and
 * whatever can be saved passes the checks of loading.
 *
 * Both go through everything twice. The first pass only measures or checks, on copies, so that a
 * failure changes nothing. docs/formats.md has the bytes. */
#ifndef PLAT_STATE_STREAM_H
#define PLAT_STATE_STREAM_H

#include <platcore/state.h>

typedef struct plat_stream {
    const uint8_t *from; /* The bytes to load, or null when saving. */
    uint8_t *to;         /* Where to save them, or null. */
    size_t at, end;
    bool commits;       /* Whether this is the pass of a load that changes the game. */
    plat_status status; /* The first failure. After it, nothing more is read or written. */
} plat_stream;

#define PLAT_IS_LOADING(stream) ((stream)->from != NULL)

/* The numbers are in saved states, so they never change. */
enum {
    PLAT_PART_BYTES = 1,
    PLAT_PART_NUMBERS = 2,
    PLAT_PART_MAP = 3,
    PLAT_PART_BODY = 4,
    PLAT_PART_CONTROL = 5,
    PLAT_PART_WORLD = 6,
    PLAT_PART_CROWD = 7,
    PLAT_PART_CAMERA = 8,
    PLAT_PART_SPAWNER = 9
};

typedef struct plat_state_kind {
    uint8_t number;
    void (*transfer)(plat_stream *stream, void *item, const plat_state_part *part);
} plat_state_kind;

/* Fails with `status` unless `condition` holds. Returns whether all is well so far. */
bool plat_require(plat_stream *stream, bool condition, plat_status status);

/* Each of these returns the value that is now in the stream: the one given, or the one read. */
uint8_t plat_transfer_byte(plat_stream *stream, uint8_t value);
uint32_t plat_transfer_word(plat_stream *stream, uint32_t value); /* Always four bytes. */

/* After a failure it returns `least`, so the result is always safe to use. */
int32_t plat_transfer_number(plat_stream *stream, int32_t value, int32_t least, int32_t most);

/* Transfers a number that must be the same when it is loaded. */
void plat_transfer_constant(plat_stream *stream, int32_t value, plat_status otherwise);

uint32_t plat_word_at(const uint8_t *bytes);

/* A number in a struct. It is signed if `least` is negative. */
typedef struct plat_field {
    uint16_t offset;
    uint8_t size; /* In bytes, or 0 to leave it out. */
    int32_t least, most;
} plat_field;

/* Makes an entry of a table from a FIELD of base/fields.h, for the struct named by PLAT_RECORD. */
#define PLAT_FIELD_ENTRY(how, member, least, most) \
    {offsetof(PLAT_RECORD, member), PLAT_SAVED_##how##_(((PLAT_RECORD *)0)->member), least, most},
#define PLAT_SAVED_ALWAYS_(member) sizeof(member)
#define PLAT_SAVED_IF_SET_(member) sizeof(member)
#define PLAT_SAVED_NEVER_(member) sizeof(member)
#define PLAT_SAVED_BY_HAND_(member) sizeof(member)
#define PLAT_SAVED_POINTER_(member) 0

int32_t plat_get_field(const void *record, const plat_field *field);
void plat_set_field(void *record, const plat_field *field, int32_t value);

/* This writes to `record` in every pass, so give it a copy. */
void plat_transfer_record(plat_stream *stream, void *record, const plat_field *fields,
                          uint8_t count);
#define PLAT_TRANSFER_RECORD(stream, record, fields) \
    plat_transfer_record(stream, record, fields, sizeof(fields) / sizeof *(fields))

/* A body's fields, for the parts that hold bodies. `map` is null where it is not known. */
void plat_transfer_body(plat_stream *stream, plat_body *copy, const plat_map *map);

#endif
