/* The names of classes, and properties. */
#include "project/builder.h"

#include <string.h>

bool plat_check_number(plat_builder *builder, size_t count, const char *things)
{
    return count < PLAT_NOT_FOUND ||
           plat_load_fail(builder->loader, 0, "there are more %s than the limit of %u", things,
                          PLAT_NOT_FOUND - 1);
}

uint16_t plat_class_number(plat_builder *builder, const char *name)
{
    if (!*name && builder->class_count)
        return 0;
    plat_key key = plat_key_for("class", 0);
    plat_key_add_name(&key, name, strlen(name));
    size_t *number = plat_look_up(&builder->numbers, key);
    if (!*number && plat_check_number(builder, builder->class_count + 1, "classes")) {
        const char **added = PLAT_APPEND(builder->loader, builder->classes, builder->class_count);
        if (added) {
            *added = name;
            *number = builder->class_count - 1;
        }
    }
    return (uint16_t)*number;
}

const char *const *plat_plain_properties(plat_builder *builder, const plat_properties *properties)
{
    if (!properties->count)
        return NULL;
    const char **words = plat_load_alloc(builder->loader, 2 * properties->count + 1, sizeof *words);
    for (size_t i = 0; words && i < properties->count; i++) {
        words[2 * i] = properties->items[i].name;
        words[2 * i + 1] = properties->items[i].value;
    }
    return words;
}
