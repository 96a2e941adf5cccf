#include "common/sort.h"

#include <stdlib.h>
#include <string.h>

/* Merges ever longer runs. The left one is copied out of the way first. */
bool plat_load_sort(plat_loader *loader, void *items, size_t count, size_t size,
                    plat_comparison *compare)
{
    if (count < 2)
        return true;
    size_t total = count * size;
    char *copy = malloc(total);
    if (!copy)
        return plat_load_fail(loader, 0, "out of memory");
    for (size_t run = size; run < total; run *= 2) {
        for (size_t start = 0; start + run < total; start += 2 * run) {
            char *to = (char *)items + start;
            const char *left = memcpy(copy, to, run), *right = to + run;
            const char *end = to + (total - start < 2 * run ? total - start : 2 * run);
            for (; to < right; to += size) {
                const char **next = right < end && compare(right, left) < 0 ? &right : &left;
                memcpy(to, *next, size);
                *next += size;
            }
        }
    }
    free(copy);
    return true;
}

void *plat_find_first(const void *key, void *items, size_t count, size_t size,
                      plat_comparison *compare)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (compare((char *)items + middle * size, key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    char *found = low < count ? (char *)items + low * size : NULL;
    return found && compare(found, key) == 0 ? found : NULL;
}
