/* Tiled's maps, tilesets and templates, in XML or JSON. */
#ifndef PLAT_LEVEL_READ_TILED_TILED_H
#define PLAT_LEVEL_READ_TILED_TILED_H

#include "read/parse/node.h"

enum { PLAT_TILED_MAX_PIXELS = 1 << 20 }; /* Across a tile or an image. */

/* What only reading needs to know of a tileset. */
typedef struct plat_tiled_set {
    const char *path;   /* Of its own file, tidied; or empty. */
    plat_vertex anchor; /* Where a tile object's position is, as parts of its size. */
} plat_tiled_set;

/* An object in a file of its own, from which others take the fields that they leave out. */
typedef struct plat_tiled_template {
    struct plat_tiled_template *next;
    const char *used_in, *name; /* The file that links to it, and how. */
    const char *path;
    plat_level_object object;
    /* It numbers tiles in its own way, so `object.gid` is 0 until a layer has a use for it. */
    const plat_node *tileset;
    plat_gid own_gid;
} plat_tiled_template;

typedef struct plat_tiled {
    plat_loader *loader;
    plat_tiled_set *sets; /* One for each of the level's tilesets. */
    size_t set_count;
    plat_gid next_gid;              /* Past the last tileset. */
    plat_tiled_template *templates; /* A list of those read so far. */
} plat_tiled;

bool plat_read_tiled(plat_loader *loader, const plat_node *map);

/* Adds a tileset that stands in a map, or is linked from there. */
bool plat_tiled_add_tileset(plat_tiled *tiled, const plat_node *node);

/* The first gid in the map of the tileset that a template links to, which is added if need be. */
plat_gid plat_tiled_find_tileset(plat_tiled *tiled, const plat_node *link);

/* Adds the image of a tileset, tile or layer and sets its size. Returns its index, or -1. */
int plat_tiled_image(plat_loader *loader, const plat_node *owner, plat_rect *size);

/* Fills the cells and grid of a tile layer. One in an infinite map may have neither. */
bool plat_tiled_cells(plat_loader *loader, const plat_node *node, plat_layer *layer, bool infinite);

/* Adds the objects of an object layer. */
bool plat_tiled_layer_objects(plat_tiled *tiled, const plat_node *node, plat_layer *layer);

/* The template of an object. It is null if the object has none, or on failure. */
plat_tiled_template *plat_tiled_template_of(plat_tiled *tiled, const plat_node *node);

/* Reads an object of a layer, or a tile's collision shape. Its template `base` may be null. */
bool plat_tiled_read_object(plat_loader *loader, const plat_node *node,
                            const plat_tiled_template *base, plat_level_object *object);

bool plat_tiled_properties(plat_loader *loader, const plat_node *owner,
                           plat_properties *properties);

/* The same, to override those already in `properties`, which belong to something else. */
bool plat_tiled_more_properties(plat_loader *loader, const plat_node *owner,
                                plat_properties *properties);

/* The class of a tile or object, which versions of Tiled save under either of two names. */
const char *plat_tiled_class(plat_loader *loader, const plat_node *node, const char *fallback);

/* Fails unless a document is a "map", "tileset" or "template", as wanted. */
bool plat_tiled_expect(plat_loader *loader, const plat_node *root, const char *wanted);

#endif
