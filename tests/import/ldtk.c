#include "import/fixture.h"

#include <string.h>

#define PROJECT(values, layers)                                                                    \
    "{'defs':{'layers':[{'uid':1,'intGridValues':[" values "]}],'tilesets':[{'uid':2,"             \
    "'tileGridSize':8,'pxWid':16,'pxHei':8,'enumTags':[{'enumValueId':'Solid','tileIds':[1]}]}]}," \
    "\n'levels':[{'identifier':'Water','pxWid':32,'pxHei':16,'layerInstances':[\n" layers "]}]}"
#define GRID(name, size, columns, rows, cells)                                          \
    "{'__identifier':'" name "','__type':'IntGrid','layerDefUid':1,'__gridSize':" #size \
    ",'__cWid':" #columns ",'__cHei':" #rows ",'intGridCsv':[" cells "]}"
#define TILES(name, tiles)                                                              \
    "{'__identifier':'" name "','__type':'Tiles','__gridSize':8,'__cWid':4,'__cHei':2," \
    "'__tilesetDefUid':2,'gridTiles':[" tiles "]}"

static plat_level *mine(const char *level, const char *layer)
{
    return load_with("mine.ldtk", read_seed("mine.ldtk"),
                     &(plat_level_options){.level = level, .layer = layer});
}

Test(ldtk, int_grid_names_give_the_collision)
{
    const plat_level *level = mine("upper/shaft", NULL);
    cr_assert_eq(level->format, PLAT_FORMAT_LDTK);
    cr_assert(level->map.tile_width == 16 && level->map.tile_height == 16);
    assert_text(picture(level), "...H|./^H|####");
    assert_rect(level->hero, 2, 16, 12, 16);
    cr_assert(mentions(&level->reasons, "are hazard, by"));
}

Test(ldtk, layers_run_back_to_front)
{
    const plat_level *level = mine(NULL, NULL);
    cr_assert_eq(level->layer_count, 4);
    cr_assert_eq(level->background, 0x203040);
    assert_text(level->images[level->layers[0].image].path, "art/sky.png");
    assert_rect(level->layers[0].source, 4, 0, 32, 24);
    assert_rect(level->layers[0].target, 0, 0, 64, 48);

    const plat_layer *far = &level->layers[1], *rock = &level->layers[2];
    assert_text(far->name, "Upper/Shaft/Far");
    cr_assert(!far->visible && far->opacity == 0.5 && far->parallax_x == 0.75);
    /* The first tileset has two tiles, so the second starts at 3. */
    cr_assert(far->placed_count == 2 && far->placed[0].gid == 4 && far->placed[0].at.x == 16);
    cr_assert_eq(far->cells[1], PLAT_FLIP_X | PLAT_FLIP_Y | 8);
    cr_assert(rock->kind == PLAT_LAYER_VALUES && rock->cells[10] == 7 && rock->placed_count == 1);
}

Test(ldtk, reads_entities_fields_and_tags)
{
    const plat_level *level = mine(NULL, NULL);
    const plat_level_object *player = &level->layers[3].objects[0];
    assert_text(player->type, "Player");
    cr_assert(player->x == 3 && player->y == 12 && player->height == 20 && player->gid == 8);
    assert_text(plat_properties_get(&player->properties, "path.0.cy"), "2");
    assert_text(plat_properties_get(&player->properties, "actor"), "true");
    assert_text(plat_properties_get(&level->properties, "gravity"), "0.5");
    cr_assert_null(plat_properties_get(&level->properties, "music"));
    const plat_properties *tags = &plat_level_tile(level, 4)->properties;
    cr_assert(plat_properties_get(tags, "mossy") && plat_properties_get(tags, "old"));
    assert_text(plat_properties_get(tags, "data"), "drips");
}

Test(ldtk, says_when_it_takes_the_first_of_several_levels)
{
    const plat_level *level = mine(NULL, "Rock");
    assert_text(level->name, "Upper/Shaft");
    cr_assert_eq(level->levels.count, 3);
    cr_assert(mentions(&level->warnings, "the first of 3 levels; --level picks another"));
}

Test(ldtk, reads_a_level_from_its_own_file)
{
    const plat_level *level = mine("Lower/Shaft", NULL);
    assert_text(picture(level), "#H");
    assert_text(level->files.items[1], "mine/Shaft.ldtkl");
    assert_text(mine(NULL, "Lower/Shaft/Rock")->name, "Lower/Shaft");
}

Test(ldtk, an_unclear_or_missing_level_is_refused)
{
    static const char *const cases[][2] = {
        {"Shaft", "mine.ldtk: choose a level with --level: \"Upper/Shaft\", \"Lower/Shaft\""},
        {"Attic", "there is no level \"Attic\"; the levels are \"Upper/Shaft\", "},
        {"Pit", "mine.ldtk:50: cannot read mine/Pit.ldtkl: No such file"},
    };
    for (size_t i = 0; i < 3; i++)
        assert_has(refusal_with("mine.ldtk", read_seed("mine.ldtk"),
                                &(plat_level_options){.level = cases[i][0]}),
                   cases[i][1]);
    assert_has(refusal("{'defs':{}}"), "the project has no levels");
    assert_has(refusal("{'defs':{},'levels':[{}]}"), "layerInstances is missing");
}

Test(ldtk, grids_of_two_sizes_share_the_finer_one)
{
    const plat_level *level = load(
        PROJECT("", GRID("Walls", 16, 2, 1, "1,0") "," GRID("Spikes", 8, 4, 2, "0,0,0,0,0,0,0,1")));
    cr_assert_eq(level->map.tile_width, 8);
    assert_text(picture(level), "##..|##.^");
}

Test(ldtk, tiles_that_dress_an_int_grid_do_not_collide)
{
    assert_text(picture(load(PROJECT("", TILES("Walls", "{'px':[24,0],'t':0}") "," GRID(
                                             "IntGrid", 16, 2, 1, "1,0")))),
                "#.");
}

Test(ldtk, a_tagged_tile_collides_also_under_another)
{
    assert_text(picture(load(PROJECT(
                    "", TILES("Art", "{'px':[8,8],'t':1},{'px':[8,8],'t':0},{'px':[0,0],'t':0}")))),
                "....|.#..");
}

Test(ldtk, an_unknown_value_is_solid_with_a_warning)
{
    const char *text = PROJECT("{'value':1,'identifier':'dirt'},{'value':2,'identifier':'goo'},"
                               "{'value':3,'identifier':'moss'}",
                               GRID("IntGrid", 16, 2, 1, "1,2"));
    assert_text(picture(load(text)), "##");
    cr_assert(mentions(&load(text)->warnings, "pass --collision \"goo=none\""));
    assert_text(picture(load_choosing(text, "goo=none, moss=ice")), "#.");
    cr_assert_eq(load_choosing(text, "goo=none")->warnings.count, 0);
    assert_text(picture(load_choosing(text, "goo")), ".#");
}

Test(ldtk, two_unnamed_int_grids_are_ambiguous)
{
    assert_text(refusal(PROJECT("{'value':1,'identifier':'red'}",
                                GRID("A", 16, 2, 1, "1,0") "," GRID("B", 16, 2, 1, "0,1"))),
                "a.json: cannot tell what is solid; pass --collision with one or more of "
                "\"B\", \"A\", \"red\"");
}

Test(ldtk, bad_layers_are_refused_with_their_line)
{
    assert_text(refusal(PROJECT("", GRID("A", 16, 2, 1, "1"))),
                "a.json:3: the layer has 1 cells, but its size needs 2");
    assert_has(refusal(PROJECT("", TILES("A", "{'px':[0,0],'t':0},\n{'t':0}"))),
               "a.json:4: bad tile");
    assert_has(refusal(PROJECT("", TILES("A", "{'px':[0,0],'t':-1}"))), "its id is out of range");
    assert_has(refusal(PROJECT("", "{'__gridSize':8,'__cWid':1,'__cHei':1,'gridTiles':[{}]}")),
               "a.json:3: the layer's tileset is not in the project");
    assert_has(refusal(PROJECT("", "{'__type':'IntGrid','__gridSize':8,'__cWid':1,'__cHei':1}")),
               "save the project with LDtk 0.8 or later");
    assert_has(refusal(text_of("{'levels':[{}],'defs':{'layers':[%s{}]}}", repeated("{},", 4096))),
               "more layers than the limit of 4096");
    assert_has(
        refusal("{'levels':[{}],"
                "'defs':{'tilesets':[{'uid':1,'tileGridSize':1,'pxWid':30000,'pxHei':30000}]}}"),
        "more tiles than the limit");
}
