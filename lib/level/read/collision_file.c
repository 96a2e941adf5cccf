#include "read/collision_file.h"

#include "common/system.h"
#include "read/file.h"

#include <platcore/level_collision.h>

static bool exists(const plat_level_options *options, const char *path)
{
    plat_file_status status;
    size_t size;
    return options->read ? options->read(options->user, path, &size) != NULL
                         : plat_system_status(path, &status);
}

bool plat_read_collision_file(plat_loader *loader)
{
    /* LDtk keeps separate level files in a folder of its own, so the file is beside the project. */
    const char *level_path = loader->path;
    if (loader->level->format == PLAT_FORMAT_LDTK)
        loader->path = loader->level->files.items[0];
    const char *path = plat_load_resolve(loader, PLAT_COLLISION_FILE);

    plat_file file;
    loader->path = loader->collision_path = path;
    if (exists(loader->options, path) && plat_load_file(loader, 0, path, &file) &&
        plat_check_text(loader, &file))
        loader->collision_text = file.bytes;
    loader->path = level_path;
    return !loader->failed;
}
