/* Changes one name in the file of meanings, and keeps the rest of it byte for byte. */
#include "collision/account.h"
#include "collision/overrides.h"
#include "common/error.h"
#include "common/lines.h"
#include "common/names.h"
#include "common/output.h"
#include "common/system.h"

#include <platcore/level_write.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char heading[] = "; What collides in the levels beside this file: NAME = MEANING.\n";

/* The file as it is now, which may not be as it was loaded. The caller frees it. */
static char *read_present(const char *path, plat_level_error *error)
{
    plat_file_status status;
    plat_output text = {0};
    const char *fault = NULL;
    if (!plat_system_status(path, &status)) {
        fault = errno == ENOENT ? NULL : strerror(errno);
        plat_put(&text, "%s", heading);
    } else if (!status.is_regular || status.size > PLAT_LEVEL_MAX_FILE) {
        fault = "it is not a file of meanings";
    } else {
        size_t size = (size_t)status.size;
        char *room = plat_output_room(&text, size);
        FILE *stream = plat_system_open_to_read(path);
        if (!room || !stream || (text.size = fread(room, 1, size, stream)) != size)
            fault = "it cannot be read";
        else if (memchr(room, '\0', size))
            fault = "it is UTF-16 or not text at all";
        if (stream)
            fclose(stream);
    }
    char *bytes = plat_output_finish(&text);
    if (bytes && !fault)
        return bytes;
    free(bytes);
    plat_level_fail(error, path, 0, "not written: %s", fault ? fault : "out of memory");
    return NULL;
}

static bool is_about(const plat_override_text *text, const char *name)
{
    char found[PLAT_LONGEST_OVERRIDE + 1];
    size_t length = (size_t)(text->name_end - text->name);
    if (length != strlen(name))
        return false;
    snprintf(found, sizeof found, "%.*s", (int)length, text->name);
    return plat_same_name(found, name);
}

/* Copies a line without its overrides of `name`. A line that held nothing else goes altogether. */
static void copy_without(plat_output *out, const plat_line *line, const char *name)
{
    const char *end = plat_end_of_overrides(line);
    size_t start = out->size;
    bool dropped = false;
    for (const char *at = line->start; at < end;) {
        const plat_override_text text = plat_split_override(at, end);
        const char *next = text.end + (text.end < end);
        bool drop = is_about(&text, name);
        if (!drop)
            plat_put_bytes(out, at, (size_t)(next - at));
        dropped |= drop;
        at = next;
    }
    bool has_comment = end + strspn(end, " \t") < line->end;
    if (!dropped || out->size > start || has_comment)
        plat_put_bytes(out, end, (size_t)(line->next - end));
}

static char *rewrite(const char *old, const char *name, const char *meaning, size_t *size)
{
    const char *line_end = strstr(old, "\r\n") ? "\r\n" : "\n";
    plat_output out = {0};
    plat_line line = plat_lines(old);
    plat_put_bytes(&out, old, (size_t)(line.next - old));
    size_t mark = out.size;
    while (plat_next_line(&line))
        copy_without(&out, &line, name);
    if (meaning && out.size > mark && !out.failed && !strchr("\r\n", out.data[out.size - 1]))
        plat_put(&out, "%s", line_end);
    if (meaning)
        plat_put(&out, "%s = %s%s", name, meaning, line_end);
    *size = out.size;
    return plat_output_finish(&out);
}

static bool fits_on_a_line(const char *text)
{
    size_t length = strlen(text);
    return length && length <= PLAT_LONGEST_OVERRIDE && !text[strcspn(text, ",=;#\t\r\n")] &&
           text[0] != ' ' && text[length - 1] != ' ';
}

/* Whether a file that is saved will load. */
static bool has_room(const char *text)
{
    size_t count = 0;
    for (plat_line line = plat_lines(text); plat_next_line(&line);) {
        const char *end = plat_end_of_overrides(&line);
        for (const char *at = line.start; at < end; at++, count++)
            at = plat_split_override(at, end).end;
    }
    return count <= PLAT_MOST_OVERRIDES;
}

bool plat_level_save_meaning(const plat_level *level, const char *name, const char *meaning,
                             plat_level_error *error)
{
    plat_meaning understood;
    if (!level->meanings)
        return plat_level_fail(error, level->files.count ? level->files.items[0] : NULL, 0,
                               "only a Tiled or LDtk level has a choice of collision");
    const char *path = level->meanings->path;
    if (!name || !fits_on_a_line(name))
        return plat_level_fail(error, path, 0, "not written: \"%.80s\" is not a name it can hold",
                               name ? name : "");
    if (meaning && !(fits_on_a_line(meaning) && plat_read_meaning(meaning, &understood)))
        return plat_level_fail(error, path, 0, "not written: \"%.80s\" is not a meaning", meaning);

    char *old = read_present(path, error);
    if (!old)
        return false;
    size_t size;
    char *text = rewrite(old, name, meaning, &size);
    bool saved = false;
    if (!text)
        plat_level_fail(error, path, 0, "not written: out of memory");
    else if (meaning && !has_room(text))
        plat_level_fail(error, path, 0, "not written: more than %d names", PLAT_MOST_OVERRIDES);
    else
        saved = strcmp(text, old) == 0 || plat_file_save(path, text, size, error);
    free(text);
    free(old);
    return saved;
}
