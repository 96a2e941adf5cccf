#include "lab.h"

#include "canvas.h"
#include "display.h"
#include "editor.h"
#include "terrain.h"
#include "web.h"

#include <platcore/level_solve.h>
#include <platcore/level_write.h>

#include <stdlib.h>
#include <string.h>

/* A level may come in a stranger's link, so these keep it from hanging the page. */
enum { MOST_CELLS = 256 * 256, MOST_PLATFORMS = 32, LARGEST_BODY = 512, LARGEST_VIEW = 1024 };

session lab;
static editor painter;
static display *shown;
static const char *loading;
static char *reply;

static const void *read_text(void *user, const char *path, size_t *size)
{
    (void)user;
    (void)path;
    *size = strlen(loading);
    return loading;
}

static bool is_small(const plat_rect *box)
{
    return box->width <= LARGEST_BODY && box->height <= LARGEST_BODY;
}

static bool fits_lab(const plat_level *level, plat_level_error *error)
{
    bool fits = level->map.columns * level->map.rows <= MOST_CELLS &&
                level->platform_count <= MOST_PLATFORMS && is_small(&level->hero) &&
                level->view.x <= LARGEST_VIEW && level->view.y <= LARGEST_VIEW;
    for (size_t i = 0; i < level->platform_count; i++)
        fits = fits && is_small(&level->platforms[i].box);
    if (!fits)
        snprintf(error->text, sizeof error->text,
                 "The lab takes up to %d cells and %d platforms, bodies of %d pixels a side, and a "
                 "view of %d. Open this level in platplay.",
                 MOST_CELLS, MOST_PLATFORMS, LARGEST_BODY, LARGEST_VIEW);
    return fits;
}

static void renew_display(void)
{
    display_free(shown);
    shown = display_new(&lab);
}

bool lab_load(const char *text)
{
    static const char name[] = "level.txt";
    const plat_level_options options = {.read = read_text};
    plat_level_error error;
    loading = text;
    plat_level *trial = plat_level_load(name, &options, &error);
    bool good = trial && fits_lab(trial, &error);
    plat_level_free(trial);
    if (!good || (!lab.level && !session_open(&lab, name, &options, &error))) {
        page_say(error.text);
        return false;
    }
    session_mark_saved(&lab); /* Or the reload would paint the last strokes over the new text. */
    if (!session_reload(&lab)) {
        page_say(lab.notice);
        return false;
    }
    renew_display();
    page_say(lab.level->warnings.count ? lab.level->warnings.items[0] : "");
    return true;
}

static const game_sound *step(plat_buttons buttons)
{
    bool had_finished = lab.finished;
    const game_sound *sound = session_step(&lab, buttons);
    if (lab.finished && !had_finished)
        page_say(lab.notice);
    return sound;
}

static const plat_picture *draw(void)
{
    plat_camera *camera = &lab.play->camera;
    plat_point size = display_view_size(&lab, SHOW_WRAPBG);
    if (size.x != camera->view.width || size.y != camera->view.height) {
        plat_camera_resize(camera, size.x, size.y);
        plat_camera_snap(camera, lab.play->hero);
    }
    return display_draw(shown, SHOW_WRAPBG, &camera->view);
}

desktop_app lab_start(void)
{
    session_restart(&lab);
    renew_display(); /* The playground may have had the backdrop in the meantime. */
    return (desktop_app){.step = step, .draw = draw};
}

/* Keeps a string for the page to read, in place of the last. */
static const char *reply_with(char *text)
{
    free(reply);
    reply = text;
    return text ? text : "";
}

const char *lab_text(void)
{
    const plat_rect *hero = &lab.level->hero;
    bool moved = hero->x != lab.saved_start.x || hero->y != lab.saved_start.y;
    plat_bytes text;
    plat_level_write(lab.level, &(plat_write_options){.to = "text", .start_moved = moved}, &text,
                     NULL);
    return reply_with(text.data);
}

/* A field's whole range is far more than is playable, so a slider ends at four times its value in
 * the preset. A field that is off there takes a value that is usual for its unit. */
static int slider_end(const plat_feel_field *field, int in_preset)
{
    int tile = lab.level->map.tile_height;
    const int usual[] = {[PLAT_UNIT_NONE] = field->max / 128 + 1,
                         [PLAT_UNIT_PIXELS] = tile / 4 + 1,
                         [PLAT_UNIT_FRAMES] = 8,
                         [PLAT_UNIT_SPEED] = tile * PLAT_SPEED(0.1875),
                         [PLAT_UNIT_ACCEL] = tile * PLAT_SPEED(0.015625),
                         [PLAT_UNIT_SHARE_A_FRAME] = 16};
    int end = 4 * (in_preset ? in_preset : usual[field->unit]);
    return end < field->max ? end : field->max;
}

static void describe_fields(FILE *out)
{
    static const char *const kinds[] = {
        [PLAT_FIELD_FIXED] = "fixed", [PLAT_FIELD_COUNT] = "count", [PLAT_FIELD_FLAG] = "flag"};
    plat_feel preset;
    plat_feel_preset(&preset, lab.level->feel_name, lab.level->map.tile_height);
    for (size_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        const plat_feel_field *field = &plat_feel_fields[i];
        int in_preset = plat_feel_get(&preset, field);
        fprintf(out,
                "%s{\"name\": \"%s\", \"kind\": \"%s\", \"value\": %d, \"inPreset\": %d, "
                "\"sliderEnd\": %d, \"max\": %d}",
                i ? "," : "", field->name, kinds[field->kind],
                plat_feel_get(&lab.level->feel, field), in_preset, slider_end(field, in_preset),
                field->max);
    }
}

const char *lab_describe(void)
{
    const plat_level *level = lab.level;
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "{\"preset\": \"%s\", \"tile\": %d, \"presets\": [", level->feel_name,
            level->map.tile_height);
    for (size_t i = 0; plat_feel_preset_name(i); i++)
        fprintf(out, "%s\"%s\"", i ? "," : "", plat_feel_preset_name(i));
    fputs("], \"fields\": [", out);
    describe_fields(out);
    fputs("], \"cellChars\": [", out);
    for (size_t id = 0; id < level->map.type_count; id++)
        fprintf(out, "%s%d", id ? "," : "", plat_level_cell_char(level, (plat_tile)id));
    fputs("]}", out);
    fclose(out);
    return reply_with(text);
}

void lab_show_brush(int brush)
{
    plat_pixel pixels[16 * 16] = {0};
    const plat_picture icon = {pixels, {0, 0, 16, 16}};
    bool has_top = brush == PLAT_TILE_EXIT || brush == PLAT_TILE_WATER; /* A flag, or waves. */
    if (brush == BRUSH_START)
        display_hero(&icon, &icon.area, HERO_STAND, 0);
    else
        canvas_stretch(&icon, &icon.area,
                       display_look(shown, terrain_plain_look((plat_tile)brush) + has_top));
    page_show(pixels, icon.area.width, icon.area.height);
}

void lab_paint(int brush, int x, int y, bool begins)
{
    const plat_rect *view = &lab.play->camera.view;
    plat_rect cell;
    plat_map_cells_under(&lab.play->map, &(plat_rect){view->x + x, view->y + y, 1, 1}, &cell);
    if (begins) {
        editor_free(&painter); /* The page has its own undo, which covers the sliders too. */
        editor_init(&painter, &lab);
    }
    editor_move(&painter, (plat_point){cell.x, cell.y});
    if (begins)
        editor_press(&painter, brush, false);
    if (brush == BRUSH_START)
        session_restart(&lab);
    session_free_hero(&lab);
}

const char *lab_solve(void)
{
    plat_solution solution;
    plat_level_error error;
    if (!plat_level_solve(lab.level, NULL, &solution, &error)) {
        page_say(error.text);
        return "";
    }
    char *keys = NULL;
    if (solution.result == PLAT_ROUTE_FOUND) {
        session_say(&lab, "A route of %zu frames.", solution.keys.count);
        keys = plat_keys_script(&solution.keys);
    } else {
        session_say_no_route(&lab, &solution);
    }
    page_say(lab.notice);
    plat_solution_free(&solution);
    return reply_with(keys);
}
