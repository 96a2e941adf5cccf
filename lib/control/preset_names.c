/* The presets by name. */
#include "control/parts.h"

typedef struct named_preset {
    const char *name;
    plat_status (*scaled)(plat_feel *feel, int16_t tile_size);
    void (*fixed)(plat_feel *feel); /* Instead, for one that is the same on tiles of any size. */
} named_preset;

static const named_preset named_presets[] = {
    {"modern", plat_feel_modern, NULL},
    {"plain", NULL, plat_feel_plain},
    {"dsi", NULL, plat_feel_dsi},
    {"calc", NULL, plat_feel_calc},
    {"plumber", plat_feel_plumber, NULL},
    {"climber", plat_feel_climber, NULL},
    {"blaster", plat_feel_blaster, NULL},
    {"explorer", plat_feel_explorer, NULL},
    {"speedster", plat_feel_speedster, NULL},
    {"flipper", plat_feel_flipper, NULL},
    {"overhead", plat_feel_overhead, NULL},
};

enum { NAMED_PRESET_COUNT = sizeof named_presets / sizeof *named_presets };

const char *plat_feel_preset_name(size_t index)
{
    return index < NAMED_PRESET_COUNT ? named_presets[index].name : NULL;
}

static bool is_named(const char *name, const char *wanted)
{
    for (; *name == *wanted; name++, wanted++)
        if (!*name)
            return true;
    return false;
}

plat_status plat_feel_preset(plat_feel *feel, const char *name, int16_t tile_size)
{
    if (!feel || !name)
        return PLAT_ERR_MISSING;
    for (const named_preset *it = named_presets; it != named_presets + NAMED_PRESET_COUNT; it++) {
        if (!is_named(name, it->name))
            continue;
        if (it->scaled)
            return it->scaled(feel, tile_size);
        it->fixed(feel);
        return plat_feel_check(feel);
    }
    return PLAT_ERR_RANGE;
}
