/* Numbers different records of one size, in the order they are first seen. */
#ifndef PLAT_LEVEL_COMMON_CATALOG_H
#define PLAT_LEVEL_COMMON_CATALOG_H

#include "common/output.h"

#define PLAT_NOT_LISTED SIZE_MAX

/* Set `record_size`, and zero the rest. */
typedef struct plat_catalog {
    size_t record_size, count;
    plat_output records;
    uint32_t *slots; /* A hash table of record numbers plus one. */
    size_t slot_count;
} plat_catalog;

/* These return the record's number. Adding returns PLAT_NOT_LISTED only without memory. */
size_t plat_catalog_find(const plat_catalog *catalog, const void *record);
size_t plat_catalog_add(plat_catalog *catalog, const void *record);

const void *plat_catalog_get(const plat_catalog *catalog, size_t number);

void plat_catalog_free(plat_catalog *catalog);

#endif
