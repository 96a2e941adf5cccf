/* Plays a level with no screen. This file puts the modules of the core together as the level's
 * settings say, and steps them. keys.c reads and writes key scripts, which list the buttons held
 * in each frame, and solve.c searches for a script that reaches the exit.
 */
#include "common/error.h"
#include "common/tokens.h"

#include <platcore/level_play.h>
#include <platcore/moves.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* With more objects than this a world is quicker with a grid. */
enum { FEW_OBJECTS = 32 };

/* A play, and after it the objects and then the grid that its world borrows. */
typedef struct play_memory {
    plat_play play;
    plat_object objects[];
} play_memory;

static size_t grid_words(size_t objects)
{
    return objects > FEW_OBJECTS ? PLAT_GRID_WORDS(objects) : 0;
}

static plat_status fill_world(plat_play *play)
{
    const plat_level *level = play->level;
    plat_object *objects = ((play_memory *)play)->objects;
    size_t count = level->platform_count + 1;
    const plat_object_def hero = {.kind = PLAT_OBJECT_BODY, .box = level->hero};
    plat_status status =
        plat_world_init(&play->world, &(plat_world_def){&play->map, objects, (plat_id)count});
    if (status == PLAT_OK)
        status = plat_world_add(&play->world, &hero, NULL);
    for (size_t i = 0; i < level->platform_count && status == PLAT_OK; i++)
        status = plat_world_add(&play->world, &level->platforms[i], NULL);
    if (status == PLAT_OK && grid_words(count))
        status =
            plat_world_use_grid(&play->world, (plat_coord *)(objects + count), grid_words(count));
    play->hero = &objects[0].body;
    return status;
}

static void keep_camera_in_room(plat_play *play)
{
    const plat_level *level = play->level;
    if (level->room_count)
        plat_camera_use_rooms(&play->camera, level->rooms, (plat_coord)level->room_count,
                              &play->hero->box);
}

/* Returns the part that the core refused, or null. */
static const char *set_up(plat_play *play, plat_status *status)
{
    const plat_level *level = play->level;
    plat_camera_def camera;
    plat_camera_defaults(&camera, level->view.x, level->view.y);
    play->frame = 0;
    *status = fill_world(play);
    if (*status != PLAT_OK)
        return "the hero or a platform";
    *status = plat_control_init_moves(&play->control, play->hero, &level->feel, plat_all_moves,
                                      PLAT_ALL_MOVE_COUNT);
    if (*status != PLAT_OK)
        return "the feel";
    *status = plat_camera_init(&play->camera, &play->map, &camera);
    if (*status != PLAT_OK)
        return "the view";
    keep_camera_in_room(play);
    plat_camera_snap(&play->camera, play->hero);
    return NULL;
}

plat_play *plat_play_new(const plat_level *level, plat_level_error *error)
{
    const char *path = level->files.items[0];
    size_t objects = level->platform_count + 1;
    plat_play *play = calloc(1, sizeof(play_memory) + objects * sizeof(plat_object) +
                                    grid_words(objects) * sizeof(plat_coord));
    if (!play) {
        plat_level_fail(error, path, 0, "out of memory");
        return NULL;
    }
    play->level = level;
    plat_status status = plat_map_init(&play->map, &level->map);
    const char *refused = status == PLAT_OK ? set_up(play, &status) : "the map";
    if (!refused)
        return play;
    plat_level_fail(error, path, 0, "%s cannot be played: %s", refused, plat_status_text(status));
    free(play);
    return NULL;
}

void plat_play_free(plat_play *play)
{
    free(play);
}

void plat_play_restart(plat_play *play)
{
    plat_status status;
    set_up(play, &status);
}

void plat_play_step(plat_play *play, plat_buttons buttons)
{
    plat_world_step(&play->world);
    plat_control_step(&play->control, play->hero, &play->map, buttons);
    keep_camera_in_room(play);
    plat_camera_follow(&play->camera, play->hero);
    play->frame++;
}

char *plat_play_contacts(const plat_play *play, char text[PLAT_CONTACTS_TEXT_SIZE])
{
    const plat_body *hero = play->hero;
    const struct {
        char letter;
        bool holds;
    } contacts[PLAT_CONTACTS_TEXT_SIZE - 1] = {
        {'G', hero->contacts & PLAT_CONTACT_GROUND},
        {'C', hero->contacts & PLAT_CONTACT_CEILING},
        {'L', hero->contacts & PLAT_CONTACT_LEFT},
        {'R', hero->contacts & PLAT_CONTACT_RIGHT},
        {'H', play->control.pose == PLAT_POSE_CLIMB},
        {'W', plat_map_traits_in(&play->map, &hero->box) & PLAT_TRAIT_WATER},
        {'X', hero->contacts & PLAT_CONTACT_CRUSHED},
        {'^', hero->traits & PLAT_TRAIT_HAZARD},
        {'E', hero->traits & PLAT_TRAIT_EXIT},
        {'O', hero->contacts & PLAT_CONTACT_OUT},
    };
    char *end = text;
    for (size_t i = 0; i < PLAT_COUNT_OF(contacts); i++) {
        if (contacts[i].holds)
            *end++ = contacts[i].letter;
    }
    if (end == text)
        *end++ = '-';
    *end = '\0';
    return text;
}

bool plat_play_trace(plat_play *play, const plat_keys *keys, FILE *out)
{
    const plat_body *hero = play->hero;
    char contacts[PLAT_CONTACTS_TEXT_SIZE];
    fputs("frame\tx\ty\tvx\tvy\tcontacts\tcamera_x\tcamera_y\n", out);
    for (size_t i = 0; i < keys->count && !ferror(out); i++) {
        plat_play_step(play, keys->frames[i]);
        fprintf(out, "%" PRIu32 "\t%d\t%d\t%s\t%s\t%s\t%d\t%d\n", play->frame, hero->box.x,
                hero->box.y, plat_to_decimal(hero->vx).text, plat_to_decimal(hero->vy).text,
                plat_play_contacts(play, contacts), play->camera.view.x, play->camera.view.y);
    }
    return fflush(out) == 0 && !ferror(out);
}
