#include "collision/table.h"

#include <zlib.h>

struct plat_slot {
    uint32_t key, value;
};

static struct plat_slot *find(const plat_table *table, uint32_t key)
{
    uint32_t mixed = (key ^ key >> 16) * 0x9E3779B1U;
    size_t i = (size_t)((uint64_t)mixed * table->size >> 32);
    while (table->slots[i].key && table->slots[i].key != key)
        i = (i + 1) & (table->size - 1);
    return &table->slots[i];
}

static bool grow(plat_loader *loader, plat_table *table)
{
    plat_table grown = {.size = table->size ? table->size * 2 : 16, .count = table->count};
    grown.slots = plat_load_scratch(loader, grown.size, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (size_t i = 0; i < table->size; i++)
        if (table->slots[i].key)
            *find(&grown, table->slots[i].key) = table->slots[i];
    *table = grown;
    return true;
}

uint32_t *plat_table_at(plat_loader *loader, plat_table *table, uint32_t key)
{
    if (table->count >= table->size / 2 && !grow(loader, table))
        return NULL;
    struct plat_slot *slot = find(table, key);
    table->count += !slot->key;
    slot->key = key;
    return &slot->value;
}

uint32_t plat_table_get(const plat_table *table, uint32_t key)
{
    return table->size ? find(table, key)->value : 0;
}

uint32_t plat_table_key(uint32_t key, const void *bytes, size_t size)
{
    return (uint32_t)crc32_z(key, bytes, size) | 1;
}
