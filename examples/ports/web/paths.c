#include "paths.h"

#include "canvas.h"
#include "web.h"

#include <stdlib.h>
#include <string.h>

enum { HELD = 0xFFE040, TAPPED = 0xFFFFFF, ROUTE = 0xFF4090, OUTLINE = 0x181420 };
enum { MOST_FRAMES = 600, TAP_FRAMES = 3, FRAMES_PER_DOT = 4 };

typedef struct snapshot {
    plat_play play;
    void *objects;
    size_t size;
} snapshot;

static snapshot take_snapshot(const plat_play *play)
{
    size_t size = (size_t)play->world.count * sizeof(plat_object);
    return (snapshot){*play, memcpy(allocate(size, 1), play->world.objects, size), size};
}

static void go_back(plat_play *play, const snapshot *saved)
{
    *play = saved->play;
    memcpy(play->world.objects, saved->objects, saved->size);
    plat_world_refresh(&play->world);
    free(saved->objects);
}

/* Marks the hero's feet, except over where it is drawn, which is where it began. */
static void draw_dot(const plat_picture *canvas, const plat_play *play, const plat_rect *start,
                     uint32_t colour)
{
    const plat_rect *box = &play->hero->box;
    plat_coord x = box->x + box->width / 2, y = box->y + box->height - 2;
    if (play->frame % FRAMES_PER_DOT || plat_rect_overlaps(&(plat_rect){x - 2, y - 2, 4, 4}, start))
        return;
    plat_picture_fill(canvas, &(plat_rect){x - 2, y - 1, 4, 2}, canvas_colour(OUTLINE, 150));
    plat_picture_fill(canvas, &(plat_rect){x - 1, y - 2, 2, 4}, canvas_colour(OUTLINE, 150));
    plat_picture_fill(canvas, &(plat_rect){x - 1, y - 1, 2, 2}, canvas_colour(colour, 255));
}

static bool is_in_flight(const plat_play *play)
{
    return !(play->hero->contacts & (PLAT_CONTACT_GROUND | PLAT_CONTACT_OUT)) &&
           play->control.pose != PLAT_POSE_CLIMB && play->control.pose != PLAT_POSE_SWIM;
}

typedef struct flight {
    int height, length, frames;
} flight;

/* Holds some buttons until the hero lands, but lets go of jump after `jump_frames`. */
static flight draw_flight(const plat_picture *canvas, plat_play *play, plat_buttons buttons,
                          int jump_frames, uint32_t colour)
{
    const snapshot saved = take_snapshot(play);
    const plat_rect start = play->hero->box, *box = &play->hero->box;
    bool upside_down = play->hero->gravity_direction == PLAT_GRAVITY_UP;
    flight size = {0};
    if (!is_in_flight(play)) {
        play->control.held = 0; /* So that jump is a new press, */
        play->frame = 0;        /* and the dots keep still while the hero does. */
    }
    do {
        plat_play_step(play, size.frames++ < jump_frames ? buttons : buttons & ~PLAT_BUTTON_JUMP);
        int rise = upside_down ? box->y - start.y : start.y - box->y;
        size.height = rise > size.height ? rise : size.height;
        size.length = abs(box->x - start.x);
        draw_dot(canvas, play, &start, colour);
    } while (is_in_flight(play) && size.frames < MOST_FRAMES);
    go_back(play, &saved);
    return size;
}

void paths_draw_jump(const plat_picture *canvas, plat_play *play)
{
    const plat_control *control = &play->control;
    if (control->feel->overhead) {
        page_measure(0, 0, 0);
    } else if (is_in_flight(play)) {
        draw_flight(canvas, play, control->held, MOST_FRAMES, HELD);
    } else if (play->hero->contacts & PLAT_CONTACT_GROUND) {
        plat_buttons jump = control->facing | PLAT_BUTTON_JUMP | (control->held & PLAT_BUTTON_RUN);
        draw_flight(canvas, play, jump, TAP_FRAMES, TAPPED);
        flight size = draw_flight(canvas, play, jump, MOST_FRAMES, HELD);
        page_measure(size.height, size.length, size.frames);
    }
}

void paths_draw_route(const plat_picture *canvas, plat_play *play, const plat_buttons *buttons,
                      size_t frames)
{
    const snapshot saved = take_snapshot(play);
    const plat_rect start = play->hero->box;
    for (size_t i = 0; i < frames && i < MOST_FRAMES; i++) {
        plat_play_step(play, buttons[i]);
        draw_dot(canvas, play, &start, ROUTE);
    }
    go_back(play, &saved);
}
