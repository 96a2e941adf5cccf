#include "folder.h"

static editor e;

static void start(void)
{
    folder_enter();
    open_level("a.txt", "....\n....\nP...\n####\n");
    editor_init(&e, &s);
}

static void finish(void)
{
    editor_free(&e);
    folder_leave();
}

TestSuite(editor, .init = start, .fini = finish);

static void drag(char brush, bool box, plat_point from, plat_point by, plat_point to)
{
    editor_choose(&e, brush);
    editor_move(&e, from);
    editor_press(&e, e.brush, box);
    editor_move(&e, by);
    editor_move(&e, to);
    editor_release(&e);
}

static void expect_level(const char *text)
{
    cr_assert(session_save(&s, AS_TEXT), "%s", s.notice);
    expect_file("a.txt", text);
}

Test(editor, a_quick_stroke_has_no_gaps_and_may_leave_the_map)
{
    drag('=', false, (plat_point){-2, 0}, (plat_point){3, 0}, (plat_point){3, 2});
    expect_level("====\n...=\nP..=\n####\n");
}

Test(editor, a_box_shrinks_back_with_the_mouse)
{
    drag('~', true, (plat_point){3, 2}, (plat_point){0, 0}, (plat_point){2, 1});
    expect_level("....\n..~~\nP.~~\n####\n");
}

Test(editor, undo_and_redo_go_a_stroke_at_a_time_and_across_saves)
{
    drag('H', false, (plat_point){1, 0}, (plat_point){1, 1}, (plat_point){1, 3});
    drag('P', false, (plat_point){2, 0}, (plat_point){3, 0}, (plat_point){3, 2});
    expect_level(".H..\n.H..\n.H.P\n#H##\n");
    cr_assert(editor_undo(&e));
    expect_level(".H..\n.H..\nPH..\n#H##\n");
    cr_assert(editor_undo(&e));
    cr_assert_not(editor_undo(&e));
    expect_level("....\n....\nP...\n####\n");
    cr_assert(editor_redo(&e));
    expect_level(".H..\n.H..\nPH..\n#H##\n");
    drag('E', false, (plat_point){3, 0}, (plat_point){3, 0}, (plat_point){3, 0});
    cr_assert_not(editor_redo(&e));
}

Test(editor, what_is_painted_collides_at_once)
{
    run_frames(5, 0);
    drag('#', false, (plat_point){2, 2}, (plat_point){2, 2}, (plat_point){2, 2});
    run_frames(60, PLAT_BUTTON_RIGHT);
    cr_assert_eq(s.play->hero->box.x, 16 - 6);
}

static void dab(char brush, plat_coord column, plat_coord row)
{
    plat_point cell = {column, row};
    drag(brush, false, cell, cell, cell);
}

static void reload(const char *text)
{
    write_file("a.txt", text);
    cr_assert(session_refresh(&s), "%s", s.notice);
}

Test(editor, edits_history_and_brush_keep_their_meanings_when_the_ids_change)
{
    reload("cell: o game0\n....\no...\nP...\n####\n");
    dab('#', 0, 1);
    dab('o', 3, 0);
    reload("cell: k game1\ncell: o game0\n....\no...\nP...\n####\n");
    cr_expect_eq(editor_brush_char(&e, e.brush), 'o');
    expect_level("cell: k game1\ncell: o game0\n...o\n#...\nP...\n####\n");
    cr_assert(editor_undo(&e) && editor_undo(&e));
    reload("cell: c game0\ncell: k game1\n...c\n#...\nP...\n####\n");
    expect_level("cell: c game0\ncell: k game1\n....\nc...\nP...\n####\n");
}

Test(editor, edits_and_history_follow_the_cells_when_rows_are_added_above)
{
    dab('E', 3, 2);
    dab('P', 1, 2);
    reload(".....\n.....\n.....\nP....\n#####\n");
    expect_level(".....\n.....\n.....\n.P.E.\n#####\n");
    cr_assert(editor_undo(&e) && editor_undo(&e));
    expect_level(".....\n.....\n.....\nP....\n#####\n");
}
