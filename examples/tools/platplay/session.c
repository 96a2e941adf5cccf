#include "session.h"

#include "canvas.h"
#include "terrain.h"

#include <platcore/level_collision.h>

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DYING_FRAMES = 24, FURTHEST_PUSH = 255 };

void session_say(session *s, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(s->notice, sizeof s->notice, format, arguments);
    va_end(arguments);
    s->notices++;
    fprintf(stderr, "%s\n", s->notice);
}

void session_say_no_route(session *s, const plat_solution *solution)
{
    if (!solution->has_exit)
        session_say(s, "The level has no exit.");
    else if (solution->result == PLAT_ROUTE_IMPOSSIBLE)
        session_say(s, "There is no route.");
    else
        session_say(s, "No route was found, which is no proof.");
}

plat_hash session_hash_file(plat_hash hash, const char *path)
{
    struct stat status = {0};
    stat(path, &status);
    const int64_t facts[] = {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size,
                             (int64_t)status.st_ino};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        hash = plat_hash_int(hash, (int32_t)facts[i]);
    return hash;
}

/* The file of meanings is watched for even while there is none. */
static plat_hash hash_collision_file(const plat_level *level)
{
    if (level->format != PLAT_FORMAT_TILED && level->format != PLAT_FORMAT_LDTK)
        return 0;
    const char *own = level->files.items[0], *slash = strrchr(own, '/');
    size_t folder = slash ? (size_t)(slash - own) + 1 : 0;
    char *path = memcpy(allocate(folder + sizeof PLAT_COLLISION_FILE, 1), own, folder);
    memcpy(path + folder, PLAT_COLLISION_FILE, sizeof PLAT_COLLISION_FILE);
    plat_hash hash = session_hash_file(0, path);
    free(path);
    return hash;
}

static plat_hash hash_files(const plat_level *level)
{
    plat_hash hash = hash_collision_file(level);
    for (size_t i = 0; i < level->files.count; i++)
        hash = session_hash_file(hash, level->files.items[i]);
    for (size_t i = 0; i < level->image_count; i++)
        hash = session_hash_file(hash, level->images[i].path);
    return hash;
}

static void unload(session *s)
{
    plat_painter_free(s->painter);
    plat_play_free(s->play);
    plat_level_free(s->level);
    free(s->look_cells);
    free(s->saved_cells);
}

/* On failure it leaves `s` alone. On success what `s` held before is the caller's to unload. */
static bool load(session *s, plat_level_error *error)
{
    plat_level *level = plat_level_load(s->path, &s->options, error);
    plat_play *play = level ? plat_play_new(level, error) : NULL;
    if (!play) {
        plat_level_free(level);
        return false;
    }
    size_t cells = (size_t)play->map.columns * (size_t)play->map.rows;
    s->level = level;
    s->play = play;
    s->painter = plat_painter_new(level);
    s->look_cells = allocate(cells, sizeof(plat_tile));
    s->saved_cells = allocate(cells, sizeof(plat_tile));
    s->files_loaded = hash_files(level);
    s->version++;
    terrain_dress(&s->looks, s->look_cells, &play->map);
    session_mark_saved(s);
    for (size_t i = 0; i < level->warnings.count; i++)
        fprintf(stderr, "%s\n", level->warnings.items[i]);
    return true;
}

bool session_open(session *s, const char *path, const plat_level_options *options,
                  plat_level_error *error)
{
    *s = (session){.path = path, .options = *options};
    return load(s, error);
}

void session_close(session *s)
{
    unload(s);
    free(s->copies[AS_TEXT]);
    free(s->copies[AS_HEX]);
    *s = (session){0};
}

void session_restart(session *s)
{
    plat_play_restart(s->play);
    s->dying = 0;
    s->finished = false;
}

const game_sound *session_step(session *s, plat_buttons buttons)
{
    static const game_sound jump = {660, 8}, ouch = {90, 20};
    if (s->dying) {
        if (--s->dying == 0)
            session_restart(s);
        return NULL;
    }
    plat_play_step(s->play, buttons);
    const plat_body *hero = s->play->hero;
    bool lost = hero->contacts & PLAT_CONTACT_OUT && hero->box.y >= s->play->map.height;
    if (lost || hero->traits & PLAT_TRAIT_HAZARD || hero->contacts & PLAT_CONTACT_CRUSHED)
        s->dying = DYING_FRAMES;
    if (hero->traits & PLAT_TRAIT_EXIT && !s->finished) {
        s->finished = true;
        session_say(s, "Reached the exit on frame %lu.", (unsigned long)s->play->frame);
    }
    if (s->dying)
        return &ouch;
    return s->play->control.events & PLAT_EVENT_JUMPED ? &jump : NULL;
}

plat_hash session_hash_play(const session *s)
{
    const plat_play *play = s->play;
    return plat_world_hash(&play->world, plat_control_hash(&play->control, session_hash(s)));
}

bool session_has_cell(const session *s, plat_point cell)
{
    const plat_map *map = &s->play->map;
    return cell.x >= 0 && cell.x < map->columns && cell.y >= 0 && cell.y < map->rows;
}

void session_set_cell(session *s, plat_coord column, plat_coord row, plat_tile tile)
{
    plat_map_set(&s->play->map, column, row, tile);
    terrain_redress(&s->looks, &s->play->map, column, row);
}

void session_free_hero(session *s)
{
    plat_play *play = s->play;
    if (plat_map_solid_in(&play->map, &play->hero->box) &&
        plat_body_push_out(play->hero, &play->map, FURTHEST_PUSH) != PLAT_OK)
        session_restart(s);
}

/* Lays the cells and the start that were edited over a level just loaded. Returns false if some
 * have no sure place in it. */
static bool keep_edits(session *s, const session *old, const carry *over)
{
    const plat_map *from = &old->play->map;
    bool all = !over->unsure;
    for (plat_coord i = 0; i < from->columns * from->rows; i++) {
        if (from->cells[i] == old->saved_cells[i])
            continue;
        plat_point cell = carry_cell(over, (plat_point){i % from->columns, i / from->columns});
        int32_t tile = carry_tile(over, from->cells[i]);
        if (tile != NO_TILE && session_has_cell(s, cell))
            session_set_cell(s, cell.x, cell.y, (plat_tile)tile);
        else
            all = false;
    }
    plat_point start = {old->level->hero.x, old->level->hero.y};
    if (start.x != old->saved_start.x || start.y != old->saved_start.y) {
        start = carry_start(over, start);
        s->level->hero.x = start.x;
        s->level->hero.y = start.y;
    }
    return all;
}

/* Its feet stay where they were, whatever its new size. So does the camera, if the map allows. */
static void keep_hero(session *s, const plat_play *old)
{
    plat_play *play = s->play;
    const plat_body fresh = *play->hero;
    *play->hero = *old->hero;
    play->hero->box.y += old->hero->box.height - fresh.box.height;
    play->hero->box.width = fresh.box.width;
    play->hero->box.height = fresh.box.height;
    /* Another preset may have no way out of a move that is under way, or of falling upward. */
    if (strcmp(old->level->feel_name, s->level->feel_name) == 0) {
        play->control = old->control;
        play->control.feel = &s->level->feel;
    } else {
        play->hero->gravity_direction = fresh.gravity_direction;
    }
    play->frame = old->frame;
    session_free_hero(s);

    if (old->map.width == play->map.width && old->map.height == play->map.height &&
        memcmp(&old->map.edges, &play->map.edges, sizeof(plat_edges)) == 0)
        play->camera = old->camera;
    else
        plat_camera_snap(&play->camera, play->hero);
}

bool session_reload(session *s)
{
    plat_hash files = hash_files(s->level);
    s->files_loaded = files;
    session old = *s;
    plat_level_error error;
    s->broken = !load(s, &error);
    if (s->broken) {
        session_say(s, "%s", error.text);
        return false;
    }
    session_say(s, "Reloaded %s.", s->path);
    carry over;
    carry_init(&over, old.level, old.saved_cells, s->level);
    if (!keep_edits(s, &old, &over) && session_is_unsaved(&old)) {
        session_rescue(&old);
        memcpy(s->notice, old.notice, sizeof s->notice);
    }
    if (s->on_reload)
        s->on_reload(s->user, &over);
    carry_free(&over);
    keep_hero(s, old.play);
    if (hash_files(old.level) != files) /* They changed again while they were being read. */
        s->files_loaded = 0;
    unload(&old);
    return true;
}

bool session_refresh(session *s)
{
    return hash_files(s->level) != s->files_loaded && session_reload(s);
}

bool session_watch(session *s)
{
    plat_hash before = s->files_seen;
    s->files_seen = hash_files(s->level);
    return s->files_seen == before && session_refresh(s);
}
