#include "platmap/run.h"

#include <platcore/level_picture.h>

SCRATCH_SUITE(commands);

static const char two_layers[] =
    "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>\n"
    "<tileset firstgid='1' name='art' tilewidth='8' tileheight='8'/>\n"
    "<layer name='one' offsetx='8' parallaxy='2' visible='0'><data "
    "encoding='csv'>0,0,2147483649,3</data></layer>\n"
    "<layer name='two'><data encoding='csv'>0,0,5,5</data></layer>\n"
    "<layer name='three'><data encoding='csv'>0,7,0,7</data></layer>\n"
    "<objectgroup name='things'><object name='a&#10;b' type='gem' x='1' y='2' width='3' height='4'>"
    "<properties><property name='worth' value='5'/></properties></object></objectgroup></map>";

static void expect_refusal(const char *arguments, int status, const char *message)
{
    outcome result = run(arguments);
    cr_expect_eq(result.status, status, "%s: %d", arguments, result.status);
    expect_text(result.out, "");
    expect_part(result.err, message);
}

Test(commands, bad_usage_and_bad_input_exit_with_2_and_print_nothing)
{
    static const char *const cases[][2] = {
        {"", "usage: platmap"},
        {"play a.txt", "unknown command"},
        {"info", "needs a level file"},
        {"info a.txt b.txt", "one level at a time"},
        {"info a.txt --bogus", "unknown option --bogus"},
        {"info a.txt --keys R", "--keys is not for this command"},
        {"info a.txt --keys=R", "--keys is not for this command"},
        {"info a.txt -o", "-o is not for this command"},
        {"info a.txt -x", "unknown option -x"},
        {"info a.txt -- --layer", "\"--layer\" is a second"},
        {"trace a.txt --keys R30", "as in \"R*30"},
        {"info a.txt --layer", "--layer needs a value"},
        {"info a.txt --size 4", "--size takes"},
        {"info a.txt --collision x", "only a Tiled or LDtk level"},
        {"info none.txt", "none.txt: No such file"},
        {"info bad.txt", "bad.txt:2: unknown cell '?'"},
        {"convert a.txt", "needs --to"},
        {"convert a.txt --to gif", "--to takes"},
        {"convert bad.txt --to csv", "bad.txt:2: "},
        {"convert a.txt --to csv -o no/folder", "no/folder: not written"},
        {"convert a.txt --to csv >&-", "standard output: "},
        {"trace a.txt", "needs either --keys"},
        {"trace a.txt --keys Q", "--keys:1: \"Q\""},
        {"trace a.txt --keys R >&-", "standard output: "},
        {"trace a.txt --keys-file none", "none: No such file"},
        {"trace a.txt --keys R --set speed=1", "unknown key \"speed\" in --set"},
        {"trace a.txt --keys R --set gravity", "--set takes key=value"},
        {"trace a.txt --keys R --set gravity=x", "--set gravity takes a decimal"},
        {"solve bad.txt", "bad.txt:2: "},
        {"solve a.txt --memory lots", "--memory takes"},
        {"solve a.txt --png a.txt", "read from this file"},
    };
    put_file("a.txt", "PE\n##\n");
    put_file("bad.txt", "P\n?\n");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_refusal(cases[i][0], 2, cases[i][1]);
}

Test(commands, help_and_the_version_go_to_standard_output)
{
    expect_part(output_of("--help"), "usage: platmap");
    expect_part(output_of("trace -h"), "usage: platmap");
    expect_part(output_of("--version"), "platmap ");
}

Test(commands, options_may_come_first_and_take_an_equals_sign)
{
    put_file("-a.txt", "P#\n");
    expect_text(output_of("convert --to=csv ./-a.txt"), "0,1\n");
    expect_text(output_of("convert --to csv -- -a.txt"), "0,1\n");
}

Test(commands, a_level_goes_round_through_every_format)
{
    put_file("a.txt", "P.=E\n####\n");
    expect_text(output_of("convert a.txt --to csv"), "0,0,2,14\n1,1,1,1\n");
    expect_text(output_of("convert a.txt --to hex -o -"), "0120E013\n");
    output_of("convert a.txt --to csv -o a.csv");
    output_of("convert a.csv --to hex -o a.hex");
    output_of("convert a.hex --size 4x2 --codec nibble --to packed -o a.plm");
    output_of("convert a.plm --to hex --codec rows -o b.hex");
    expect_text(output_of("convert b.hex --size 4x2 --codec rows --to text"), "P.=E\n####\n");
}

Test(commands, a_failed_conversion_leaves_the_old_output)
{
    put_file("a.txt", "<");
    put_file("a.hex", "old");
    expect_refusal("convert a.txt --to hex -o a.hex", 2, "ids up to 15");
    expect_text(get_file("a.hex").data, "old");
}

Test(commands, csv_and_hex_of_a_layer_need_no_decision_on_collision)
{
    put_file("a.tmx", two_layers);
    expect_refusal("convert a.tmx --to text", 2, "--collision");
    expect_refusal("convert a.tmx --to csv", 2, "--layer");
    expect_refusal("convert a.tmx --to csv --layer things", 2, "has no cells");
    expect_refusal("convert a.tmx --to hex --layer things", 2, "has no cells");
    expect_refusal("convert a.tmx --to hex --layer one", 2, "flipped");
    expect_text(output_of("convert a.tmx --to csv --layer ONE"), "0,0\n2147483649,3\n");
    expect_text(output_of("convert a.tmx --to hex --layer two"), "0151\n");
    expect_text(output_of("convert a.tmx --to text --layer two"), "P.\n##\n");
    expect_text(output_of("convert a.tmx --to text --collision two,three=ladder --set start=0,0"),
                "PH\n##\n");
}

Test(commands, info_shows_the_layers_and_objects_even_when_collision_is_unclear)
{
    put_file("a.tmx", two_layers);
    outcome result = run("info a.tmx");
    cr_expect_eq(result.status, 2);
    expect_part(result.err, "--collision");
    expect_text(result.out,
                "format: Tiled\nsize: 2x2 cells of 8x8 px\n"
                "tilesets:\n  \"art\": 8x8 px, from id 1\n"
                "layers:\n"
                "  \"one\": tiles, 2x2 cells, 2 not 0, offset 8 0, parallax 1 2, hidden\n"
                "  \"two\": tiles, 2x2 cells, 2 not 0\n"
                "  \"three\": tiles, 2x2 cells, 2 not 0\n"
                "  \"things\": objects\n"
                "    box \"a?b\" of class \"gem\" at 1 2, 3x4 px; \"worth\" = \"5\"\n");
    expect_part(output_of("info a.tmx --collision two"), "collision:\n  layer \"two\"");
}

Test(commands, info_counts_each_kind_of_cell)
{
    put_file("a.txt", "cell: o game0\nplatform: 0 0 8 8 0 0 0\n.Po\n###");
    expect_text(output_of("info a.txt"), "format: text\nsize: 3x2 cells of 8x8 px\ncollision:\n"
                                         "         2  . empty\n"
                                         "         3  # solid\n"
                                         "         1  cell: o game0\n"
                                         "hero: 6x8 px at 8 0, with the feel modern\n"
                                         "platforms: 1\n");
}

Test(commands, a_solution_ends_on_the_first_frame_at_the_exit)
{
    put_file("a.txt", "platform: 24 32 16 4 0.5 0 120\n"
                      ".................E\n"
                      "................H#\n"
                      "................H.\n"
                      "P...............H.\n"
                      "##.............###\n"
                      "##^^^^^^^^^^^^^###\n");
    output_of("solve a.txt --set feel=plain > a.keys");
    const char *table = output_of("trace a.txt --set feel=plain --keys-file a.keys");
    const char *exit = strchr(table, 'E');
    cr_assert_not_null(exit);
    expect_text(strchr(exit, '\n'), "\n");
    cr_expect_null(strchr(table, '^'));
}

Test(commands, no_route_exits_with_1_and_says_how_sure_that_is)
{
    put_file("none.txt", "P.\n##");
    put_file("walled.txt", "####\nP.#E\n####");
    put_file("high.txt", ".....E.....\n.\n.\n.\n.\n.\n.\n.\n.\nP\n###########");
    expect_refusal("solve none.txt", 1, "none.txt: no route: the level has no exit");
    expect_refusal("solve walled.txt", 1, "the search was complete");
    expect_refusal("solve high.txt --memory 1", 1, "no proof");
}

static plat_pixel pixel_of(const char *path, int x, int y)
{
    plat_picture picture;
    cr_assert(plat_picture_load(&picture, &(plat_image){path, -1}, NULL));
    return ((const plat_pixel *)keep(picture.pixels))[y * picture.area.width + x];
}

Test(commands, the_picture_of_a_search_marks_the_route_and_the_cells_reached)
{
    put_file("a.txt", "feel: calc\n######\nP..E#.\n######");
    output_of("convert a.txt --to png -o plain.png");
    output_of("solve a.txt --png route.png --memory 1");
    plat_pixel air = pixel_of("plain.png", 12, 9), reached = pixel_of("route.png", 12, 9);
    plat_pixel sealed = pixel_of("route.png", 44, 9), route = pixel_of("route.png", 12, 12);
    cr_expect_arr_eq(&sealed, &air, sizeof air);
    cr_expect_arr_neq(&reached, &air, sizeof air);
    cr_expect(route.red > 200 && route.green < 100);

    put_file("a.txt", "feel: calc\n######\nP...#E\n######");
    cr_expect_eq(run("solve a.txt --png blocked.png --memory 1").status, 1);
    plat_pixel blocked = pixel_of("blocked.png", 12, 12);
    cr_expect_arr_eq(&blocked, &reached, sizeof reached);
}

Test(commands, info_lists_an_ldtk_projects_levels_and_values)
{
    put_file(
        "a.ldtk",
        "{\"defs\": {\"layers\": [{\"uid\": 1, \"intGridValues\": "
        "[{\"value\": 1, \"identifier\": \"walls\"}]}]},"
        "\"levels\": [{\"identifier\": \"Mine\", \"pxWid\": 8, \"pxHei\": 8, \"layerInstances\":"
        "[{\"__identifier\": \"Rock\", \"__type\": \"IntGrid\", \"layerDefUid\": 1,"
        "\"__gridSize\": 8, \"__cWid\": 1, \"__cHei\": 1, \"intGridCsv\": [1]}]}]}");
    const char *text = output_of("info a.ldtk");
    expect_part(text, "levels:\n  \"Mine\" (this one)\n");
    expect_part(text, "  \"Mine/Rock\": values, 1x1 cells, 1 not 0\n    1 is \"walls\"\n");
}

Test(commands, set_is_written_into_a_converted_level)
{
    put_file("a.txt", "gravity: 1 ; heavy\nP\n#\n");
    expect_text(output_of("convert a.txt --to text --set gravity=0.5"),
                "gravity: 1 ; heavy\ngravity: 0.5\nP\n#\n");
    output_of("convert a.txt --to packed --set gravity=0.5 -o a.plm");
    expect_text(output_of("convert a.plm --to text"), "gravity: 0.5\nP\n#\n");
}
