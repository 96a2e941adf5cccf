/* Turns a plat_level into a file. plat_level_write(), in write.c, picks a writer by the name of the
 * format. Each writer has a file here, but for the writer of C source, which has the folder c/.
 *
 * A writer adds bytes to a buffer in memory, so nothing reaches the disk unless all went well.
 */
#ifndef PLAT_LEVEL_WRITE_WRITE_H
#define PLAT_LEVEL_WRITE_WRITE_H

#include "common/error.h"
#include "common/output.h"

#include <platcore/level_write.h>

typedef struct plat_writer {
    const plat_level *level;
    const plat_write_options *options;
    const plat_layer *layer; /* The one that the options name, or null. */
    const char *path;        /* The level's own, for messages. */
    plat_level_error *error;
    plat_output *out;
    const plat_project *project; /* Of several levels, of which `level` is the first; or null. */
} plat_writer;

#define PLAT_WRITE_FAIL(writer, ...) \
    plat_level_fail((writer)->error, (writer)->path, 0, __VA_ARGS__)

typedef bool plat_format_writer(const plat_writer *writer);
plat_format_writer plat_write_text, plat_write_csv, plat_write_hex, plat_write_packed, plat_write_c,
    plat_write_h, plat_write_png, plat_write_info;

#endif
