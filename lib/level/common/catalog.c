#include "common/catalog.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

const void *plat_catalog_get(const plat_catalog *catalog, size_t number)
{
    return catalog->records.data + number * catalog->record_size;
}

/* The slot that has the record, or the empty one where it belongs. */
static uint32_t *slot_of(const plat_catalog *catalog, const void *record)
{
    for (size_t at = crc32_z(0, record, catalog->record_size);; at++) {
        uint32_t *slot = &catalog->slots[at % catalog->slot_count];
        if (!*slot || !memcmp(plat_catalog_get(catalog, *slot - 1), record, catalog->record_size))
            return slot;
    }
}

size_t plat_catalog_find(const plat_catalog *catalog, const void *record)
{
    return catalog->count ? (size_t)*slot_of(catalog, record) - 1 : PLAT_NOT_LISTED;
}

static bool grow(plat_catalog *catalog)
{
    size_t slot_count = 4 * catalog->count + 61;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(catalog->slots);
    catalog->slots = slots;
    catalog->slot_count = slot_count;
    for (size_t i = 0; i < catalog->count; i++)
        *slot_of(catalog, plat_catalog_get(catalog, i)) = (uint32_t)i + 1;
    return true;
}

size_t plat_catalog_add(plat_catalog *catalog, const void *record)
{
    if (2 * catalog->count >= catalog->slot_count && !grow(catalog))
        return PLAT_NOT_LISTED;
    uint32_t *slot = slot_of(catalog, record);
    if (!*slot) {
        plat_put_bytes(&catalog->records, record, catalog->record_size);
        if (catalog->records.failed)
            return PLAT_NOT_LISTED;
        *slot = (uint32_t)++catalog->count;
    }
    return *slot - 1;
}

void plat_catalog_free(plat_catalog *catalog)
{
    free(catalog->records.data);
    free(catalog->slots);
}
