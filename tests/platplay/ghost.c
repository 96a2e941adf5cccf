#include "folder.h"

#include "canvas.h"
#include "ghost.h"

#include <stdlib.h>
#include <string.h>

SUITE_IN_FOLDER(ghost);

Test(ghost, answers_for_the_level_as_edited_until_the_next_edit)
{
    ghost g = {0};
    open_level("a.txt", "feel: calc\nedges: solid solid solid solid\n"
                        "......\nP....E\n##.###\n##.###\n######\n");
    ghost_solve(&g, &s, 60);
    cr_assert(ghost_is_shown(&g, &s));
    cr_assert_not_null(strstr(s.notice, "1 proven, 0 likely"), "%s", s.notice);

    plat_picture canvas = {0};
    const plat_rect view = {0, 0, 48, 40};
    canvas_resize(&canvas, &view);
    plat_picture_fill(&canvas, &view, canvas_colour(0, 255));
    ghost_draw(&g, &s, &canvas, &view, 0);
    plat_pixel hero = canvas.pixels[10 * 48 + 4], trap = canvas.pixels[28 * 48 + 20];
    plat_pixel rock = canvas.pixels[36 * 48 + 4];
    cr_expect(hero.red > 128 && trap.blue > trap.green && !rock.green);
    free(canvas.pixels);

    session_set_cell(&s, 4, 0, PLAT_TILE_SOLID);
    session_set_cell(&s, 4, 1, PLAT_TILE_SOLID);
    cr_assert_not(ghost_is_shown(&g, &s));
    ghost_solve(&g, &s, 60);
    cr_assert_str_eq(s.notice, "There is no route.");
    ghost_free(&g);
}
