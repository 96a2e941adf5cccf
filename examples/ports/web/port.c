/* Runs one of the games or the lab. The games are played and drawn as on the desktop. */
#include "web.h"

#include "caves.h"
#include "lab.h"
#include "paths.h"

#include <string.h>

static const game *running; /* Null in the lab. */
static desktop_app app;
static plat_keys script;
static size_t script_played;

void web_start(const char *name)
{
    running = NULL;
    if (strcmp(name, "caves") == 0)
        running = &caves_game;
    else if (strcmp(name, "playground") == 0)
        running = &playground_game;
    caves_port = caves_on_pc;
    app = running ? desktop_game(running) : lab_start();
    web_play_script("");
}

size_t web_play_script(const char *keys)
{
    plat_level_error error;
    plat_keys_free(&script);
    script_played = 0;
    if (!plat_keys_parse(&script, keys, "keys", &error))
        page_say(error.text);
    return script.count;
}

void web_step(plat_buttons buttons)
{
    if (buttons)
        script_played = script.count;
    if (script_played < script.count)
        buttons = script.frames[script_played++];
    const game_sound *sound = app.step(buttons);
    if (sound)
        page_beep(sound->hertz, sound->frames);
}

void web_draw(void)
{
    const plat_picture *picture = app.draw();
    if (!running && script_played < script.count)
        paths_draw_route(picture, lab.play, script.frames + script_played,
                         script.count - script_played);
    else if (!running && !lab.dying)
        paths_draw_jump(picture, lab.play);
    page_show(picture->pixels, picture->area.width, picture->area.height);
}

plat_hash web_hash(void)
{
    return running ? running->hash() : session_hash_play(&lab);
}
