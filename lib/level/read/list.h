/* The levels that a file holds: one, or all those of an LDtk project or a Tiled world. */
#ifndef PLAT_LEVEL_READ_LIST_H
#define PLAT_LEVEL_READ_LIST_H

#include "read/parse/node.h"

typedef struct plat_level_entry {
    const char *name, *path;
    int line;                 /* Where the project or world lists it. */
    plat_file file;           /* It has no bytes for a map of a world, which is yet to be read. */
    const plat_node *project; /* LDtk's. */
    const plat_node *node;    /* A level of that, or a Tiled map. */
    uint16_t world;
    plat_point position;
} plat_level_entry;

/* Start from zero. */
typedef struct plat_level_list {
    plat_level_entry *entries;
    size_t count;
    bool is_project; /* Whether its levels have names, by which one is chosen. */
} plat_level_list;

/* Adds an empty entry, which moves when the next is added. */
plat_level_entry *plat_list_level(plat_loader *loader, plat_level_list *list, int line);

/* The entry that the options ask for, or null. It also fills level->levels. */
const plat_level_entry *plat_choose_level(plat_loader *loader, const plat_level_list *list);

#endif
