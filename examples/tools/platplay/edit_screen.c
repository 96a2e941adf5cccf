#include "edit_screen.h"

#include "canvas.h"
#include "overlay.h"
#include "shortcut.h"
#include "terrain.h"

enum { SWATCH = 12, MOST_PALETTE_ROWS = 4, CHOSEN = 0xFFE040 };

static void follow_mouse(edit_screen *screen)
{
    if (!screen->canvas.width)
        return;
    const plat_rect *view = &screen->view;
    plat_rect pixel = {view->x + screen->mouse.x * view->width / screen->canvas.width,
                       view->y + screen->mouse.y * view->height / screen->canvas.height, 1, 1};
    plat_rect cell;
    plat_map_cells_under(&screen->editor.session->play->map, &pixel, &cell);
    editor_move(&screen->editor, (plat_point){cell.x, cell.y});
}

static void choose_nth(editor *e, int n)
{
    if (n >= 0 && n < editor_brush_count(e))
        e->brush = BRUSH_START + n;
}

static void press(edit_screen *screen, Uint8 button)
{
    editor *e = &screen->editor;
    if (screen->swatch && screen->mouse.y >= screen->palette_top) {
        int row = (screen->mouse.y - screen->palette_top) / screen->swatch;
        choose_nth(e, screen->first_swatch + row * screen->swatches_across +
                          screen->mouse.x / screen->swatch);
    } else if (button == SDL_BUTTON_MIDDLE) {
        choose_nth(e, plat_map_get(&e->session->play->map, e->cursor.x, e->cursor.y) - BRUSH_START);
    } else {
        editor_press(e, button == SDL_BUTTON_LEFT ? e->brush : PLAT_TILE_AIR, screen->shift);
    }
}

static void command(editor *e, SDL_Keycode key, bool shift)
{
    if (key == SDLK_y || (key == SDLK_z && shift)) {
        if (!editor_redo(e))
            session_say(e->session, "Nothing to redo.");
    } else if (key == SDLK_z && !editor_undo(e)) {
        session_say(e->session, "Nothing to undo.");
    }
}

void edit_screen_event(edit_screen *screen, const SDL_Event *event)
{
    editor *e = &screen->editor;
    switch (event->type) {
    case SDL_MOUSEMOTION:
        screen->mouse = (plat_point){event->motion.x, event->motion.y};
        follow_mouse(screen);
        break;
    case SDL_MOUSEBUTTONDOWN:
        screen->mouse = (plat_point){event->button.x, event->button.y};
        follow_mouse(screen);
        press(screen, event->button.button);
        break;
    case SDL_MOUSEBUTTONUP:
        editor_release(e);
        break;
    case SDL_MOUSEWHEEL:
        choose_nth(e, e->brush - BRUSH_START - event->wheel.y);
        break;
    case SDL_TEXTINPUT:
        editor_choose(e, event->text.text[0]);
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        screen->shift = event->key.keysym.mod & KMOD_SHIFT;
        if (event->type == SDL_KEYDOWN && event->key.keysym.mod & KMOD_CTRL)
            command(e, shortcut_key(event), screen->shift);
        break;
    default:
        break;
    }
}

/* Half the view may hang over an edge, so that no cell stays hidden under the palette. */
static plat_coord pan(plat_coord at, int way, plat_coord view_size, plat_coord map_size)
{
    at += way * (view_size / 64 + 1);
    return SDL_clamp(at, -view_size / 2 - SDL_max(view_size - map_size, 0),
                     map_size - view_size / 2);
}

void edit_screen_pan(edit_screen *screen)
{
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    int dx = down[SDL_SCANCODE_RIGHT] - down[SDL_SCANCODE_LEFT];
    int dy = down[SDL_SCANCODE_DOWN] - down[SDL_SCANCODE_UP];
    if (!dx && !dy)
        return;
    const plat_map *map = &screen->editor.session->play->map;
    plat_rect *view = &screen->view;
    view->x = pan(view->x, dx, view->width, map->width);
    view->y = pan(view->y, dy, view->height, map->height);
    follow_mouse(screen);
}

static void draw_marks(const edit_screen *screen, const plat_picture *canvas)
{
    const session *s = screen->editor.session;
    int scale = overlay_scale(canvas), width = s->play->map.tile_width;
    int height = s->play->map.tile_height;
    plat_rect start = overlay_place(canvas, &screen->view, &s->level->hero);
    canvas_outline(canvas, &start, scale, canvas_colour(0xFFFFFF, 200));
    canvas_text(canvas, start.x + (start.width - 5 * scale) / 2,
                start.y - CANVAS_LINE_HEIGHT * scale, scale, "P", canvas_colour(0xFFFFFF, 255));
    plat_point cell = screen->editor.cursor;
    plat_rect cursor = overlay_place(canvas, &screen->view,
                                     &(plat_rect){cell.x * width, cell.y * height, width, height});
    canvas_outline(canvas, &cursor, scale, canvas_colour(CHOSEN, 255));
}

/* An exit is known by its flag, not its pole. */
static plat_tile swatch_look(const edit_screen *screen, int brush)
{
    bool is_exit = screen->editor.session->play->map.types[brush].traits & PLAT_TRAIT_EXIT;
    return (plat_tile)(terrain_plain_look((plat_tile)brush) + is_exit);
}

static void draw_palette(edit_screen *screen, const plat_picture *canvas, display *d)
{
    int scale = overlay_scale(canvas), side = SWATCH * scale;
    int count = editor_brush_count(&screen->editor), across = canvas->area.width / side;
    /* Of very many brushes, it shows the page that has the chosen one. */
    int page = SDL_min(count, MOST_PALETTE_ROWS * across);
    int top = canvas->area.height - (page + across - 1) / across * side;
    screen->first_swatch = (screen->editor.brush - BRUSH_START) / page * page;
    screen->palette_top = top;
    screen->swatch = side;
    screen->swatches_across = across;
    plat_picture_fill(canvas, &(plat_rect){0, top, canvas->area.width, canvas->area.height - top},
                      canvas_colour(0x485070, 255));
    for (int i = 0; i < SDL_min(page, count - screen->first_swatch); i++) {
        int brush = BRUSH_START + screen->first_swatch + i;
        plat_rect box = {i % across * side, top + i / across * side, side, side};
        plat_rect inner = {box.x + 2 * scale, box.y + 2 * scale, 8 * scale, 8 * scale};
        if (brush == BRUSH_START)
            display_hero(canvas, &inner, HERO_STAND, 0);
        else
            canvas_stretch(canvas, &inner, display_look(d, swatch_look(screen, brush)));
        if (brush == screen->editor.brush)
            canvas_outline(canvas, &box, scale, canvas_colour(CHOSEN, 255));
    }
}

void edit_screen_draw(edit_screen *screen, const plat_picture *canvas, display *d)
{
    editor *e = &screen->editor;
    screen->canvas = canvas->area;
    draw_marks(screen, canvas);
    draw_palette(screen, canvas, d);
    char line[100], name[16] = {editor_brush_char(e, e->brush)};
    if (!*name)
        snprintf(name, sizeof name, "%d", e->brush);
    snprintf(line, sizeof line, "Brush %s at %ld,%ld  %s", name, (long)e->cursor.x,
             (long)e->cursor.y, session_is_unsaved(e->session) ? "Ctrl+S saves" : "Tab plays");
    overlay_text(canvas, 0, overlay_scale(canvas), line);
}
