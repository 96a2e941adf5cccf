#include "session.h"

#include "canvas.h"

#include <platcore/level_write.h>

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const struct kind {
    const char *to, *ending;
    uint8_t format;
} kinds[] = {
    [AS_TEXT] = {"text", ".txt", PLAT_FORMAT_TEXT}, [AS_HEX] = {"hex", ".hex", PLAT_FORMAT_HEX}};

static size_t cell_bytes(const session *s)
{
    return (size_t)s->play->map.columns * (size_t)s->play->map.rows * sizeof(plat_tile);
}

static bool start_has_moved(const session *s)
{
    return s->level->hero.x != s->saved_start.x || s->level->hero.y != s->saved_start.y;
}

plat_hash session_hash(const session *s)
{
    return plat_map_hash(&s->play->map,
                         plat_hash_int(plat_hash_int(0, s->level->hero.x), s->level->hero.y));
}

void session_mark_saved(session *s)
{
    memcpy(s->saved_cells, s->play->map.cells, cell_bytes(s));
    s->saved_start = (plat_point){s->level->hero.x, s->level->hero.y};
}

bool session_is_edited(const session *s)
{
    return start_has_moved(s) || memcmp(s->saved_cells, s->play->map.cells, cell_bytes(s)) != 0;
}

bool session_is_unsaved(const session *s)
{
    return session_is_edited(s) && (!s->copied || s->copied != session_hash(s));
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

/* A level's path with another ending, and a number if that is taken. The caller frees it. */
static char *unused_path(const char *folder, const char *level, const char *suffix,
                         const char *ending)
{
    int stem = (int)(strrchr(level, '.') - level); /* It loaded, so it has an ending. */
    size_t size = strlen(folder) + strlen(level) + strlen(suffix) + strlen(ending) + 16;
    char *path = allocate(size, 1);
    const char *slash = *folder ? "/" : "";
    snprintf(path, size, "%s%s%.*s%s%s", folder, slash, stem, level, suffix, ending);
    for (int number = 2; exists(path); number++)
        snprintf(path, size, "%s%s%.*s%s-%d%s", folder, slash, stem, level, suffix, number, ending);
    return path;
}

static plat_write_options how_to_write(const session *s, int kind)
{
    return (plat_write_options){.to = kinds[kind].to,
                                .codec = kind == AS_HEX ? s->options.codec : NULL,
                                .start_moved = start_has_moved(s)};
}

static bool write_to(session *s, int kind, const char *path)
{
    plat_write_options options = how_to_write(s, kind);
    plat_level_error error;
    bool saved = plat_level_save(s->level, &options, path, &error);
    if (!saved)
        session_say(s, "%s", error.text);
    return saved;
}

static bool save_in_place(session *s, int kind)
{
    plat_point start = s->saved_start;
    if (!write_to(s, kind, s->path))
        return false;
    session_mark_saved(s);
    if (kind == AS_HEX) /* It holds only cells. */
        s->saved_start = start;
    session_refresh(s);
    session_say(s, "Saved %s.", s->path);
    return true;
}

/* The last copy is written over only if nothing else has touched it. */
static bool save_copy(session *s, int kind)
{
    char **path = &s->copies[kind];
    if (!*path || session_hash_file(0, *path) != s->copies_written[kind]) {
        free(*path);
        *path = unused_path("", s->path, "", kinds[kind].ending);
    }
    if (!write_to(s, kind, *path))
        return false;
    s->copies_written[kind] = session_hash_file(0, *path);
    if (kind == AS_TEXT) {
        s->copied = session_hash(s);
        session_say(s, "Saved %s.", *path);
    } else {
        session_say(s, "Saved %s; open it with --codec %s --size %ldx%ld.", *path,
                    s->options.codec ? s->options.codec : "nibble", (long)s->play->map.columns,
                    (long)s->play->map.rows);
    }
    return true;
}

bool session_save(session *s, int kind)
{
    session_refresh(s); /* So that what another editor has just saved is not undone. */
    bool in_place = s->level->format == kinds[kind].format && !s->broken;
    return (in_place && save_in_place(s, kind)) || save_copy(s, kind);
}

static bool rescue_in(session *s, const char *folder, const char *level)
{
    char *path = unused_path(folder, level, "-unsaved", kinds[AS_TEXT].ending);
    bool saved = write_to(s, AS_TEXT, path);
    if (saved)
        session_say(s, "Your unsaved edits are in %s.", path);
    free(path);
    return saved;
}

bool session_rescue(session *s)
{
    if (!session_is_unsaved(s) || rescue_in(s, "", s->path))
        return true;
    plat_write_options options = how_to_write(s, AS_TEXT);
    plat_bytes text;
    if (plat_level_write(s->level, &options, &text, NULL)) {
        session_say(s, "Your unsaved edits are on standard output.");
        fputs(text.data, stdout);
        free(text.data);
    }
    /* The terminal may be what has just closed. */
    const char *folder = getenv("TMPDIR"), *slash = strrchr(s->path, '/');
    rescue_in(s, folder && *folder ? folder : "/tmp", slash ? slash + 1 : s->path);
    return false;
}

bool session_create(const char *path, int columns, int rows, plat_level_error *error)
{
    const char *ending = strrchr(path, '.');
    if (exists(path) || !ending || strcmp(ending, kinds[AS_TEXT].ending) != 0) {
        snprintf(error->text, sizeof error->text, "%s: %s", path,
                 exists(path) ? "it exists already" : "a new level's name must end in .txt");
        return false;
    }
    size_t line = (size_t)columns + 1, size = line * (size_t)rows;
    char *text = allocate(size, 1);
    memset(text, '.', size - line);
    memset(text + size - line, '#', line);
    for (size_t end = line; end <= size; end += line)
        text[end - 1] = '\n';
    if (rows > 1)
        text[size - 2 * line] = 'P';
    bool saved = plat_file_save(path, text, size, error);
    free(text);
    return saved;
}
