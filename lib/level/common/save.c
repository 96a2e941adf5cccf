#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): POSIX asks for it. */

#include "common/save.h"

#include "common/error.h"
#include "common/names.h"

#include <platcore/level_write.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool has_editor_ending(const char *path)
{
    static const char *const endings[] = {".tmx", ".tmj", ".json", ".tsx",  ".tsj",
                                          ".tx",  ".tj",  ".ldtk", ".ldtkl"};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < PLAT_COUNT_OF(endings); i++) {
        if (plat_same_name(ending, endings[i]))
            return true;
    }
    return false;
}

static bool is_file(const char *path, const struct stat *file)
{
    struct stat other;
    return stat(path, &other) == 0 && other.st_dev == file->st_dev && other.st_ino == file->st_ino;
}

static bool is_part_of(const plat_level *level, const char *path, bool same_format)
{
    struct stat target;
    if (stat(path, &target) != 0)
        return false;
    bool found = false;
    for (size_t i = same_format; i < level->files.count; i++)
        found |= is_file(level->files.items[i], &target);
    for (size_t i = 0; i < level->image_count; i++)
        found |= is_file(level->images[i].path, &target);
    return found;
}

bool plat_check_destination(const plat_level *level, const char *path, bool same_format,
                            plat_level_error *error)
{
    char *real = realpath(path, NULL);
    bool editors = has_editor_ending(path) || (real && has_editor_ending(real));
    free(real);
    if (editors)
        return plat_level_fail(error, path, 0, "not written: the name is a Tiled or LDtk file's");
    return !is_part_of(level, path, same_format) ||
           plat_level_fail(error, path, 0, "not written: the level is read from this file");
}

/* Closes the file. Like the calls below, it returns 0 or an `errno` value. */
static int write_and_close(int file, const char *data, size_t size, bool to_disk)
{
    int fault = 0;
    while (size && !fault) {
        ssize_t count = write(file, data, size);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno != EINTR) {
            fault = errno;
        }
    }
    if (!fault && to_disk && fsync(file) != 0)
        fault = errno;
    return close(file) != 0 && !fault ? errno : fault;
}

/* Not mkstemp(), whose files only their owner can read. `name` starts with the folder. */
static int create_temporary(char *name, size_t folder, size_t size)
{
    for (unsigned attempt = 0;; attempt++) {
        snprintf(name + folder, size - folder, ".platcore-%ld-%u", (long)getpid(), attempt);
        int file = open(name, O_WRONLY | O_CREAT | O_EXCL, 0666);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
}

static int replace(const char *path, const struct stat *old, const char *data, size_t size)
{
    const char *slash = strrchr(path, '/');
    size_t folder = slash ? (size_t)(slash - path) + 1 : 0, name_size = folder + 64;
    char *temporary = malloc(name_size);
    if (!temporary)
        return ENOMEM;
    int file = create_temporary(memcpy(temporary, path, folder), folder, name_size);
    int fault = file < 0 ? errno : 0;
    if (file >= 0) {
        if (old)
            fchmod(file, old->st_mode & 0777);
        fault = write_and_close(file, data, size, true);
        if (!fault && rename(temporary, path) != 0)
            fault = errno;
        if (fault)
            unlink(temporary);
    }
    free(temporary);
    return fault;
}

static int save(const char *path, const char *data, size_t size)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT ? replace(path, NULL, data, size) : errno;
    if (!S_ISREG(old.st_mode)) {
        /* A pipe or a device is written to, never replaced. */
        int file = open(path, O_WRONLY);
        return file < 0 ? errno : write_and_close(file, data, size, false);
    }
    char *real = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    int fault = real ? replace(real, &old, data, size) : errno;
    free(real);
    return fault;
}

bool plat_file_save(const char *path, const void *data, size_t size, plat_level_error *error)
{
    int fault = save(path, data, size);
    return !fault || plat_level_fail(error, path, 0, "not written: %s", strerror(fault));
}
