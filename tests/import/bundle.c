#include "import/bundle.h"

#include <string.h>

static const char divider[] = "\n--- ";
enum { DIVIDER = sizeof divider - 1 };

typedef struct bundle {
    const char *path, *start, *end;
} bundle;

static const char *next_divider(const char *at, const char *end)
{
    for (; end - at >= DIVIDER; at++)
        if (*at == '\n' && memcmp(at, divider, DIVIDER) == 0)
            return at;
    return end;
}

static const void *read_part(void *user, const char *path, size_t *size)
{
    const bundle *all = user;
    const char *at = all->start;
    size_t length = strlen(path);
    for (bool found = strcmp(path, all->path) == 0; !found;) {
        at = next_divider(at, all->end);
        if ((size_t)(all->end - at) <= DIVIDER + length)
            return NULL;
        at += DIVIDER;
        found = memcmp(at, path, length) == 0 && at[length] == '\n';
        at += found ? length + 1 : 0;
    }
    *size = (size_t)(next_divider(at, all->end) - at);
    return at;
}

static plat_level_options reading(bundle *all, const plat_level_options *options)
{
    plat_level_options from_bundle = options ? *options : (plat_level_options){0};
    from_bundle.read = read_part;
    from_bundle.user = all;
    return from_bundle;
}

plat_levels *bundle_load_all(const char *path, const void *bytes, size_t size,
                             const plat_level_options *options, plat_level_error *error)
{
    bundle all = {path, bytes, (const char *)bytes + size};
    const plat_level_options from_bundle = reading(&all, options);
    return plat_levels_load(&path, 1, &from_bundle, error);
}

plat_level *bundle_load(const char *path, const void *bytes, size_t size,
                        const plat_level_options *options, plat_level_error *error)
{
    bundle all = {path, bytes, (const char *)bytes + size};
    const plat_level_options from_bundle = reading(&all, options);
    return plat_level_load(path, &from_bundle, error);
}
