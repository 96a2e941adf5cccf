#include "level/scratch.h"

#include <stdlib.h>
#include <zlib.h>

SCRATCH_SUITE(reading);

static const char *refusal_of(const char *path, const plat_level_options *options)
{
    plat_level_error error;
    plat_level *level = plat_level_load(path, options, &error);
    bool loaded = level != NULL;
    plat_level_free(level);
    return loaded ? "it loaded" : formatted("%s", error.text);
}

static const char *refusal(const char *path, const char *text)
{
    put_file(path, text);
    return refusal_of(path, NULL);
}

static const char *as(const char *format, const plat_level *level)
{
    return written(level, &(plat_write_options){.to = format});
}

Test(reading, text_as_people_save_it_is_the_same_level)
{
    static const char *const spellings[] = {
        "tile: 16 16\nfeel: dsi\n..#\nP\n###\n",
        "\xEF\xBB\xBFtile: 16 16\r\nfeel: dsi\r\n..#\r\nP\r\n###",
        "tile: 16 16\rfeel: dsi\r..#\rP\r###\r",
        "\n; a: b\n TILE :\t16, 16 ; big\nFeel:DSI\n\n  #  \n \t\nP..\t; \xC3\xA9: x\n###\n\n",
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++) {
        const plat_level *level = open_level("a.TXT", spellings[i]);
        expect_text(as("csv", level), "0,0,1\n0,0,0\n1,1,1\n");
        expect_text(level->feel_name, "dsi");
        cr_expect_arr_eq(&level->hero, (&(plat_rect){0, 16, 12, 16}), sizeof(plat_rect));
    }
}

Test(reading, decimals_round_to_the_nearest_256th)
{
    static const struct {
        const char *text;
        int value;
    } cases[] = {{"0.1", 26},          {".5", 128},          {"2.", 512},
                 {"+1.50", 384},       {"0.001953125", 1},   {"0.00195312499999", 0},
                 {"-0.001953125", -1}, {"-126.999", -32512}, {"007", 1792}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *text = formatted("platform: 0 0 8 8 %s 0 9\n#", cases[i].text);
        cr_expect_eq(open_level("a.txt", text)->platforms->vx, cases[i].value, "%s", text);
    }
}

Test(reading, a_fault_in_text_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"\n\nspeed: 1\n#", "a.txt:3: unknown key \"speed\""},
        {"#\n\n.h", "a.txt:3: unknown cell 'h' in column 2; a line such as \"cell: o"},
        {"tile = 8 8\n#", "a.txt:1: unknown cell 't' in column 1; keys are written like"},
        {"#\t#", "a.txt:1: unknown cell (a tab) in column 2"},
        {"#\xC3\xA9", "a.txt:1: unknown cell (byte 0xC3) in column 2"},
        {"P\n.P", "a.txt:2: a second P"},
        {"#\ntile: 8 8", "a.txt:2: a key must come before the picture"},
        {"tile: 8 8\n; none", "a.txt:2: the level has no picture"},
        {"", "a.txt:1: the level has no picture"},
        {"gravity: -1\n#", "a.txt:1: gravity takes a decimal from 0 to 127, not \"-1\""},
        {"coyote_frames: 1.5\n#", "a.txt:1: coyote_frames takes a whole number from 0 to 255"},
        {"y_first: 2\n#", "a.txt:1: y_first takes true or false"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_part(refusal("a.txt", cases[i][0]), cases[i][1]);
    put_bytes("a.txt", "\xFF\xFE#\0", 4);
    expect_part(refusal_of("a.txt", NULL), "UTF-16");
}

Test(reading, a_bad_value_is_refused_with_what_the_key_takes)
{
    static const char *const lines[] = {
        "tile: 8",
        "tile: 0 8",
        "tile: 8 257",
        "tile: 8 8 8",
        "tile: 8x8",
        "tile:",
        "body: 0 1",
        "start: 1.5 2",
        "start: 99999999999999999999 0",
        "view: 0 0",
        "feel: soft",
        "feel: dsi calc",
        "edges: solid solid open",
        "edges: open open open open open",
        "gravity: 1,5",
        "gravity: 1e2",
        "gravity: 128",
        "gravity: .",
        "gravity: nan",
        "platform: 0 0 8 8 1 0",
        "platform: 0 0 8 8 200 0 9",
        "platform: 0 0 8 8 1 0 9 solid",
        "cell: #",
        "cell: P",
        "cell: oo",
        "cell: 19",
        "cell: o soft",
        "cell: o up floor 0 1 1",
        "cell: o floor 0 1 0",
        "cell: o mask 00",
        "cell: o mask 00000000000000zz",
        "cell: o bounce -1",
        "cell: o tag x",
    };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        expect_part(refusal("a.txt", formatted("\n%s\n#", lines[i])),
                    formatted("a.txt:2: %.*s takes ", (int)strcspn(lines[i], ":"), lines[i]));
    expect_part(refusal("a.txt", "cell: o\ncell: o\n#"), "a.txt:2: cell takes an unused character");
}

Test(reading, a_picture_past_the_limit_is_refused)
{
    enum { SIDE = 5000 };
    char *text = keep(calloc(3 * SIDE + 1, 1));
    memset(text, '#', 3 * SIDE);
    for (int row = 0; row < SIDE; row++)
        text[SIDE + 2 * row] = '\n';
    expect_part(refusal("a.txt", text), "a.txt:1: 5000x5001 cells are more than the limit");
}

Test(reading, an_editors_properties_are_settings_where_they_make_sense)
{
    const plat_level *level = open_level(
        "a.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                 "<properties><property name='Gravity' value='0.25'/>"
                 "<property name='music' value='cave'/><property name='tile' value='4 4'/>"
                 "<property name='max_fall' value='900'/></properties>"
                 "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'/>"
                 "<layer name='a'><data encoding='csv'>1</data></layer></map>");
    cr_expect_eq(level->feel.gravity, 64);
    cr_expect_eq(level->map.tile_width, 8);
    cr_assert_eq(level->warnings.count, 1);
    expect_part(level->warnings.items[0], "max_fall is ignored");
    const char *const tile = "tile=4 4";
    expect_part(refusal_of("a.tmx", &(plat_level_options){.settings = &tile, .setting_count = 1}),
                "--set tile is not for Tiled");
}

Test(reading, csv_from_editors_and_spreadsheets_is_the_same_level)
{
    static const char *const spellings[] = {
        "0,3\n300,1",        "\357\273\2770;3\r\n\r\n300;1\r\n;\r\n",
        "0, 3,\n 300 ,1,\n", "\"0\",\"3\"\n\"300\",\"1\"\n",
        "0\t3\n300\t1\n",    "0.0,3.00\n300.0,1.0\n",
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        expect_text(as("csv", open_level("a.csv", spellings[i])), "0,3\n300,1\n");
}

Test(reading, in_tileds_csv_minus_one_is_empty_and_every_tile_is_solid)
{
    const char *exported = "-1,0,3\n-2147483645,-1,536870915\n";
    const plat_level *level = open_level("a.csv", exported);
    expect_text(as("hex", level), "00120010\n");
    expect_text(as("csv", level), exported);
    level = open_level("a.csv", "0,2147483651\n");
    expect_text(as("hex", level), "0010\n");
    expect_text(as("csv", level), "0,2147483651\n");
}

Test(reading, a_fault_in_csv_is_named_with_its_line)
{
    expect_text(refusal("a.csv", "1,2\n\n1\n"),
                "a.csv:3: this row has 1 cells, but the first has 2");
    expect_text(refusal("a.csv", "1,2\n1,2.5\n"), "a.csv:2: \"2.5\" in column 2 is not an id");
    expect_text(refusal("a.csv", "1,,2\n"), "a.csv:1: \"\" in column 2 is not an id");
    expect_part(refusal("a.csv", "4294967296\n"), "a.csv:1: \"4294967296\"");
    expect_part(refusal("a.csv", "\n"), "is empty");
}

Test(reading, a_fault_in_hex_is_named_with_its_line)
{
    static const char *const cases[][2] = {
        {"\357\273\2771a\r\n0 0\r\n", "it loaded"},
        {"1A\n0g\n", "a.hex:2: 'g' in column 2 is not a hex digit"},
        {"1A\n0\n\n", "a.hex:2: the digits end halfway through a byte"},
        {"1A\n", "a.hex:1: as 4x3 cells in the nibble codec: the data ends early"},
        {"1A01\n",
         "a.hex:1: as 4x3 cells in the nibble codec: the data goes on past the last cell"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put_file("a.hex", cases[i][0]);
        expect_text(refusal_of("a.hex", &(plat_level_options){.columns = 4, .rows = 3}),
                    cases[i][1]);
    }
    expect_part(refusal_of("a.hex", NULL), "--size");
    expect_part(refusal_of("a.hex", &(plat_level_options){.columns = 4, .rows = 3, .codec = "zip"}),
                "--codec takes nibble or rows");
}

Test(reading, a_packed_level_that_is_cut_or_changed_anywhere_is_refused)
{
    plat_bytes good = get_file(SOURCE "/version1/nibble.plm");
    for (size_t i = 0; i < good.size; i++) {
        put_bytes("a.plm", good.data, i);
        expect_part(refusal_of("a.plm", NULL), i <= 4 ? "not a packed level" : "cut off");
        good.data[i] ^= 4;
        put_bytes("a.plm", good.data, good.size);
        expect_part(refusal_of("a.plm", NULL), i == 4 ? "format version 5 needs" : "a.plm: ");
        good.data[i] ^= 4;
    }
}

static const char *refusal_with_byte(size_t at, char value)
{
    plat_bytes file = get_file(SOURCE "/version1/nibble.plm");
    file.data[at] = value;
    unsigned long sum = crc32_z(0, (const uint8_t *)file.data, file.size - 4);
    for (size_t i = 0; i < 4; i++)
        file.data[file.size - 4 + i] = (char)(sum >> 8 * i);
    put_bytes("a.plm", file.data, file.size);
    return refusal_of("a.plm", NULL);
}

Test(reading, a_right_checksum_does_not_excuse_wrong_fields)
{
    expect_part(refusal_with_byte(5, 2), "unknown codec 2");
    expect_part(refusal_with_byte(6, 5), "the data ends early");
    expect_part(refusal_with_byte(9, 127), "more than the limit");
}

Test(reading, a_start_inside_a_wall_gives_a_warning)
{
    static const char *const stuck[] = {"body: 6 9\n#\nP\n#", "body: 9 8\nP#", "start: 0 1\n.\n#"};
    for (size_t i = 0; i < sizeof stuck / sizeof *stuck; i++) {
        const plat_level *level = open_level("a.txt", stuck[i]);
        cr_assert_eq(level->warnings.count, 1, "%s", stuck[i]);
        expect_part(level->warnings.items[0], "starts inside something solid");
    }
    cr_expect_eq(open_level("a.txt", "body: 8 8\n###\n#P#\n###")->warnings.count, 0);
}
