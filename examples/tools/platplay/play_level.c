/* Plays and edits a level file. */
#include "player.h"

#include "canvas.h"
#include "edit_screen.h"
#include "ghost.h"
#include "meaning_screen.h"
#include "overlay.h"
#include "shortcut.h"

#include <stdlib.h>

enum { NARROWEST_CANVAS = 240, LARGEST_ZOOM = 4, WATCH_MS = 100, NOTICE_MS = 3000 };

static player_options *settings;
static desktop_app app;
static session level;
static display *shown;
static edit_screen editing;
static ghost solved;
static Uint64 solved_at;
static meaning_screen settling;
static SDL_Point window_size = {512, 384};

/* A recording must replay from the start of the level as it now is. */
static void restart(void)
{
    session_restart(&level);
    plat_keys_free(&app.recording);
}

static int mode(void)
{
    /* A tileset does not show what has been painted. */
    if (settings->show == SHOW_TILESET && (settings->edit || session_is_edited(&level)))
        return SHOW_WRAPBG;
    return settings->show;
}

static void fit_camera(void)
{
    plat_play *play = level.play;
    plat_point size = display_view_size(&level, settings->show);
    if (size.x == play->camera.view.width && size.y == play->camera.view.height)
        return;
    plat_camera_def def;
    plat_camera_defaults(&def, size.x, size.y);
    plat_camera_init(&play->camera, &play->map, &def);
    if (level.level->room_count)
        plat_camera_use_rooms(&play->camera, level.level->rooms,
                              (plat_coord)level.level->room_count, &play->hero->box);
    plat_camera_snap(&play->camera, play->hero);
    editing.view = play->camera.view;
}

/* Follows the session when its level has been replaced. */
static void catch_up(void)
{
    static unsigned version;
    if (version != level.version) {
        version = level.version;
        display_free(shown);
        shown = display_new(&level);
        if (settings->desktop.record)
            restart();
    }
    fit_camera();
}

static void set_editing(bool on)
{
    static plat_hash before;
    settings->edit = app.paused = on;
    editing.view = level.play->camera.view;
    editor_release(&editing.editor);
    if (on) {
        before = session_hash(&level);
        return;
    }
    session_free_hero(&level);
    if (settings->desktop.record && session_hash(&level) != before)
        restart();
}

static bool has_meanings(void)
{
    meanings_update(&settling.list);
    settling.map.fresh = false;
    return settling.list.count != 0;
}

static void set_settling(bool on)
{
    if (on && !has_meanings()) {
        session_say(&level, "Only a Tiled or LDtk level has layers to give meanings to.");
        return;
    }
    if (settings->edit)
        set_editing(false);
    settings->meanings = app.paused = on;
}

static void show_next(void)
{
    static const char *const names[SHOW_COUNT] = {"its tileset", "wrapbg", "fb96"};
    settings->show = (settings->show + 1) % SHOW_COUNT;
    fit_camera();
    if (settings->show == SHOW_TILESET && !display_has_tileset(shown, &level.play->camera.view))
        settings->show = SHOW_WRAPBG;
    session_say(&level, "Shown through %s.", names[settings->show]);
}

static void toggle_ghost(void)
{
    enum { SOLVING_SECONDS = 2 };
    if (ghost_is_shown(&solved, &level))
        ghost_free(&solved);
    else
        ghost_solve(&solved, &level, SOLVING_SECONDS);
    solved_at = SDL_GetTicks64();
}

static void on_event(const SDL_Event *event)
{
    SDL_Keycode key = event->key.repeat ? SDLK_UNKNOWN : shortcut_key(event);
    if (event->type == SDL_WINDOWEVENT)
        SDL_GetWindowSize(SDL_GetWindowFromID(event->window.windowID), &window_size.x,
                          &window_size.y);
    if ((key == SDLK_s || key == SDLK_h) && event->key.keysym.mod & KMOD_CTRL)
        session_save(&level, key == SDLK_s ? AS_TEXT : AS_HEX);
    else if (key == SDLK_F3)
        set_settling(!settings->meanings);
    else if (settings->meanings)
        meaning_screen_event(&settling, event);
    else if (key == SDLK_TAB && !(event->key.keysym.mod & KMOD_ALT))
        set_editing(!settings->edit);
    else if (key == SDLK_F2)
        show_next();
    else if (key == SDLK_F4)
        toggle_ghost();
    else if (settings->edit)
        edit_screen_event(&editing, event);
    else if (player_event(&app, settings, event))
        restart();
    catch_up();
}

static const game_sound *step(plat_buttons buttons)
{
    const game_sound *sound = session_step(&level, buttons);
    fit_camera();
    editing.view = level.play->camera.view;
    return sound;
}

static void watch_files(void)
{
    static Uint64 last;
    if (SDL_GetTicks64() - last >= WATCH_MS && !editing.editor.painting) {
        last = SDL_GetTicks64();
        session_watch(&level);
        catch_up();
    }
}

/* A fault in the file stays in sight until it is mended. */
static void draw_notice(const plat_picture *canvas)
{
    static unsigned seen;
    static Uint64 until;
    if (seen != level.notices)
        until = SDL_GetTicks64() + NOTICE_MS;
    seen = level.notices;
    if (SDL_GetTicks64() < until || level.broken)
        overlay_text(canvas, settings->edit * (CANVAS_LINE_HEIGHT + 2) * overlay_scale(canvas),
                     overlay_scale(canvas), level.notice);
}

/* It has much text, so it takes the window's shape and as many of its pixels as are legible. */
static const plat_picture *draw_meanings(plat_picture *canvas)
{
    int zoom = SDL_max(
        1, SDL_min(window_size.x / MEANING_SCREEN_WIDTH, window_size.y / MEANING_SCREEN_HEIGHT));
    canvas_resize(canvas, &(plat_rect){0, 0, SDL_max(window_size.x / zoom, MEANING_SCREEN_WIDTH),
                                       SDL_max(window_size.y / zoom, MEANING_SCREEN_HEIGHT)});
    meaning_screen_draw(&settling, canvas);
    return canvas;
}

static const plat_picture *draw(void)
{
    static plat_picture canvas;
    bool in_window = !desktop_is_headless(&settings->desktop);
    if (in_window)
        watch_files();
    if (settings->meanings)
        return draw_meanings(&canvas);
    if (in_window && settings->edit)
        edit_screen_pan(&editing);

    const plat_play *play = level.play;
    const plat_picture *picture =
        display_draw(shown, mode(), settings->edit ? &editing.view : &play->camera.view);
    int width = picture->area.width, zoom = 1;
    if (in_window || settings->overlay || settings->edit) /* Text needs room. */
        zoom = SDL_min((NARROWEST_CANVAS + width - 1) / width, LARGEST_ZOOM);
    canvas_resize(&canvas, &(plat_rect){0, 0, width * zoom, picture->area.height * zoom});
    canvas_stretch(&canvas, &canvas.area, picture);
    ghost_draw(&solved, &level, &canvas, settings->edit ? &editing.view : &play->camera.view,
               (SDL_GetTicks64() - solved_at) * 60 / 1000);

    if (settings->edit)
        edit_screen_draw(&editing, &canvas, shown);
    else if (settings->overlay)
        overlay_draw(&canvas,
                     &(game_scene){&play->camera, play->hero, &play->control, &play->world});
    if (in_window)
        draw_notice(&canvas);
    return &canvas;
}

/* Xlib ends the program when it loses its display, as allocate() does without memory. */
static void rescue_at_exit(void)
{
    if (level.level)
        session_rescue(&level);
}

/* A level whose ground cannot be told opens on the screen that settles it, if anyone can see it. */
static void open_level(const char *path, player_options *options)
{
    plat_level_error error;
    bool opened = session_open(&level, path, &options->level, &error);
    options->level.allow_no_ground = options->meanings || !desktop_is_headless(&options->desktop);
    if (!opened && options->level.allow_no_ground)
        opened = options->meanings = session_open(&level, path, &options->level, &error);
    if (!opened)
        desktop_fail("%s", error.text);
    level.options = options->level;
}

static void greet(void)
{
    const char *text = "F1 overlay, F2 display, F4 solve, Tab edit, R restart";
    if (has_meanings())
        text = settling.list.doubts
                   ? "What collides is in doubt: F3 settles it"
                   : "F1 overlay, F2 display, F3 collision, F4 solve, Tab edit, R restart";
    snprintf(level.notice, sizeof level.notice, "%s", text);
    level.notices++;
}

int play_level(const char *path, player_options *options)
{
    open_level(path, options);
    settings = options;
    app = (desktop_app){
        .title = path, .frames_per_second = 60, .step = step, .draw = draw, .event = on_event};
    editor_init(&editing.editor, &level);
    atexit(rescue_at_exit);
    settling.list.session = &level;
    greet();

    bool insists = options->show == SHOW_TILESET;
    if (options->show < 0)
        options->show = SHOW_TILESET;
    catch_up();
    if (options->show == SHOW_TILESET && !display_has_tileset(shown, &level.play->camera.view)) {
        if (insists)
            desktop_fail("%s: it has no tileset that can be shown", path);
        options->show = SHOW_WRAPBG;
    }
    if (options->edit)
        set_editing(true);
    if (options->meanings && !has_meanings())
        desktop_fail("%s: --meanings is for a Tiled or LDtk level that has layers", path);
    if (options->meanings)
        set_settling(true);

    int status = desktop_run(&app, &options->desktop);
    if (!session_rescue(&level))
        status = DESKTOP_BAD_INPUT;
    ghost_free(&solved);
    editor_free(&editing.editor);
    meaning_screen_free(&settling);
    display_free(shown);
    session_close(&level);
    return status;
}
