/* A hash table from numbers other than 0 to numbers. Start from zero. */
#ifndef PLAT_LEVEL_COLLISION_TABLE_H
#define PLAT_LEVEL_COLLISION_TABLE_H

#include "common/loader.h"

typedef struct plat_table {
    struct plat_slot *slots;
    uint32_t size, count;
} plat_table;

/* The place of a key's value, which is 0 at first. It moves when a key is added. */
uint32_t *plat_table_at(plat_loader *loader, plat_table *table, uint32_t key);

/* A key's value, or 0, without adding the key. */
uint32_t plat_table_get(const plat_table *table, uint32_t key);

/* A key for some bytes, mixed into `key`. */
uint32_t plat_table_key(uint32_t key, const void *bytes, size_t size);

#endif
