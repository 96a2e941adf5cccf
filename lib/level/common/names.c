#include "common/names.h"

#include <stdio.h>
#include <string.h>

/* Not tolower(), whose answer depends on the locale. */
static char lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* What follows `prefix` in `text`, or null if it does not start with that. */
static const char *after(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++)
        if (lower(*text) != lower(*prefix))
            return NULL;
    return text;
}

bool plat_same_name(const char *a, const char *b)
{
    const char *rest = after(a, b);
    return rest && !*rest;
}

bool plat_path_starts_with(const char *path, const char *name)
{
    const char *rest = after(path, name);
    return rest && (!*rest || *rest == '/');
}

const char *plat_last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool plat_path_ends_with(const char *path, const char *name)
{
    size_t whole = strlen(path), part = strlen(name);
    return part <= whole && (part == whole || path[whole - part - 1] == '/') &&
           plat_same_name(path + whole - part, name);
}

void plat_list_name(plat_name_list *list, const char *name)
{
    enum { LONGEST_ENTRY = 100 };
    size_t used = strlen(list->text), room = sizeof list->text - used;
    if (room > LONGEST_ENTRY)
        snprintf(list->text + used, room, "%s\"%.80s\"", used ? ", " : "", name);
    else if (!list->full)
        snprintf(list->text + used, room, ", ...");
    list->full = room <= LONGEST_ENTRY;
    list->count++;
}
