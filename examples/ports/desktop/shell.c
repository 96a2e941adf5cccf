#include "shell.h"

#include "canvas.h"

#include <platcore/level_write.h>

#include <stdlib.h>
#include <string.h>

const game_sound *shell_step(shell *run, plat_buttons buttons)
{
    if (run->frame < run->options->keys.count)
        buttons = run->options->keys.frames[run->frame];
    run->frame++;
    if (run->options->record)
        plat_keys_add(&run->app->recording, buttons, 1);
    return run->app->step(buttons);
}

static bool save_picture(const shell *run, const char *path)
{
    const plat_picture *picture = run->app->draw();
    int scale = run->options->scale ? run->options->scale : 1;
    plat_rect area = {0, 0, picture->area.width * scale, picture->area.height * scale};
    plat_picture scaled = {0};
    plat_level_error error;
    bool saved = plat_picture_init(&scaled, &area, &error);
    if (saved) {
        canvas_stretch(&scaled, &area, picture);
        saved = plat_picture_save(&scaled, path, &error);
    }
    if (!saved)
        fprintf(stderr, "%s\n", error.text);
    free(scaled.pixels);
    return saved;
}

static bool save_frame(const shell *run)
{
    size_t size = strlen(run->options->frames) + sizeof "/123456789.png";
    char *path = allocate(size, 1);
    snprintf(path, size, "%s/%05zu.png", run->options->frames, run->frame / 2);
    bool saved = save_picture(run, path);
    free(path);
    return saved;
}

/* A game has nothing to show until its first step. */
static bool run_headless(shell *run)
{
    do {
        shell_step(run, 0);
        if (run->options->frames && run->frame % 2 == 0 && !save_frame(run))
            return false;
    } while (run->frame < run->options->keys.count);
    return !run->options->screenshot || save_picture(run, run->options->screenshot);
}

static bool save_recording(const plat_keys *recording, const char *path)
{
    char *script = plat_keys_script(recording);
    plat_level_error error;
    if (!script)
        desktop_fail("out of memory");
    bool saved = plat_file_save(path, script, strlen(script), &error);
    if (!saved)
        fprintf(stderr, "%s\nThe keys were: %s", error.text, script);
    free(script);
    return saved;
}

bool desktop_is_headless(const desktop_options *options)
{
    return options->screenshot || options->frames;
}

int desktop_run(desktop_app *app, desktop_options *options)
{
    shell run = {app, options, 0};
    bool done = desktop_is_headless(options) ? run_headless(&run) : window_run(&run);
    if (done && options->record)
        done = save_recording(&app->recording, options->record);
    plat_keys_free(&app->recording);
    plat_keys_free(&options->keys);
    return done ? 0 : DESKTOP_BAD_INPUT;
}
