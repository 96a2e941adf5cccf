/* All that the archive needs of the operating system beyond ISO C, for POSIX and for Windows.
 * Paths are UTF-8 on both. A call that fails returns false or null, and sets `errno`. */
#ifndef PLAT_LEVEL_COMMON_SYSTEM_H
#define PLAT_LEVEL_COMMON_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct plat_file_status {
    uint64_t device, number; /* Together they tell one file from another, whatever its name. */
    uint64_t size;
    bool is_regular; /* It is not a folder, a pipe or a device. */
} plat_file_status;

static inline bool plat_same_file(const plat_file_status *a, const plat_file_status *b)
{
    return a->device == b->device && a->number == b->number;
}

/* Describes what a path leads to, through any link. */
bool plat_system_status(const char *path, plat_file_status *status);

/* The path with its links followed, for the caller to free. */
char *plat_system_real_path(const char *path);

/* Calls `visit` with each name in a folder, in no order. The folder is "" or ends in a slash. */
bool plat_system_list(const char *folder, void (*visit)(void *user, const char *name), void *user);

/* Whether a path leads to a stream that the program has open, as /dev/stdout does. */
bool plat_system_is_own_stream(const char *path);

FILE *plat_system_open_to_read(const char *path);

/* Opens what is written to but never replaced: a pipe, a device or one of those streams. */
FILE *plat_system_open_in_place(const char *path);

/* Makes a file that is to replace `old`, with its permissions. It fails if `path` exists, or if
 * `old` exists and may not be written. */
FILE *plat_system_create(const char *path, const char *old);

/* Waits until what was written to a file is on the disk. */
bool plat_system_sync(FILE *file);

/* Moves a file in one step, over any that is at `to`. */
bool plat_system_rename(const char *from, const char *to);

void plat_system_remove(const char *path);

long plat_system_process_id(void);

#endif
