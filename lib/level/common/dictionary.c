#include "common/dictionary.h"

#include <stdlib.h>
#include <string.h>

plat_key plat_key_for(const char *sort, size_t number)
{
    plat_key key;
    sha256_init(&key);
    plat_key_add_text(&key, sort);
    plat_key_add(&key, &number, sizeof number);
    return key;
}

void plat_key_add(plat_key *key, const void *bytes, size_t size)
{
    if (size)
        sha256_update(key, size, bytes);
}

void plat_key_add_text(plat_key *key, const char *text)
{
    plat_key_add(key, text, strlen(text) + 1);
}

void plat_key_add_name(plat_key *key, const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        char plain = (char)(name[i] >= 'A' && name[i] <= 'Z' ? name[i] - 'A' + 'a' : name[i]);
        plat_key_add(key, plain == '-' || plain == '_' ? " " : &plain, 1);
    }
    plat_key_add_text(key, "");
}

size_t *plat_look_up(plat_dictionary *dictionary, plat_key key)
{
    uint8_t digest[SHA256_DIGEST_SIZE / 2];
    sha256_digest(&key, sizeof digest, digest);
    dictionary->digests.record_size = sizeof digest;
    size_t number = plat_catalog_add(&dictionary->digests, digest);
    if (number == dictionary->values.size / sizeof(size_t))
        plat_put_bytes(&dictionary->values, &(size_t){0}, sizeof(size_t));
    dictionary->failed |= number == PLAT_NOT_LISTED || dictionary->values.failed;
    dictionary->spare = 0;
    return dictionary->failed ? &dictionary->spare
                              : (size_t *)(void *)dictionary->values.data + number;
}

void plat_dictionary_free(plat_dictionary *dictionary)
{
    plat_catalog_free(&dictionary->digests);
    free(dictionary->values.data);
}
