/* The screen that sets what collides, driven by clicks. */
#include "folder.h"

#include "canvas.h"
#include "meaning_screen.h"

#include <SDL.h>

#include <stdlib.h>
#include <unistd.h>

#define MAP(layers)                                                                    \
    "<map orientation='orthogonal' width='4' height='3' tilewidth='8' tileheight='8'>" \
    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='2' "       \
    "columns='2'/>" layers "</map>"
#define LAYER(name, cells) "<layer name='" name "'><data encoding='csv'>" cells "</data></layer>"
#define FLOOR "0,0,0,0,0,0,0,0,1,1,1,1"
#define LEDGE "0,0,0,0,0,0,2,2,0,0,0,0"
#define THINGS                                                                             \
    "<objectgroup name='Things'><object type='Bramble' x='8' y='8' width='8' height='8'/>" \
    "</objectgroup>"

static const char level[] = MAP(LAYER("Ground", FLOOR) LAYER("Platforms", LEDGE) THINGS);

static meaning_screen screen;
static plat_picture canvas;

static void finish(void)
{
    meaning_screen_free(&screen);
    free(canvas.pixels);
    folder_leave();
}

TestSuite(meanings, .init = folder_enter, .fini = finish);

static void show(const char *text, const char *collision)
{
    plat_level_error error;
    const plat_level_options options = {.allow_no_ground = true, .collision = collision};
    write_file("a.tmx", text);
    cr_assert(session_open(&s, "a.tmx", &options, &error), "%s", error.text);
    screen.list.session = &s;
    canvas_resize(&canvas, &(plat_rect){0, 0, MEANING_SCREEN_WIDTH, MEANING_SCREEN_HEIGHT});
    meaning_screen_draw(&screen, &canvas);
}

static void click(plat_rect box)
{
    cr_assert(box.x + box.width <= canvas.area.width && box.y + box.height <= canvas.area.height);
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                  .button = SDL_BUTTON_LEFT,
                                  .x = box.x + box.width / 2,
                                  .y = box.y + box.height / 2}};
    meaning_screen_event(&screen, &event);
    event.type = SDL_MOUSEBUTTONUP;
    meaning_screen_event(&screen, &event);
    meaning_screen_draw(&screen, &canvas);
}

static void click_row(const char *name)
{
    size_t index = 0;
    while (index < screen.list.count && strcmp(screen.list.items[index].name, name) != 0)
        index++;
    cr_assert_lt(index, screen.list.count, "%s is not listed", name);
    click(meaning_screen_row(&screen, index));
}

static void click_meaning(const char *meaning)
{
    click(meaning_screen_button(&screen, meaning));
}

static void click_cell(int column, int row)
{
    const plat_rect *place = &screen.map.place, *view = &screen.map.view;
    click((plat_rect){place->x + (column * 8 + 4 - view->x) * place->width / view->width,
                      place->y + (row * 8 + 4 - view->y) * place->height / view->height, 1, 1});
}

static plat_tile cell(int column, int row)
{
    return plat_map_get(&s.play->map, column, row);
}

Test(meanings, a_click_settles_a_doubt_and_is_saved_beside_the_map)
{
    char doubt[400];
    show(level, NULL);
    cr_assert_str_eq(screen.list.chosen_name, "Platforms");
    meanings_doubt(&screen.list, doubt, sizeof doubt);
    cr_assert(strstr(doubt, "\"Platforms\"") && !strstr(doubt, "--collision"), "%s", doubt);

    write_file(PLAT_COLLISION_FILE, "; Mine.\n");
    click_meaning("one-way");
    cr_expect_eq(cell(3, 1), PLAT_TILE_ONE_WAY);
    cr_expect_not(screen.list.items[screen.list.chosen].doubtful);
    click_row("Bramble");
    click_meaning("hazard");
    cr_expect_eq(cell(1, 1), PLAT_TILE_HAZARD);
    expect_file(PLAT_COLLISION_FILE, "; Mine.\nPlatforms = one-way\nBramble = hazard\n");

    click_meaning(NULL);
    cr_expect_eq(cell(1, 1), PLAT_TILE_AIR);
    expect_file(PLAT_COLLISION_FILE, "; Mine.\nPlatforms = one-way\n");
    expect_file("a.tmx", level);
}

Test(meanings, a_click_in_the_level_chooses_a_class_and_the_next_its_layer)
{
    show(level, NULL);
    click_cell(0, 2);
    cr_expect_str_eq(screen.list.chosen_name, "Ground");
    click_cell(1, 1);
    cr_expect_str_eq(screen.list.chosen_name, "Bramble");
    click_cell(1, 1);
    cr_expect_str_eq(screen.list.chosen_name, "Things");
    cr_expect_neq(access(PLAT_COLLISION_FILE, F_OK), 0);
}

Test(meanings, a_level_with_no_sure_ground_is_given_some)
{
    show(MAP(LAYER("Oak", FLOOR) LAYER("Elm", LEDGE)), NULL);
    cr_assert_not(screen.list.has_ground);
    click_row("Oak");
    click_meaning("solid");
    run_frames(30, 0);
    cr_expect(screen.list.has_ground && s.play->hero->contacts & PLAT_CONTACT_GROUND);
}

Test(meanings, painted_cells_outlast_a_change_and_an_option_is_said_to_outrank_it)
{
    show(level, "Ground,Platforms=none");
    session_set_cell(&s, 3, 0, PLAT_TILE_EXIT);
    click_row("Platforms");
    click_meaning("solid");
    cr_expect(cell(3, 0) == PLAT_TILE_EXIT && cell(3, 1) == PLAT_TILE_AIR);
    cr_expect_not_null(strstr(s.notice, "--collision outranks"));
}

Test(meanings, a_file_of_meanings_that_appears_is_noticed)
{
    show(level, NULL);
    write_file(PLAT_COLLISION_FILE, "Platforms = ladder\n");
    cr_assert(session_refresh(&s));
    cr_expect_eq(cell(3, 1), PLAT_TILE_LADDER);
}
