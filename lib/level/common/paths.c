#include "common/paths.h"

#include <string.h>

/* Skips a drive such as `C:`. Elsewhere than on Windows, that may be a part of a file's name. */
static const char *after_drive(const char *path)
{
#ifdef _WIN32
    if (path[0] && path[1] == ':')
        return path + 2;
#endif
    return path;
}

const char *plat_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > after_drive(path) && name[-1] != '/' && name[-1] != '\\')
        name--;
    return name;
}

const char *plat_load_file_stem(plat_loader *loader, const char *path)
{
    const char *name = plat_file_name(path), *ending = strrchr(name, '.');
    return plat_load_text(loader, name, ending ? (size_t)(ending - name) : strlen(name));
}

const char *plat_load_resolve(plat_loader *loader, const char *path)
{
    size_t folder = (size_t)(plat_file_name(loader->path) - loader->path);
    bool absolute = path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
    folder = absolute ? 0 : folder;
    const char *whole = plat_load_format(loader, "%.*s%s", (int)folder, loader->path, path);
    /* A file that was written on Windows may part its folders with backslashes. */
    for (char *at = strchr(whole, '\\'); at; at = strchr(at + 1, '\\'))
        if (at >= whole + folder)
            *at = '/';
    return whole;
}

const char *plat_load_tidy_path(plat_loader *loader, const char *path)
{
    char *tidy = plat_load_scratch(loader, strlen(path) + 2, 1);
    size_t length = 0, removable = 0;
    while (tidy && *path) {
        size_t part = strcspn(path, "/\\");
        bool up = part == 2 && path[0] == '.' && path[1] == '.';
        if (up && removable) {
            for (length--; length && tidy[length - 1] != '/';)
                length--;
            removable--;
        } else if (part != 1 || path[0] != '.') {
            memcpy(tidy + length, path, part);
            length += part;
            tidy[length++] = '/';
            removable += !up;
        }
        tidy[length] = '\0';
        path += part + (path[part] != '\0');
    }
    return tidy ? tidy : "";
}
