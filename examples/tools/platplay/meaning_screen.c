#include "meaning_screen.h"

#include "canvas.h"
#include "overlay.h"
#include "shortcut.h"

#include <stdlib.h>
#include <string.h>

enum { PANEL = 0x202838, BAR = 0x181420, BUTTON = 0x485070, HOVER = 0x606A90 };
enum { TEXT = 0xFFFFFF, QUIET = 0x98A0B8, DOUBT = 0xFF9858, SAVED = 0x80E0A0 };
enum { ROW = 13, GAP = 3, LIST_WIDTH = 186, MESSAGE_ROWS = 3, BUTTON_ROWS = 4 };

static const char automatic[] = "automatic";

/* The screen from the top: a title, the list with the map beside it, a message and the buttons. */
static int buttons_top(const meaning_screen *screen)
{
    return screen->canvas.height - BUTTON_ROWS * (ROW + GAP);
}

static int message_top(const meaning_screen *screen)
{
    return buttons_top(screen) - MESSAGE_ROWS * (CANVAS_LINE_HEIGHT + 2) - 2 * GAP;
}

static size_t rows_shown(const meaning_screen *screen)
{
    return (size_t)(message_top(screen) - ROW) / ROW;
}

plat_rect meaning_screen_row(const meaning_screen *screen, size_t index)
{
    return (plat_rect){0, (1 + (plat_coord)index - (plat_coord)screen->first_row) * ROW, LIST_WIDTH,
                       ROW};
}

static int width_of(const char *text)
{
    return (int)strlen(text) * CANVAS_CHAR_WIDTH;
}

/* They flow like words, and the one for null comes last. */
plat_rect meaning_screen_button(const meaning_screen *screen, const char *meaning)
{
    plat_rect box = {0, buttons_top(screen), 0, ROW};
    for (const char *const *name = plat_meaning_names;; name++) {
        box.x += box.width + GAP;
        box.width = width_of(*name ? *name : automatic) + 2 * GAP + 1;
        if (box.x + box.width > screen->canvas.width) {
            box.x = GAP;
            box.y += ROW + GAP;
        }
        if (!*name || (meaning && strcmp(*name, meaning) == 0))
            return box;
    }
}

static bool is_pointed_at(const meaning_screen *screen, plat_rect box)
{
    return plat_rect_overlaps(&box, &(plat_rect){screen->mouse.x, screen->mouse.y, 1, 1});
}

static void scroll_to(meaning_screen *screen, long row)
{
    long last = (long)screen->list.count - (long)rows_shown(screen);
    screen->first_row = (size_t)SDL_max(0, SDL_min(row, last));
}

static void show_chosen(meaning_screen *screen)
{
    long chosen = (long)screen->list.chosen, first = (long)screen->first_row;
    scroll_to(screen, SDL_clamp(first, chosen + 1 - (long)rows_shown(screen), chosen));
    if (screen->list.count)
        meaning_map_find(&screen->map, &screen->list);
    screen->tells = false;
}

static void choose(meaning_screen *screen, size_t index)
{
    meanings_choose(&screen->list, index);
    show_chosen(screen);
}

static void set(meaning_screen *screen, const char *meaning)
{
    meanings_set(&screen->list, meaning);
    screen->tells = true;
}

static void press(meaning_screen *screen)
{
    screen->holds_map = is_pointed_at(screen, screen->map.place);
    screen->has_dragged = false;
    screen->held = meaning_map_pixel(&screen->map, screen->mouse);
    for (size_t i = screen->first_row; i < screen->first_row + rows_shown(screen); i++) {
        if (is_pointed_at(screen, meaning_screen_row(screen, i))) {
            choose(screen, i);
            return;
        }
    }
    const char *const *name = plat_meaning_names;
    do {
        if (is_pointed_at(screen, meaning_screen_button(screen, *name)))
            set(screen, *name);
    } while (*name++);
}

/* A hand that slips a little during a click has not dragged. */
static void drag(meaning_screen *screen)
{
    meaning_map *map = &screen->map;
    plat_point now = meaning_map_pixel(map, screen->mouse);
    plat_coord dx = screen->held.x - now.x, dy = screen->held.y - now.y;
    screen->has_dragged |= (abs(dx) + abs(dy)) * map->place.width > GAP * map->view.width;
    if (screen->has_dragged)
        meaning_map_pan(map, screen->list.session->level, dx, dy);
}

static void release(meaning_screen *screen)
{
    if (screen->holds_map && !screen->has_dragged) {
        meanings_choose_at(&screen->list, screen->held);
        show_chosen(screen);
    }
    screen->holds_map = false;
}

static void take_key(meaning_screen *screen, SDL_Keycode key)
{
    meanings *list = &screen->list;
    if (key == SDLK_UP || key == SDLK_DOWN) {
        choose(screen, key == SDLK_UP ? list->chosen - 1 : list->chosen + 1);
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT) {
        plat_coord step = screen->map.view.width / 8;
        meaning_map_pan(&screen->map, list->session->level, key == SDLK_LEFT ? -step : step, 0);
    } else if (key == SDLK_SPACE) {
        meanings_choose_next_doubt(list);
        show_chosen(screen);
    }
}

static void catch_up(meaning_screen *screen)
{
    if (meanings_update(&screen->list))
        screen->map.fresh = false;
}

void meaning_screen_event(meaning_screen *screen, const SDL_Event *event)
{
    if (!screen->canvas.width)
        return;
    catch_up(screen);
    if (event->type == SDL_MOUSEMOTION) {
        screen->mouse = (plat_point){event->motion.x, event->motion.y};
        if (!screen->holds_map)
            return;
        drag(screen);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        screen->mouse = (plat_point){event->button.x, event->button.y};
        press(screen);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        release(screen);
    } else if (event->type == SDL_MOUSEWHEEL && screen->mouse.x < LIST_WIDTH) {
        scroll_to(screen, (long)screen->first_row - 3L * event->wheel.y);
    } else if (event->type == SDL_MOUSEWHEEL) {
        meaning_map_zoom(&screen->map, screen->list.session->level, event->wheel.y);
    } else {
        take_key(screen, shortcut_key(event));
    }
    screen->map.fresh = false;
}

static void write_at(const plat_picture *canvas, int x, int y, const char *text, uint32_t colour)
{
    canvas_text(canvas, x, y + GAP, 1, text, canvas_colour(colour, 255));
}

/* A name that is too long loses its start, which is its groups. The font has only ASCII, so it
 * shows each other character as one `?`. */
static void write_name(const plat_picture *canvas, int x, int y, int room, const char *name,
                       uint32_t colour)
{
    char shown[256];
    size_t length = 0, most = (size_t)room / CANVAS_CHAR_WIDTH;
    for (; *name && length + 1 < sizeof shown; name++)
        if (((unsigned char)*name & 0xC0) != 0x80)
            shown[length++] = *name;
    shown[length] = '\0';
    char *start = length > most ? memset(shown + length - most, '.', 2) : shown;
    write_at(canvas, x, y, start, colour);
}

static void draw_row(const meaning_screen *screen, const plat_picture *canvas, size_t index)
{
    const plat_level_meaning *item = &screen->list.items[index];
    plat_rect box = meaning_screen_row(screen, index);
    if (index == screen->list.chosen || is_pointed_at(screen, box))
        plat_picture_fill(canvas, &box, canvas_colour(BUTTON, 160));
    if (index == screen->list.chosen)
        canvas_outline(canvas, &box, 1, canvas_colour(CHOSEN_COLOUR, 255));
    uint32_t colour = strcmp(item->meaning, "none") == 0 ? QUIET : TEXT;
    colour = item->doubtful ? DOUBT : colour;
    int left = GAP + CANVAS_CHAR_WIDTH * (item->kind == PLAT_MEANING_OF_LAYER ? 1 : 3) + 2;
    int right = LIST_WIDTH - 2 * GAP - width_of(item->meaning);
    write_at(canvas, GAP, box.y, item->doubtful ? "?" : "", DOUBT);
    write_name(canvas, left, box.y, right - left - GAP, item->name, colour);
    write_at(canvas, right, box.y, item->meaning,
             item->source == PLAT_SOURCE_FILE ? SAVED : colour);
}

static void draw_list(const meaning_screen *screen, const plat_picture *canvas)
{
    size_t count = screen->list.count, shown = rows_shown(screen);
    for (size_t i = screen->first_row; i < count && i < screen->first_row + shown; i++)
        draw_row(screen, canvas, i);
    if (count > shown) {
        const plat_rect thumb = {LIST_WIDTH - GAP,
                                 ROW + (plat_coord)(screen->first_row * shown * ROW / count), 2,
                                 (plat_coord)(shown * shown * ROW / count) + 2};
        plat_picture_fill(canvas, &thumb, canvas_colour(QUIET, 255));
    }
}

static void draw_title(const meaning_screen *screen, const plat_picture *canvas)
{
    const char *leave = "F3 plays";
    const meanings *list = &screen->list;
    char state[64] = "Nothing is in doubt";
    if (!list->has_ground)
        snprintf(state, sizeof state, "Nothing is solid: choose the ground");
    else if (list->doubts)
        snprintf(state, sizeof state, "%zu in doubt; Space finds the next", list->doubts);
    write_at(canvas, GAP, 0, "What collides", TEXT);
    write_at(canvas, LIST_WIDTH, 0, state, list->doubts || !list->has_ground ? DOUBT : QUIET);
    write_at(canvas, canvas->area.width - GAP - width_of(leave), 0, leave, QUIET);
}

static void draw_message(const meaning_screen *screen, const plat_picture *canvas)
{
    const session *s = screen->list.session;
    char doubt[400];
    meanings_doubt(&screen->list, doubt, sizeof doubt);
    const char *text = "Click a row or a thing in the level, and then what it should be. Drag the "
                       "level to look around, and turn the wheel to zoom.";
    text = *doubt ? doubt : text;
    /* A picture of the rows above the buttons keeps a long message off them. */
    const plat_picture above = {canvas->pixels,
                                {0, 0, canvas->area.width, buttons_top(screen) - GAP}};
    overlay_text(&above, message_top(screen) + GAP, 1,
                 screen->tells || s->broken ? s->notice : text);
}

static void draw_button(const meaning_screen *screen, const plat_picture *canvas, const char *name)
{
    const plat_level_meaning *item = &screen->list.items[screen->list.chosen];
    plat_rect box = meaning_screen_button(screen, name);
    bool is_current = name && strcmp(name, item->meaning) == 0;
    uint32_t face = is_pointed_at(screen, box) ? HOVER : BUTTON;
    plat_picture_fill(canvas, &box, canvas_colour(is_current ? CHOSEN_COLOUR : face, 255));
    uint32_t colour = name || item->source == PLAT_SOURCE_FILE ? TEXT : QUIET;
    write_at(canvas, box.x + GAP + 1, box.y, name ? name : automatic, is_current ? BAR : colour);
}

void meaning_screen_draw(meaning_screen *screen, const plat_picture *canvas)
{
    catch_up(screen);
    bool is_first = !screen->canvas.width;
    screen->canvas = canvas->area;
    const plat_rect place = {LIST_WIDTH, ROW, canvas->area.width - LIST_WIDTH,
                             message_top(screen) - ROW};
    if (!screen->map.fresh || memcmp(&place, &screen->map.place, sizeof place) != 0)
        meaning_map_place(&screen->map, screen->list.session->level, &place);
    if (is_first)
        show_chosen(screen);
    scroll_to(screen, (long)screen->first_row);

    plat_picture_fill(canvas, &canvas->area, canvas_colour(BAR, 255));
    plat_picture_fill(canvas, &(plat_rect){0, ROW, LIST_WIDTH, place.height},
                      canvas_colour(PANEL, 255));
    draw_title(screen, canvas);
    draw_list(screen, canvas);
    meaning_map_draw(&screen->map, &screen->list, canvas);
    draw_message(screen, canvas);
    for (const char *const *name = plat_meaning_names; screen->list.count; name++) {
        draw_button(screen, canvas, *name);
        if (!*name)
            break;
    }
}

void meaning_screen_free(meaning_screen *screen)
{
    free(screen->map.picture.pixels);
}
