/* A table from keys of any length to numbers. Build a key piece by piece, then look it up. */
#ifndef PLAT_LEVEL_COMMON_DICTIONARY_H
#define PLAT_LEVEL_COMMON_DICTIONARY_H

#include "common/catalog.h"

#include <nettle/sha2.h>

/* Only a key's digest is kept, so a long key costs no more memory than a short one. */
typedef struct sha256_ctx plat_key;

/* `sort` keeps keys for different things apart. */
plat_key plat_key_for(const char *sort, size_t number);
void plat_key_add(plat_key *key, const void *bytes, size_t size);
void plat_key_add_text(plat_key *key, const char *text);

/* The same, without regard to letter case, and with a space, `-` and `_` alike. */
void plat_key_add_name(plat_key *key, const char *name, size_t length);

/* Start from zero. */
typedef struct plat_dictionary {
    plat_catalog digests;
    plat_output values;
    bool failed; /* Memory has run out, and values have been lost since. */
    size_t spare;
} plat_dictionary;

/* The place of a key's value, which is 0 at first. It moves when a key is added. */
size_t *plat_look_up(plat_dictionary *dictionary, plat_key key);

void plat_dictionary_free(plat_dictionary *dictionary);

#endif
