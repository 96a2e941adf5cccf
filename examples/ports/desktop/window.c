#include "shell.h"

#include <SDL.h>

#include <string.h>

enum { MOST_STEPS_PER_DRAW = 8 };

typedef struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height; /* Of the texture. */
} window;

/* The largest whole scale that leaves some of the screen free. A huge picture is shrunk. */
static SDL_Point first_size(const plat_rect *picture, int scale)
{
    SDL_Rect screen = {0, 0, 1024, 768};
    SDL_GetDisplayUsableBounds(0, &screen);
    double fit = SDL_min(0.9 * screen.w / picture->width, 0.9 * screen.h / picture->height);
    double times = fit < 1 ? fit : (int)fit;
    if (scale)
        times = scale;
    return (SDL_Point){(int)(picture->width * times), (int)(picture->height * times)};
}

/* SDL falls back on these drivers when there is no screen, and a game would run unseen for ever. */
static bool is_unseen(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !SDL_getenv("SDL_VIDEODRIVER") &&
           (strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0);
}

static bool open_window(window *w, const shell *run)
{
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER))
        return false;
    if (is_unseen()) {
        SDL_SetError("there is no display");
        return false;
    }
    SDL_Point size = first_size(&run->app->draw()->area, run->options->scale);
    w->handle = SDL_CreateWindow(run->app->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                 size.x, size.y, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (w->handle)
        w->renderer = SDL_CreateRenderer(w->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    return w->renderer != NULL;
}

static void present(window *w, const plat_picture *picture)
{
    if (picture->area.width != w->width || picture->area.height != w->height) {
        w->width = picture->area.width;
        w->height = picture->area.height;
        if (w->texture)
            SDL_DestroyTexture(w->texture);
        w->texture = SDL_CreateTexture(w->renderer, SDL_PIXELFORMAT_RGBA32,
                                       SDL_TEXTUREACCESS_STREAMING, w->width, w->height);
        SDL_RenderSetLogicalSize(w->renderer, w->width, w->height);
    }
    int width, height;
    SDL_GetRendererOutputSize(w->renderer, &width, &height);
    SDL_RenderSetIntegerScale(w->renderer, width >= w->width && height >= w->height);
    SDL_UpdateTexture(w->texture, NULL, picture->pixels, w->width * (int)sizeof(plat_pixel));
    SDL_RenderClear(w->renderer);
    SDL_RenderCopy(w->renderer, w->texture, NULL, NULL);
    SDL_RenderPresent(w->renderer);
}

/* Returns whether to go on. */
static bool handle_events(const window *w, const desktop_app *app)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
        if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
            return false;
        if (key == SDLK_F11)
            SDL_SetWindowFullscreen(w->handle,
                                    ~SDL_GetWindowFlags(w->handle) & SDL_WINDOW_FULLSCREEN_DESKTOP);
        input_event(&event);
        if (app->event)
            app->event(&event);
    }
    return true;
}

static void tick(shell *run, plat_input *input)
{
    plat_buttons buttons = plat_input_poll(input);
    if (run->app->single_steps > 0)
        run->app->single_steps--;
    else if (run->app->paused)
        return;
    beeper_play(shell_step(run, buttons));
}

/* Steps keep to the clock, whatever the screen's rate. After a long stall, time is let go. */
static void loop(window *w, shell *run)
{
    plat_input input = {.read = input_read};
    Uint64 period = SDL_GetPerformanceFrequency() / (Uint64)run->app->frames_per_second;
    Uint64 due = SDL_GetPerformanceCounter();
    while (handle_events(w, run->app)) {
        Uint64 now = SDL_GetPerformanceCounter();
        if (now < due) {
            SDL_Delay(1);
            continue;
        }
        if (now - due > MOST_STEPS_PER_DRAW * period)
            due = now;
        /* Half a period's grace keeps a screen of the same rate at one step for each draw. */
        do {
            tick(run, &input);
            due += period;
        } while (due + period / 2 <= now);
        present(w, run->app->draw());
    }
}

bool window_run(shell *run)
{
    window w = {0};
    bool opened = open_window(&w, run);
    if (opened) {
        beeper_open();
        loop(&w, run);
        SDL_DestroyRenderer(w.renderer);
    } else {
        fprintf(stderr, "cannot open a window: %s (--screenshot needs none)\n", SDL_GetError());
    }
    SDL_Quit();
    return opened;
}
