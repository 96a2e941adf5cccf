/* The file of meanings beside a game's levels: reading it, listing what it can name, and saving. */
#include "level/scratch.h"

#include <platcore/level_collision.h>

#include <sys/stat.h>

SCRATCH_SUITE(meanings);

/* Three layers of one cell each, side by side. The last has a tile of the class `vine`. */
static const char *map_with(const char *property)
{
    return formatted("<map orientation='orthogonal' width='3' height='1' tilewidth='8' "
                     "tileheight='8'><properties><property name='collision' value='%s'/>"
                     "</properties><tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>"
                     "<tile id='1' type='vine'/></tileset>"
                     "<layer name='Ground'><data encoding='csv'>1,0,0</data></layer>"
                     "<layer name='Bridge'><data encoding='csv'>0,1,0</data></layer>"
                     "<layer name='Trees'><data encoding='csv'>0,0,2</data></layer></map>",
                     property);
}

static const char *cells_of(const char *path, const char *option)
{
    plat_level_error error;
    plat_level *level = plat_level_load(path, &(plat_level_options){.collision = option}, &error);
    if (!level)
        return formatted("%s", error.text);
    const plat_tile *cells = level->map.cells;
    const char *text =
        formatted("%c%c%c", plat_level_cell_char(level, cells[0]),
                  plat_level_cell_char(level, cells[1]), plat_level_cell_char(level, cells[2]));
    plat_level_free(level);
    return text;
}

Test(meanings, the_option_outranks_the_file_which_outranks_the_property)
{
    put_file("a.tmx", map_with("Bridge=water, vine=ladder"));
    expect_text(cells_of("a.tmx", NULL), "#~H");
    put_file("collision.cfg", "Bridge = one-way\n");
    expect_text(cells_of("a.tmx", NULL), "#=H");
    expect_text(cells_of("a.tmx", "Bridge=ice"), "#_H");

    put_file("a.tmx", map_with("Ground"));
    put_file("collision.cfg", "Bridge");
    expect_text(cells_of("a.tmx", NULL), ".#.");
    expect_text(cells_of("a.tmx", "Trees"), "..#");
}

Test(meanings, names_from_other_levels_are_no_mistake)
{
    put_file("a.tmx", map_with("Bridge"));
    put_file("collision.cfg", "Caves\nmoss = ice\n");
    expect_text(cells_of("a.tmx", NULL), ".#.");
}

Test(meanings, the_file_is_read_as_people_save_it)
{
    mkdir("game", 0777);
    put_file("game/a.tmx", map_with(""));
    put_file("game/collision.cfg",
             "\xEF\xBB\xBF; Ours.\r\n\r\n\tBRIDGE\t=  One Way ; why\r\nVine=ladder,");
    expect_text(cells_of("game/a.tmx", NULL), "#=H");
    put_file("game/collision.cfg", "Bridge = solid\nvine = sticky\n");
    expect_part(cells_of("game/a.tmx", NULL), "game/collision.cfg:2: collision: \"sticky\" is not");
    put_file("game/collision.cfg", "# Trees, Bridge\nvine = water # a = b\n");
    expect_text(cells_of("game/a.tmx", NULL), "#.~");
    put_file("game/collision.cfg", "Bridge: one-way");
    expect_part(cells_of("game/a.tmx", NULL), "collision.cfg:1: collision: write = between");
    put_bytes("game/collision.cfg",
              "\xFF\xFE"
              "a\0",
              4);
    expect_part(cells_of("game/a.tmx", NULL), "game/collision.cfg:1: this is UTF-16");
}

Test(meanings, layers_are_listed_with_their_classes)
{
    put_file("collision.cfg", "vine = ladder");
    size_t count;
    const plat_level_meaning *list = plat_level_meanings(open_level("a.tmx", map_with("")), &count);
    const char *text = "";
    for (size_t i = 0; i < count; i++)
        text = formatted("%s%s%s %s in %zu%s%s|", text,
                         list[i].kind == PLAT_MEANING_OF_LAYER ? "" : "-", list[i].name,
                         list[i].meaning, list[i].layer, list[i].doubtful ? "?" : "",
                         list[i].source == PLAT_SOURCE_FILE ? " by file" : "");
    expect_text(text, "Ground solid in 0|Bridge none in 1?|Trees none in 2|"
                      "-vine ladder in 2 by file|");
    cr_expect_null(plat_level_meanings(open_level("a.txt", "#"), &count));
    cr_expect_eq(count, 0);
}

Test(meanings, each_name_can_be_saved_and_is_then_listed)
{
    for (const char *const *name = plat_meaning_names; *name; name++) {
        size_t count;
        cr_assert(
            plat_level_save_meaning(open_level("a.tmx", map_with("")), "Bridge", *name, NULL));
        const plat_level_meaning *list = plat_level_meanings(open_level("a.tmx", NULL), &count);
        expect_text(list[1].meaning, *name);
    }
    expect_text(get_file("a.tmx").data, map_with(""));
}

Test(meanings, saving_keeps_the_rest_of_the_file)
{
    const plat_level *level = open_level("a.tmx", map_with(""));
    put_file("collision.cfg", "; Ours.\r\nbridge = ice\r\nmoss=ice, BRIDGE, vine=ladder ; why");
    cr_assert(plat_level_save_meaning(level, "Bridge", "one-way", NULL));
    expect_text(get_file("collision.cfg").data,
                "; Ours.\r\nmoss=ice, vine=ladder ; why\r\nBridge = one-way\r\n");
    cr_assert(plat_level_save_meaning(level, "Bridge", NULL, NULL));
    expect_text(get_file("collision.cfg").data, "; Ours.\r\nmoss=ice, vine=ladder ; why\r\n");
}

Test(meanings, nothing_is_saved_that_would_not_load)
{
    plat_level_error error;
    const plat_level *level = open_level("a.tmx", map_with(""));
    cr_assert_not(plat_level_save_meaning(level, "Bridge", "sticky", &error));
    expect_text(error.text, "collision.cfg: not written: \"sticky\" is not a meaning");
    cr_assert_not(plat_level_save_meaning(level, "a\nb", "solid", &error));
    cr_assert_not(plat_level_save_meaning(open_level("a.txt", "#"), "a", "solid", &error));
    cr_assert(plat_level_save_meaning(level, "Bridge", NULL, &error));
    cr_expect_null(get_file("collision.cfg").data);

    const char *full = "";
    for (int i = 0; i < 256; i++)
        full = formatted("%s%d=none\n", full, i + 100);
    put_file("collision.cfg", full);
    cr_assert_not(plat_level_save_meaning(level, "Bridge", "solid", &error));
    expect_part(error.text, "more than 256 names");
    expect_text(get_file("collision.cfg").data, full);
}
