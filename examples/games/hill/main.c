/* Fox Hill on the desktop. Arrows move and climb, and Z or space jumps. */
#include "canvas.h"
#include "desktop.h"
#include "hill_paint.h"

hill_sprite hill_sprites[HILL_SPRITES];

static const game_sound *step(plat_buttons buttons)
{
    hill_step(buttons);
    return NULL;
}

static const plat_picture *draw(void)
{
    static uint16_t pixels[HILL_WIDTH * HILL_HEIGHT];
    static plat_picture picture;
    hill_list_sprites();
    hill_paint(pixels);
    canvas_resize(&picture, &(plat_rect){0, 0, HILL_WIDTH, HILL_HEIGHT});
    for (int i = 0; i < HILL_WIDTH * HILL_HEIGHT; i++)
        picture.pixels[i] = canvas_video_colour(pixels[i]);
    return &picture;
}

int main(int argc, char **argv)
{
    desktop_options options;
    desktop_parse(&options, &(desktop_command){.usage = "\n\n"}, argc, argv);
    if (!hill_start())
        desktop_fail("the level would not start");
    desktop_app app = {.title = "Fox Hill", .frames_per_second = 60, .step = step, .draw = draw};
    return desktop_run(&app, &options);
}
