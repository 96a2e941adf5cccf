/* Plays the games that are built in. */
#include "player.h"

#include "canvas.h"
#include "overlay.h"
#include "shortcut.h"

static player_options *settings;
static desktop_app app;
static const game *running;
static const plat_picture *(*draw_game)(void);

static const calc_game *calc_running;
static uint8_t lcd[PLAT_FB96_BYTES];

bool player_event(desktop_app *played, player_options *options, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN)
        return event->cbutton.button == SDL_CONTROLLER_BUTTON_BACK;
    SDL_Keycode key = shortcut_key(event);
    if (key == SDLK_n) {
        played->paused = true;
        played->single_steps++;
    }
    if (key == SDLK_UNKNOWN || event->key.repeat)
        return false;
    options->overlay ^= key == SDLK_F1;
    played->paused ^= key == SDLK_p;
    return key == SDLK_r;
}

static void on_event(const SDL_Event *event)
{
    if (!player_event(&app, settings, event))
        return;
    plat_keys_free(&app.recording);
    app.paused = false;
    if (running)
        desktop_game(running);
    else
        calc_running->start();
}

static const plat_picture *draw_with_overlay(void)
{
    const plat_picture *picture = draw_game();
    if (settings->overlay) {
        game_scene scene = running->scene();
        overlay_draw(picture, &scene);
    }
    return picture;
}

int play_game(const game *portable, player_options *options)
{
    settings = options;
    running = portable;
    app = desktop_game(portable);
    draw_game = app.draw;
    app.draw = draw_with_overlay;
    app.event = on_event;
    return desktop_run(&app, &options->desktop);
}

static const game_sound *step_calc(plat_buttons buttons)
{
    calc_running->frame(buttons, lcd);
    return NULL;
}

static const plat_picture *draw_calc(void)
{
    static plat_picture picture;
    canvas_from_lcd(&picture, lcd);
    return &picture;
}

int play_calc_game(const calc_game *calculator, player_options *options)
{
    settings = options;
    calc_running = calculator;
    if (!calculator->start())
        desktop_fail("%s would not start", calculator->name);
    app = (desktop_app){.title = calculator->name,
                        .frames_per_second = calculator->frames_per_second,
                        .step = step_calc,
                        .draw = draw_calc,
                        .event = on_event};
    return desktop_run(&app, &options->desktop);
}
