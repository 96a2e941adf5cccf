/* Plays a portable game on video hardware made of software. */
#include "canvas.h"
#include "desktop.h"
#include "render.h"

enum { DS_WIDTH = 256, DS_HEIGHT = 192 };

static const game *running;
static video_memory memory;
static video screen;
static plat_picture picture;

static const game_sound *step(plat_buttons buttons)
{
    const game_sound *sound = running->step(buttons);
    running->draw(&screen);
    return sound;
}

static const plat_picture *draw(void)
{
    static uint16_t pixels[DS_WIDTH * DS_HEIGHT];
    video_render(&screen, pixels);
    canvas_resize(&picture, &(plat_rect){0, 0, screen.width, screen.height});
    for (int i = 0; i < screen.width * screen.height; i++)
        picture.pixels[i] = canvas_video_colour(pixels[i]);
    return &picture;
}

desktop_app desktop_game(const game *portable)
{
    running = portable;
    screen = video_in_memory(&memory, DS_WIDTH, DS_HEIGHT);
    running->start(&screen);
    return (desktop_app){
        .title = running->name, .frames_per_second = 60, .step = step, .draw = draw};
}

int desktop_main(const game *portable, int argc, char **argv)
{
    desktop_options options;
    desktop_parse(&options, &(desktop_command){.usage = "\n\n"}, argc, argv);
    desktop_app app = desktop_game(portable);
    return desktop_run(&app, &options);
}
