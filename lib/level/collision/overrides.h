/* What the user has said about names: in the option, the file of meanings and the map's property.
 */
#ifndef PLAT_LEVEL_COLLISION_OVERRIDES_H
#define PLAT_LEVEL_COLLISION_OVERRIDES_H

#include "collision/job.h"
#include "common/lines.h"

enum {
    PLAT_MOST_OVERRIDES = 256,   /* From one source. */
    PLAT_LONGEST_OVERRIDE = 1024 /* Bytes in a name that is saved. */
};

/* Fills job->overrides, the highest source first. Only one source can choose the ground: the bare
 * names of the others are left out, as are the file's if `file_may_choose` is false. */
bool plat_read_overrides(plat_collision *job, bool file_may_choose);

/* Whether an override's name is this class, or a word from an editor's file. */
bool plat_override_names(const char *override, const char *name);

/* Whether it is this layer, or a group that the layer is in. */
bool plat_override_names_layer(const char *override, const char *path);

/* A name as an override must write it: with `?` for each character that has another job there. */
const char *plat_name_for_override(plat_loader *loader, const char *name);

/* Reads the MEANING of `NAME=MEANING`, and returns whether it is one. */
bool plat_read_meaning(const char *text, plat_meaning *meaning);

/* Where a line of the file has its comment, or else its end. */
const char *plat_end_of_overrides(const plat_line *line);

/* Where the `NAME` or `NAME=MEANING` that begins at `start` has its parts, without blanks. */
typedef struct plat_override_text {
    const char *name, *name_end;
    const char *meaning, *meaning_end; /* Null for a bare name. */
    const char *end;                   /* At its comma, or at `stop`. */
} plat_override_text;
plat_override_text plat_split_override(const char *start, const char *stop);

#endif
