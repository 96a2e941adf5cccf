#include "common/error.h"
#include "common/paths.h"
#include "common/system.h"

#include <platcore/level_write.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Like the calls below, it returns 0 or an `errno` value. */
static int write_and_close(FILE *file, const char *data, size_t size, bool to_disk)
{
    /* With no buffer, a write that a signal cuts short can go on from where it stopped. */
    setvbuf(file, NULL, _IONBF, 0);
    int fault = 0;
    for (size_t done = 0; done < size && !fault;) {
        errno = EIO;
        done += fwrite(data + done, 1, size - done, file);
        fault = done < size && errno != EINTR ? errno : 0;
    }
    if (!fault && to_disk && !plat_system_sync(file))
        fault = errno;
    return fclose(file) != 0 && !fault ? errno : fault;
}

/* Writes a new file beside the old one, and then renames it. */
static int replace(const char *path, const char *data, size_t size)
{
    enum { NAME_SIZE = 64 };
    size_t folder = (size_t)(plat_file_name(path) - path);
    char *temporary = malloc(folder + NAME_SIZE);
    if (!temporary)
        return ENOMEM;
    memcpy(temporary, path, folder);
    FILE *file;
    unsigned attempt = 0;
    do {
        snprintf(temporary + folder, NAME_SIZE, ".platcore-%ld-%u", plat_system_process_id(),
                 attempt++);
        file = plat_system_create(temporary, path);
    } while (!file && errno == EEXIST);
    int fault = file ? write_and_close(file, data, size, true) : errno;
    if (!fault && !plat_system_rename(temporary, path))
        fault = errno;
    if (fault && file)
        plat_system_remove(temporary);
    free(temporary);
    return fault;
}

static int save(const char *path, const char *data, size_t size)
{
    plat_file_status old;
    if (!plat_system_status(path, &old))
        return errno == ENOENT ? replace(path, data, size) : errno;
    if (!old.is_regular || plat_system_is_own_stream(path)) {
        FILE *file = plat_system_open_in_place(path);
        return file ? write_and_close(file, data, size, false) : errno;
    }
    char *real = plat_system_real_path(path);
    int fault = real ? replace(real, data, size) : errno;
    free(real);
    return fault;
}

bool plat_file_save(const char *path, const void *data, size_t size, plat_level_error *error)
{
    int fault = save(path, data, size);
    return !fault || plat_level_fail(error, path, 0, "not written: %s", strerror(fault));
}
