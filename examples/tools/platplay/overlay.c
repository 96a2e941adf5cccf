#include "overlay.h"

#include "canvas.h"

#include <stdio.h>
#include <string.h>

enum { HERO = 0xFFFFFF, OBJECT = 0xFF60F0, CONTACT = 0xFF2020, DEAD_ZONE = 0xFFE040 };

int overlay_scale(const plat_picture *canvas)
{
    return canvas->area.width / 400 + 1;
}

plat_rect overlay_place(const plat_picture *canvas, const plat_rect *view, const plat_rect *box)
{
    int64_t x = box->x - view->x, y = box->y - view->y;
    int64_t left = x * canvas->area.width / view->width;
    int64_t top = y * canvas->area.height / view->height;
    return (plat_rect){(plat_coord)left, (plat_coord)top,
                       (plat_coord)((x + box->width) * canvas->area.width / view->width - left),
                       (plat_coord)((y + box->height) * canvas->area.height / view->height - top)};
}

static void draw_body(const plat_picture *canvas, const plat_camera *camera, const plat_body *body,
                      uint32_t colour)
{
    plat_point at;
    if (!plat_camera_to_screen(camera, &body->box, &at))
        return;
    int scale = overlay_scale(canvas), bar = 2 * scale;
    plat_rect box = {camera->view.x + at.x, camera->view.y + at.y, body->box.width,
                     body->box.height};
    box = overlay_place(canvas, &camera->view, &box);
    canvas_outline(canvas, &box, scale, canvas_colour(colour, 220));
    plat_coord above = box.y - bar, below = box.y + box.height;
    bool falls_up = body->gravity_direction == PLAT_GRAVITY_UP;
    /* In the order of the contact bits. The ceiling and the ground are the body's own. */
    const plat_rect sides[] = {{box.x - bar, box.y, bar, box.height},
                               {box.x + box.width, box.y, bar, box.height},
                               {box.x, falls_up ? below : above, box.width, bar},
                               {box.x, falls_up ? above : below, box.width, bar}};
    for (int i = 0; i < 4; i++)
        if (body->contacts & 1 << i)
            plat_picture_fill(canvas, &sides[i], canvas_colour(CONTACT, 255));
}

void overlay_draw(const plat_picture *canvas, const game_scene *scene)
{
    static const char *const poses[PLAT_POSE_COUNT] = {
        "idle", "walk",   "rise",         "fall", "slide",   "climb",      "swim",  "dash",
        "hurt", "crouch", "ground slide", "hang", "pull up", "wall climb", "glide", "pound"};
    const plat_camera *camera = scene->camera;
    int scale = overlay_scale(canvas);
    plat_rect zone =
        overlay_place(canvas, &(plat_rect){0, 0, camera->view.width, camera->view.height},
                      &camera->def.dead_zone);
    canvas_outline(canvas, &zone, scale, canvas_colour(DEAD_ZONE, 220));
    for (plat_id id = 0; scene->world && id < scene->world->count; id++) {
        const plat_object *object = &scene->world->objects[id];
        if (object->kind && &object->body != scene->hero)
            draw_body(canvas, camera, &object->body, OBJECT);
    }
    draw_body(canvas, camera, scene->hero, HERO);

    const plat_body *hero = scene->hero;
    char line[100];
    snprintf(line, sizeof line, "at %ld,%ld  v %.2f,%.2f  %s", (long)hero->box.x, (long)hero->box.y,
             hero->vx / 256.0, hero->vy / 256.0, poses[scene->control->pose]);
    overlay_text(canvas, canvas->area.height - (CANVAS_LINE_HEIGHT + 2) * scale, scale, line);
}

/* How much of the text goes on one line, which ends between words if it can. */
static size_t line_length(const char *text, size_t most)
{
    if (strlen(text) <= most)
        return strlen(text);
    for (size_t length = most; length > 0; length--)
        if (text[length] == ' ')
            return length;
    return most;
}

int overlay_text(const plat_picture *canvas, int y, int scale, const char *text)
{
    char line[200];
    int height = (CANVAS_LINE_HEIGHT + 2) * scale;
    size_t most = (size_t)(canvas->area.width / scale - 2) / CANVAS_CHAR_WIDTH;
    most = most < sizeof line ? most : sizeof line - 1;
    for (; *text && most; y += height) {
        size_t length = line_length(text, most);
        snprintf(line, sizeof line, "%.*s", (int)length, text);
        plat_picture_fill(canvas, &(plat_rect){0, y, canvas->area.width, height},
                          canvas_colour(0x181420, 210));
        canvas_text(canvas, 2 * scale, y + 2 * scale, scale, line, canvas_colour(0xFFFFFF, 255));
        text += length + (text[length] == ' ');
    }
    return y;
}
