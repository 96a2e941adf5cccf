#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): POSIX asks for it. */

#include "common/common.h"
#include "common/system.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool plat_system_status(const char *path, plat_file_status *status)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return false;
    *status = (plat_file_status){(uint64_t)file.st_dev, (uint64_t)file.st_ino,
                                 (uint64_t)file.st_size, S_ISREG(file.st_mode)};
    return true;
}

char *plat_system_real_path(const char *path)
{
    return realpath(path, NULL);
}

bool plat_system_list(const char *folder, void (*visit)(void *user, const char *name), void *user)
{
    DIR *entries = opendir(*folder ? folder : ".");
    if (!entries)
        return false;
    for (const struct dirent *entry; (entry = readdir(entries)) != NULL;)
        visit(user, entry->d_name);
    closedir(entries);
    return true;
}

/* The descriptor of the program's own that a path leads to, or -1. */
static int own_stream(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    int streams[] = {-1, STDOUT_FILENO, STDERR_FILENO};
    for (size_t i = 0; i < PLAT_COUNT_OF(folders); i++)
        if (strncmp(path, folders[i], strlen(folders[i])) == 0)
            streams[0] = (int)strtol(path + strlen(folders[i]), NULL, 10);
    struct stat file, stream;
    if (stat(path, &file) != 0)
        return -1;
    for (size_t i = 0; i < PLAT_COUNT_OF(streams); i++)
        if (fstat(streams[i], &stream) == 0 && file.st_dev == stream.st_dev &&
            file.st_ino == stream.st_ino)
            return streams[i];
    return -1;
}

bool plat_system_is_own_stream(const char *path)
{
    return own_stream(path) >= 0;
}

FILE *plat_system_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

FILE *plat_system_open_in_place(const char *path)
{
    int stream = own_stream(path);
    if (stream < 0)
        return fopen(path, "wb");
    /* The shell may have opened a log for it to add to. What was printed before comes first. */
    fflush(NULL);
    int copy = dup(stream);
    FILE *file = copy < 0 ? NULL : fdopen(copy, "wb");
    if (!file && copy >= 0)
        close(copy);
    return file;
}

FILE *plat_system_create(const char *path, const char *old)
{
    struct stat status;
    bool replaces = stat(old, &status) == 0;
    FILE *file = replaces && access(old, W_OK) != 0 ? NULL : fopen(path, "wbx");
    if (file && replaces)
        fchmod(fileno(file), status.st_mode & 0777);
    return file;
}

bool plat_system_sync(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

bool plat_system_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void plat_system_remove(const char *path)
{
    unlink(path);
}

long plat_system_process_id(void)
{
    return (long)getpid();
}
