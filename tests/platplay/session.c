#include "folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ROOM "; A room.\nfeel: plain\n......\nP.....\n######\n"
#define TILED                                                                                 \
    "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"        \
    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' tilecount='1' columns='1'/>" \
    "<layer name='ground' width='2' height='2'><data encoding='csv'>0,0,1,1</data></layer></map>"

SUITE_IN_FOLDER(session);

Test(session, a_reload_keeps_the_hero_in_place_and_takes_the_new_feel)
{
    open_level("a.txt", ROOM);
    run_frames(10, PLAT_BUTTON_RIGHT);
    cr_assert_not(session_refresh(&s));
    write_file("a.txt", "walk_speed: 2\nbody: 6 12\n" ROOM);
    cr_assert_not(session_watch(&s));
    cr_assert(session_watch(&s));
    cr_assert(s.play->hero->box.x == 10 && s.play->hero->box.y == 16 - 12);
    run_frames(5, PLAT_BUTTON_RIGHT);
    cr_assert_eq(s.play->hero->box.x, 20);
}

Test(session, a_reload_with_another_preset_turns_the_hero_the_right_way_up)
{
    open_level("a.txt", "P\n#\n");
    s.play->hero->gravity_direction = PLAT_GRAVITY_UP;
    write_file("a.txt", "feel: plain\nP\n#\n");
    cr_assert(session_refresh(&s));
    cr_assert_eq(s.play->hero->gravity_direction, PLAT_GRAVITY_DOWN);
}

Test(session, a_reload_leaves_the_camera_where_it_was)
{
    open_level("a.txt", "view: 32 16\n" ROOM);
    run_frames(30, PLAT_BUTTON_RIGHT);
    plat_coord x = s.play->camera.view.x;
    write_file("a.txt", "view: 32 16\n" ROOM);
    cr_assert(session_refresh(&s));
    cr_assert_eq(s.play->camera.view.x, x);
}

Test(session, a_reload_frees_a_hero_that_it_buries)
{
    open_level("a.txt", ROOM);
    run_frames(17, PLAT_BUTTON_RIGHT);
    write_file("a.txt", "......\nP.#...\n######\n");
    cr_assert(session_refresh(&s));
    cr_assert_not(plat_map_solid_in(&s.play->map, &s.play->hero->box));
}

Test(session, a_faulty_file_leaves_the_level_playing_and_is_not_saved_over)
{
    open_level("a.txt", ROOM);
    session_set_cell(&s, 5, 1, PLAT_TILE_EXIT);
    write_file("a.txt", "; New.\ngravty: 1\n#\n");
    cr_assert_not(session_refresh(&s));
    cr_assert_not_null(strstr(s.notice, "a.txt:2:"));
    cr_assert(session_save(&s, AS_TEXT));
    expect_file("a.txt", "; New.\ngravty: 1\n#\n");
    expect_file("a-2.txt", "; A room.\nfeel: plain\n......\nP....E\n######\n");
}

Test(session, saving_keeps_comments_and_what_another_editor_changed)
{
    open_level("a.txt", ROOM);
    session_set_cell(&s, 5, 1, PLAT_TILE_EXIT);
    write_file("a.txt", "; Renamed.\n=.....\nP.....\n######\n");
    cr_assert(session_save(&s, AS_TEXT));
    expect_file("a.txt", "; Renamed.\n=.....\nP....E\n######\n");
    cr_assert_not(session_is_unsaved(&s));
}

Test(session, edits_that_a_reload_has_no_room_for_are_rescued)
{
    open_level("a.txt", ROOM);
    session_set_cell(&s, 5, 1, PLAT_TILE_EXIT);
    write_file("a.txt", "P.\n##\n");
    cr_assert(session_refresh(&s));
    expect_file("a-unsaved.txt", "; A room.\nfeel: plain\n......\nP....E\n######\n");
}

Test(session, only_unsaved_edits_are_rescued_and_over_no_other_file)
{
    open_level("a.txt", "P.\n##\n");
    session_rescue(&s);
    cr_assert_neq(access("a-unsaved.txt", F_OK), 0);
    write_file("a-unsaved.txt", "older");
    session_set_cell(&s, 1, 0, PLAT_TILE_LADDER);
    session_rescue(&s);
    expect_file("a-unsaved.txt", "older");
    expect_file("a-unsaved-2.txt", "PH\n##\n");
}

Test(session, a_tiled_map_is_saved_beside_itself_and_never_over_a_changed_copy)
{
    open_level("a.tmx", TILED);
    session_set_cell(&s, 1, 0, PLAT_TILE_LADDER);
    cr_assert(session_save(&s, AS_TEXT) && session_save(&s, AS_TEXT));
    expect_file("a.tmx", TILED);
    cr_assert(access("a.txt", F_OK) == 0 && access("a-2.txt", F_OK) != 0);
    cr_assert_not(session_is_unsaved(&s));
    write_file("a.txt", "; Mine now.\n");
    cr_assert(session_save(&s, AS_TEXT));
    expect_file("a.txt", "; Mine now.\n");
    cr_assert_eq(access("a-2.txt", F_OK), 0);
}

Test(session, a_hex_string_is_the_nibble_codec_and_refuses_a_high_id)
{
    open_level("a.txt", ROOM);
    cr_assert(session_save(&s, AS_HEX));
    expect_file("a.hex", "0B15\n"); /* Twelve of id 0, then six of id 1. */
    session_set_cell(&s, 0, 0, PLAT_TILE_CONVEYOR_RIGHT);
    cr_assert_not(session_save(&s, AS_HEX));
    expect_file("a.hex", "0B15\n");
}

Test(session, a_new_level_has_a_floor_and_replaces_nothing)
{
    plat_level_error error;
    cr_assert(session_create("a.txt", 3, 3, &error));
    cr_assert_not(session_create("a.txt", 2, 2, &error));
    cr_assert_not(session_create("a.tmx", 2, 2, &error));
    expect_file("a.txt", "...\nP..\n###\n");
}

Test(session, a_hazard_or_a_fall_restarts_but_a_jump_over_the_top_does_not)
{
    open_level("a.txt", "feel: plain\n..P.^\n..###\n");
    for (int frame = 0; frame < 60; frame++) {
        run_frames(1, PLAT_BUTTON_JUMP);
        cr_assert_eq(s.dying, 0);
    }
    for (int way = PLAT_BUTTON_LEFT; way <= PLAT_BUTTON_RIGHT; way++) {
        for (int frame = 0; frame < 100 && !s.dying; frame++)
            run_frames(1, (plat_buttons)way);
        cr_assert_neq(s.play->hero->box.x, 16);
        run_frames(s.dying, 0);
        cr_assert_eq(s.play->hero->box.x, 16);
    }
}

Test(session, edits_whose_place_or_meaning_is_in_doubt_after_a_reload_are_rescued_too)
{
    open_level("a.txt", "cell: o game0\n==\nP.\n##\n");
    session_set_cell(&s, 1, 1, 18);
    write_file("a.txt", "cell: k game1\n==\nP.\n##\n");
    cr_assert(session_refresh(&s));
    expect_file("a-unsaved.txt", "cell: o game0\n==\nPo\n##\n");
    cr_assert_not(session_is_edited(&s));

    session_set_cell(&s, 1, 1, PLAT_TILE_EXIT);
    write_file("a.txt", "==\n~~\nP.\n##\n");
    cr_assert(session_refresh(&s));
    expect_file("a-unsaved-2.txt", "cell: k game1\n==\nPE\n##\n");
}

Test(session, a_cell_from_an_option_is_saved_with_its_key_and_the_other_options_are_not)
{
    static const char *const settings[] = {"cell=o game0", "feel=dsi"};
    write_file("a.txt", "P.\n##\n");
    cr_assert(session_open(&s, "a.txt",
                           &(plat_level_options){.settings = settings, .setting_count = 2}, NULL));
    cr_assert(session_save(&s, AS_TEXT));
    expect_file("a.txt", "P.\n##\n");
    session_set_cell(&s, 1, 0, 18);
    cr_assert(session_save(&s, AS_TEXT) && !s.broken && session_save(&s, AS_TEXT));
    expect_file("a.txt", "cell: o game0\nPo\n##\n");
}

Test(session, edits_outlast_the_levels_folder)
{
    cr_assert_eq(mkdir("gone", 0700), 0);
    open_level("gone/a.txt", "P.\n##\n");
    session_set_cell(&s, 1, 0, PLAT_TILE_LADDER);
    cr_assert(unlink("gone/a.txt") == 0 && rmdir("gone") == 0);
    cr_assert(setenv("TMPDIR", ".", 1) == 0 && freopen("printed", "w", stdout));
    cr_assert_not(session_rescue(&s));
    fflush(stdout);
    expect_file("printed", "PH\n##\n");
    expect_file("a-unsaved.txt", "PH\n##\n");
}
