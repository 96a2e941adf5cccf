#include "read/rooms.h"

#include "common/names.h"
#include "common/number.h"

#include <string.h>

/* Only letters count, and neither their case nor a plural. */
static bool names_rooms(const char *name)
{
    static const char *const words[] = {"room",        "cameraroom", "camerabound",
                                        "cameralimit", "camerazone", "cameraarea"};
    char letters[16];
    size_t length = 0;
    for (; *name; name++) {
        int small = *name | ('a' - 'A');
        if (length == sizeof letters - 1)
            return false;
        if (small >= 'a' && small <= 'z')
            letters[length++] = (char)small;
    }
    letters[length - (length && letters[length - 1] == 's')] = '\0';
    for (size_t i = 0; length && i < PLAT_COUNT_OF(words); i++)
        if (strcmp(letters, words[i]) == 0)
            return true;
    return false;
}

static bool add_room(plat_loader *loader, const plat_layer *layer, plat_level_object *object)
{
    plat_level *level = loader->level;
    const plat_rect box = {plat_round_coord(object->x), plat_round_coord(object->y),
                           plat_round_coord(object->width), plat_round_coord(object->height)};
    const plat_rect map = {0, 0,
                           plat_round_coord((double)level->map.columns * level->map.tile_width),
                           plat_round_coord((double)level->map.rows * level->map.tile_height)};
    if (object->outline != PLAT_OUTLINE_BOX || object->gid || object->is_text || box.width < 1 ||
        box.height < 1)
        return true;
    object->role = PLAT_ROLE_ROOM;
    if (!plat_rect_overlaps(&box, &map)) {
        plat_load_warn(loader, layer->line, "the room at %d, %d lies outside the map", (int)box.x,
                       (int)box.y);
        return true;
    }
    plat_rect *room = PLAT_APPEND(loader, level->rooms, level->room_count);
    if (room)
        *room = box;
    return room != NULL;
}

bool plat_find_rooms(plat_loader *loader)
{
    for (size_t i = 0; i < loader->level->layer_count; i++) {
        const plat_layer *layer = &loader->level->layers[i];
        bool all = names_rooms(plat_last_part(layer->name)) || names_rooms(layer->type);
        for (size_t k = 0; k < layer->object_count; k++) {
            plat_level_object *object = &layer->objects[k];
            if ((*object->type ? names_rooms(object->type) : all) &&
                !add_room(loader, layer, object))
                return false;
        }
    }
    return true;
}
