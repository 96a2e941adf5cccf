/* Sorting and searching where items may be equal, as when a file says a thing twice. Which of them
 * qsort() and bsearch() favour differs between C libraries, and a level must not. */
#ifndef PLAT_LEVEL_COMMON_SORT_H
#define PLAT_LEVEL_COMMON_SORT_H

#include "common/loader.h"

typedef int plat_comparison(const void *first, const void *second);

/* As qsort(), but equal items keep their order. */
bool plat_load_sort(plat_loader *loader, void *items, size_t count, size_t size,
                    plat_comparison *compare);

/* As bsearch(), but finds the first item that equals `key`. */
void *plat_find_first(const void *key, void *items, size_t count, size_t size,
                      plat_comparison *compare);

#endif
