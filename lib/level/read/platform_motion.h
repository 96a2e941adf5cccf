/* How one platform moves: along a path that is drawn for it, or by its speeds. */
#ifndef PLAT_LEVEL_READ_PLATFORM_MOTION_H
#define PLAT_LEVEL_READ_PLATFORM_MOTION_H

#include "collision/table.h"

typedef struct plat_drawn_path {
    plat_level_object *object;
    plat_vertex *corners; /* In the map's pixels. */
    bool used;
} plat_drawn_path;

enum { PLAT_LIFT_DOUBTS = 16 };

/* Something to warn of, once for all the platforms of a layer that it is true of. */
typedef struct plat_lift_doubt {
    char text[200];
    const plat_level_object *first;
    plat_rect box;
    size_t count;
} plat_lift_doubt;

typedef struct plat_lift_maker {
    plat_loader *loader;
    plat_drawn_path *objects; /* Every object, as anything can be where a platform goes. */
    size_t object_count;
    plat_drawn_path **lines; /* Those that have the role of a path. */
    size_t line_count;
    plat_table by_id; /* To a place in `objects`, plus 1. */
    size_t comparisons;
    plat_lift_doubt doubts[PLAT_LIFT_DOUBTS]; /* Those about the layer in hand. */
    size_t doubt_count;

    /* The platform in hand. */
    const plat_layer *layer;
    const plat_level_object *object;
    plat_rect box;
} plat_lift_maker;

/* The vertex that is nearest to the platform, and how many pixels outside its box that is. */
size_t plat_nearest_corner(plat_lift_maker *maker, const plat_drawn_path *path, double *gap);

/* Notes something about the platform in hand. */
void plat_doubt_platform(plat_lift_maker *maker, const char *format, ...) PLAT_PRINTF(2, 3);

/* Sets the level's last platform, which is the one in hand, going. `path` may be null. */
bool plat_move_platform(plat_lift_maker *maker, const plat_drawn_path *path);

#endif
