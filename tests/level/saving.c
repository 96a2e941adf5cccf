#include "level/scratch.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

SCRATCH_SUITE(saving);

static const plat_write_options text = {.to = "text"}, moved = {.to = "text", .start_moved = true};

static void paint(const plat_level *level, int column, int row, plat_tile id)
{
    level->map.cells[row * level->map.columns + column] = id;
}

static const char *refusal(const plat_level *level, const plat_write_options *options,
                           const char *path)
{
    plat_level_error error;
    return plat_level_save(level, options, path, &error) ? "saved" : formatted("%s", error.text);
}

Test(saving, only_the_edited_cells_of_a_text_level_change)
{
    const char *source = "\xEF\xBB\xBF; caf\xC3\xA9\r\nFEEL : dsi ; floaty\r\ncell: o\r\n\r\n"
                         "  o ; a coin\r\n; between\r\nP\r\n#####  \r\n; the end";
    const plat_level *level = open_level("a.txt", source);
    expect_text(written(level, &text), source);
    paint(level, 0, 0, PLAT_TILE_LADDER);
    paint(level, 3, 1, 18);
    paint(level, 4, 2, PLAT_TILE_AIR);
    expect_text(refusal(level, &text, "a.txt"), "saved");
    expect_text(get_file("a.txt").data,
                "\xEF\xBB\xBF; caf\xC3\xA9\r\nFEEL : dsi ; floaty\r\ncell: o\r\n\r\n"
                "H o ; a coin\r\n; between\r\nP..o\r\n####.  \r\n; the end");
}

Test(saving, painting_over_the_start_keeps_it_as_a_key)
{
    const plat_level *level = open_level("a.txt", "; top\n.P\n##\n");
    paint(level, 1, 0, PLAT_TILE_WATER);
    expect_text(written(level, &text), "; top\nstart: 8 0\n.~\n##\n");
}

Test(saving, a_moved_start_is_a_mark_where_it_fits_a_cell_and_else_a_key)
{
    plat_level *level = open_level("a.txt", "P\r\n###\r\n");
    level->hero.x = 16;
    expect_text(written(level, &text), "P\r\n###\r\n");
    expect_text(written(level, &moved), "..P\r\n###\r\n");
    level->hero.x = 3;
    expect_text(written(level, &moved), "start: 3 0\r\n.\r\n###\r\n");

    level = open_level("a.txt", "Start: 1 1 ; here\n..\n##");
    level->hero.y = -5;
    expect_text(written(level, &moved), "start: 1 -5 ; here\n..\n##");
}

Test(saving, further_types_without_a_character_survive_packing)
{
    const plat_level *level =
        open_level("a.txt", "cell: 18 up nodrop game9\ncell: 1 ceiling 1 0 4\n1");
    paint(level, 0, 0, 18);
    expect_text(written(level, &text), "cell: c up nodrop game9\ncell: 1 solid ceiling 1 0 4\nc");
    expect_text(refusal(level, &(plat_write_options){.to = "packed"}, "a.plm"), "saved");
    level = open_level("a.plm", NULL);
    cr_expect_eq(level->map.cells[0], 18);
    paint(level, 0, 0, 19);
    expect_text(written(level, &text),
                "cell: 18 up nodrop game9\ncell: 1 solid ceiling 1 0 4\nstart: 0 0\n1\n");
}

Test(saving, an_editors_file_or_the_levels_own_is_never_replaced)
{
    const plat_level *level = open_level("a.txt", "#");
    put_file("map.tmx", "precious");
    cr_assert(symlink("map.tmx", "link.txt") == 0 && symlink("a.txt", "alias.csv") == 0);
    expect_part(refusal(level, &text, "map.tmx"), "Tiled or LDtk");
    expect_part(refusal(level, &text, "new.LDTK"), "Tiled or LDtk");
    expect_part(refusal(level, &text, "link.txt"), "Tiled or LDtk");
    expect_part(refusal(level, &(plat_write_options){.to = "csv"}, "alias.csv"), "read from this");
    expect_text(get_file("map.tmx").data, "precious");
    expect_text(get_file("a.txt").data, "#");
}

static void expect_same_cells(const plat_level *a, const plat_level *b)
{
    cr_assert(a->map.columns == b->map.columns && a->map.rows == b->map.rows);
    cr_expect_arr_eq(a->map.cells, b->map.cells,
                     (size_t)(a->map.columns * a->map.rows) * sizeof(plat_tile));
}

Test(saving, a_level_with_every_id_there_is_can_be_text)
{
    enum { SIDE = 256 };
    char *csv = keep(calloc(SIDE * SIDE, sizeof "65535,")), *end = csv;
    for (int id = 0; id < SIDE * SIDE; id++)
        end += sprintf(end, "%d%c", id & PLAT_TILE_MAX, id % SIDE == SIDE - 1 ? '\n' : ',');
    const plat_level *level = open_level("a.csv", csv);
    const plat_level *back = open_level("a.txt", written(level, &text));
    expect_same_cells(level, back);
    cr_expect_eq(back->map.types[PLAT_TILE_MAX].stops, PLAT_SOLID);
}

Test(saving, a_cell_may_be_any_character_and_takes_one_column)
{
    const plat_level *level =
        open_level("a.txt", "cell: \u00E9 game0 layers 6\ncell: \U0001F525 hazard\n"
                            "\u00E9 \U0001F525P\n####\n");
    cr_assert_eq(level->map.columns, 4);
    cr_expect_arr_eq(level->map.cells, ((plat_tile[]){18, 0, 19, 0}), 4 * sizeof(plat_tile));
    cr_expect(level->hero.x == 24 && level->map.types[18].layers == 6);
    paint(level, 1, 1, 19);
    expect_part(written(level, &text), "\n\u00E9 \U0001F525P\n#\U0001F525##\n");
    cr_assert(plat_level_save(level, &(plat_write_options){.to = "packed"}, "a.plm", NULL));
    expect_part(written(open_level("a.plm", NULL), &text), "cell: \u00E9 game0 layers 6\n");
}

Test(saving, forces_and_a_shape_that_stops_nothing_survive_packing)
{
    const char *source = "cell: x passable floor 1 1 4 hazard wind 0.5 -5 spring 4 -2 facing up\n"
                         "xP\n";
    cr_assert(plat_level_save(open_level("a.txt", source), &(plat_write_options){.to = "packed"},
                              "a.plm", NULL));
    expect_text(written(open_level("a.plm", NULL), &text), source);
}

Test(saving, a_cell_that_an_option_changes_or_adds_is_written_once)
{
    static const char *const settings[] = {"cell=o hazard", "cell=k game1"};
    put_file("a.txt", "cell: o game0 ; a coin\no\n");
    plat_level *level = plat_level_load(
        "a.txt", &(plat_level_options){.settings = settings, .setting_count = 2}, NULL);
    cr_assert_not_null(level);
    expect_text(
        written(level,
                &(plat_write_options){.to = "text", .settings = settings, .setting_count = 2}),
        "cell: o hazard ; a coin\ncell: k game1\no\n");
    plat_level_free(level);
}

Test(saving, a_row_of_spaces_as_wide_as_the_picture_is_kept_and_a_narrower_one_is_named)
{
    const plat_level *level = open_level("a.txt", "   \n# #\n   \n  ; note\n \n###\n   \n");
    cr_assert(level->map.rows == 3 && level->warnings.count == 1);
    expect_part(level->warnings.items[0], "a.txt:5: this line of spaces");
    paint(level, 1, 1, PLAT_TILE_EXIT);
    paint(level, 0, 2, PLAT_TILE_ICE);
    expect_same_cells(level, open_level("b.txt", written(level, &text)));
}

Test(saving, a_file_of_another_kind_is_not_replaced)
{
    const plat_level *level = open_level("a.txt", "P#");
    static const char *const slips[][2] = {{"png", "b.txt"}, {"c", "b.txt"},     {"csv", "b.txt"},
                                           {"text", "b.c"},  {"png", "b.jpg"},   {"text", "b.keys"},
                                           {"hex", "b.png"}, {"packed", "b.csv"}};
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        const plat_write_options options = {.to = slips[i][0]};
        const char *path = slips[i][1], *old = strstr(path, ".c") ? "#include <a.h>\n" : "R*3\n";
        put_file(path, old);
        expect_part(refusal(level, &options, path), "a file of another kind");
        expect_text(get_file(path).data, old);
    }
}

Test(saving, a_build_may_write_again_to_a_name_of_its_own_choice)
{
    static const char *const formats[] = {"text", "csv", "hex", "packed", "c", "h", "png"};
    const plat_level *level = open_level("a.txt", "P#");
    for (size_t i = 0; i < 2 * sizeof formats / sizeof *formats; i++) {
        const plat_write_options options = {.to = formats[i / 2]};
        expect_text(refusal(level, &options, formatted("%s.txt", options.to)), "saved");
        expect_text(refusal(level, &options, formatted("%s.csv", options.to)), "saved");
        expect_text(refusal(level, &options, "out"), "saved");
    }
}

Test(saving, an_open_log_is_added_to_and_not_replaced)
{
    const plat_level *level = open_level("a.txt", "P#");
    const plat_write_options hex = {.to = "hex"};
    put_file("log.txt", "old\n");
    int log = open("log.txt", O_WRONLY | O_APPEND), usual = dup(STDOUT_FILENO);
    expect_text(refusal(level, &hex, formatted("/dev/fd/%d", log)), "saved");
    dup2(log, STDOUT_FILENO);
    const char *said = refusal(level, &hex, "/dev/stdout");
    dup2(usual, STDOUT_FILENO);
    expect_text(said, "saved");
    expect_text(get_file("log.txt").data, "old\n0010\n0010\n");
}

Test(saving, a_link_and_the_permissions_outlast_a_save)
{
    struct stat status;
    put_file("real", "old");
    cr_assert(chmod("real", 0640) == 0 && symlink("real", "link") == 0);
    cr_assert(plat_file_save("link", "new", 3, NULL));
    expect_text(get_file("real").data, "new");
    cr_expect(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    cr_expect(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);
}

static int count_entries(void)
{
    int count = 0;
    DIR *folder = opendir(".");
    while (readdir(folder))
        count++;
    closedir(folder);
    return count - 2;
}

Test(saving, a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else)
{
    plat_level_error error;
    struct rlimit usual;
    put_file("a", "old");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool saved = plat_file_save("a", "too long", 8, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    cr_assert_not(saved);
    expect_part(error.text, "a: not written: ");
    expect_text(get_file("a").data, "old");
    cr_expect_eq(count_entries(), 1);
    cr_expect_not(plat_file_save("no/such/folder", "x", 1, NULL));
    cr_expect_not(plat_file_save(".", "x", 1, NULL));
}

Test(saving, a_pipe_is_written_to_and_not_replaced)
{
    char got[4] = "";
    cr_assert_eq(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    cr_assert(plat_file_save("pipe", "abc", 3, NULL));
    cr_expect_eq(read(reader, got, 3), 3);
    expect_text(got, "abc");
    close(reader);
}

Test(saving, an_option_that_makes_no_sense_is_named)
{
    static const struct {
        plat_write_options options;
        const char *message;
    } cases[] = {
        {{.to = "gif"}, "--to takes"},
        {{.to = "hex"}, "row 2 has 16 in column 3; use --codec rows"},
        {{.to = "packed", .codec = "none"}, "--codec takes nibble or rows"},
        {{.to = "c", .codec = "zip"}, "--codec takes nibble, rows or none"},
        {{.to = "c", .codec = "nibble"}, "ids up to 15"},
        {{.to = "c", .name = "a;b"}, "--name takes"},
        {{.to = "c", .name = "1st"}, "--name takes"},
        {{.to = "c", .graphics = "8bit"}, "--graphics takes"},
        {{.to = "c", .graphics = "1bit"}, "needs a level with a tileset"},
        {{.to = "png", .show = "all"}, "--show takes"},
        {{.to = "png", .show = "art"}, "has no art"},
        {{.to = "csv", .layer = "x"}, "no layer"},
    };
    const plat_level *level = open_level("a.txt", "P\n##<\n");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_part(refusal(level, &cases[i].options, "out"), cases[i].message);
    cr_expect_null(get_file("out").data);
}

Test(saving, names_in_c_come_from_any_file_name)
{
    const plat_write_options header = {.to = "h"};
    expect_part(written(open_level("1-2 (b).txt", "#"), &header), " level_1_2_b_hero;");
    expect_part(written(open_level("plat.txt", "#"), &header), "#define LEVEL_PLAT_ROWS 1\n");
}
