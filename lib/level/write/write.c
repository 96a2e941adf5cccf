/* From the name of a format to a finished file. */
#include "write/write.h"

#include "common/destination.h"
#include "common/names.h"

#include <platcore/level_project.h>

#include <stdlib.h>

static const struct output_format {
    const char *name;
    plat_format_writer *write;
} formats[] = {
    {"text", plat_write_text},     {"csv", plat_write_csv},   {"hex", plat_write_hex},
    {"packed", plat_write_packed}, {"c", plat_write_c},       {"h", plat_write_h},
    {"png", plat_write_png},       {"info", plat_write_info},
};

static const struct output_format *find_format(const char *name)
{
    for (size_t i = 0; name && i < PLAT_COUNT_OF(formats); i++) {
        if (plat_same_name(name, formats[i].name))
            return &formats[i];
    }
    return NULL;
}

static bool needs_collision(const plat_writer *writer, plat_format_writer *write)
{
    if (write == plat_write_hex)
        return !writer->layer;
    return write != plat_write_csv && write != plat_write_png && write != plat_write_info;
}

static bool write_level(plat_writer *writer)
{
    const plat_write_options *options = writer->options;
    const struct output_format *format = find_format(options->to);
    if (!format)
        return PLAT_WRITE_FAIL(writer, "--to takes text, csv, hex, c, h, packed or png, not \"%s\"",
                               options->to ? options->to : "");
    bool is_source = format->write == plat_write_c || format->write == plat_write_h;
    if (writer->project && (!is_source || options->layer))
        return PLAT_WRITE_FAIL(writer,
                               "several levels are written only as c or h, with no --layer");
    if (options->omit && !is_source)
        return PLAT_WRITE_FAIL(writer, "--omit is only for c and h");
    if (options->layer) {
        writer->layer = plat_level_layer(writer->level, options->layer, writer->error);
        if (!writer->layer)
            return false;
    }
    if (!writer->level->map.cells && needs_collision(writer, format->write))
        return PLAT_WRITE_FAIL(writer, "the level was loaded without its collision");
    return format->write(writer) &&
           (plat_output_room(writer->out, 0) || PLAT_WRITE_FAIL(writer, "out of memory"));
}

static bool write_bytes(const plat_level *level, const plat_project *project,
                        const plat_write_options *options, plat_bytes *bytes,
                        plat_level_error *error)
{
    plat_output out = {0};
    plat_writer writer = {level, options, NULL, level->files.items[0], error, &out, project};
    out.failed = !write_level(&writer);
    bytes->data = plat_output_finish(&out);
    bytes->size = bytes->data ? out.size : 0;
    return bytes->data != NULL;
}

bool plat_level_write(const plat_level *level, const plat_write_options *options, plat_bytes *bytes,
                      plat_level_error *error)
{
    return write_bytes(level, NULL, options, bytes, error);
}

bool plat_level_save(const plat_level *level, const plat_write_options *options, const char *path,
                     plat_level_error *error)
{
    plat_bytes bytes;
    if (!plat_level_write(level, options, &bytes, error))
        return false;
    bool done = plat_check_destination(level, path, options->to, error) &&
                plat_file_save(path, bytes.data, bytes.size, error);
    free(bytes.data);
    return done;
}

bool plat_levels_write(const plat_levels *levels, const plat_write_options *options,
                       plat_bytes *bytes, plat_level_error *error)
{
    /* Names and messages come from the first file that was named, which may be a world. */
    plat_level first = *levels->items[0];
    first.files = levels->files;
    return write_bytes(&first, &levels->project, options, bytes, error);
}

bool plat_levels_save(const plat_levels *levels, const plat_write_options *options,
                      const char *path, plat_level_error *error)
{
    plat_bytes bytes;
    bool done = plat_levels_write(levels, options, &bytes, error);
    for (size_t i = 0; done && i < levels->project.stage_count; i++)
        done = plat_check_destination(levels->items[i], path, options->to, error);
    done = done && plat_file_save(path, bytes.data, bytes.size, error);
    free(bytes.data);
    return done;
}
