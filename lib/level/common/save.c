#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): POSIX asks for it. */

#include "common/save.h"

#include "common/error.h"

#include <platcore/level_write.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int plat_stream_of(const char *path)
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
        if (fstat(streams[i], &stream) == 0 && plat_same_file(&file, &stream))
            return streams[i];
    return -1;
}

/* Like the calls below, it returns 0 or an `errno` value. */
static int write_all(int file, const char *data, size_t size)
{
    while (size) {
        ssize_t count = write(file, data, size);
        if (count >= 0) {
            data += count;
            size -= (size_t)count;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static int write_and_close(int file, const char *data, size_t size, bool to_disk)
{
    int fault = write_all(file, data, size);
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
    /* The shell may have opened a log for it to add to. What was printed before comes first. */
    int stream = plat_stream_of(path);
    if (stream >= 0) {
        fflush(NULL);
        return write_all(stream, data, size);
    }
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
