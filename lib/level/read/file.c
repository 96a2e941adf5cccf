#include "read/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static bool cannot_read(plat_loader *loader, int line, const char *path, const char *cause)
{
    if (path == loader->path)
        return plat_load_fail(loader, line, "%s", cause);
    return plat_load_fail(loader, line, "cannot read %s: %s", path, cause);
}

static bool make_room(plat_loader *loader, int line, plat_file *file, uint64_t size)
{
    if (size > PLAT_LEVEL_MAX_FILE)
        return cannot_read(loader, line, file->path,
                           plat_load_format(loader, "the file is larger than the limit of %d MB",
                                            PLAT_LEVEL_MAX_FILE >> 20));
    file->size = (size_t)size;
    file->bytes = plat_load_scratch(loader, file->size + 1, 1);
    return file->bytes != NULL;
}

static bool read_through_hook(plat_loader *loader, int line, plat_file *file)
{
    size_t size = 0;
    const void *bytes = loader->options->read(loader->options->user, file->path, &size);
    if (!bytes)
        return cannot_read(loader, line, file->path, strerror(ENOENT));
    if (!make_room(loader, line, file, size))
        return false;
    memcpy(file->bytes, bytes, size);
    return true;
}

static bool read_from_disk(plat_loader *loader, int line, plat_file *file)
{
    struct stat status;
    if (stat(file->path, &status) != 0)
        return cannot_read(loader, line, file->path, strerror(errno));
    /* A map could name a pipe or a device as its tileset, and loading would never end. */
    if (!S_ISREG(status.st_mode))
        return cannot_read(loader, line, file->path, "not a regular file");
    if (!make_room(loader, line, file, (uint64_t)status.st_size))
        return false;
    FILE *stream = fopen(file->path, "rb");
    if (!stream)
        return cannot_read(loader, line, file->path, strerror(errno));
    file->size = fread(file->bytes, 1, file->size, stream);
    if (ferror(stream))
        cannot_read(loader, line, file->path, strerror(errno));
    fclose(stream);
    return !loader->failed;
}

bool plat_load_file(plat_loader *loader, int line, const char *path, plat_file *file)
{
    plat_strings *files = &loader->level->files;
    if (files->count > PLAT_LEVEL_MAX_FILES)
        return plat_load_fail(loader, line, "the level refers to more than the limit of %d files",
                              PLAT_LEVEL_MAX_FILES);
    file->path = path;
    return plat_load_add_string(loader, files, path) &&
           (loader->options->read ? read_through_hook : read_from_disk)(loader, line, file);
}

bool plat_load_folder(plat_loader *loader, const char *path, bool (*is_wanted)(const char *name),
                      plat_strings *names)
{
    DIR *folder = opendir(*path ? path : ".");
    if (!folder)
        return false;
    for (const struct dirent *entry; !loader->failed && (entry = readdir(folder)) != NULL;) {
        if (is_wanted && !is_wanted(entry->d_name))
            continue;
        const char **name = PLAT_APPEND_SCRATCH(loader, names->items, names->count);
        char *copy = plat_load_scratch(loader, strlen(entry->d_name) + 1, 1);
        if (name && copy)
            *name = memcpy(copy, entry->d_name, strlen(entry->d_name) + 1);
    }
    closedir(folder);
    return !loader->failed;
}

bool plat_check_text(plat_loader *loader, const plat_file *file)
{
    return strlen(file->bytes) == file->size ||
           plat_load_fail(loader, 1, "this is UTF-16 or not text at all; save it as UTF-8");
}
