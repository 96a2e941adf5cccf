/* How Tiled's and LDtk's layers are painted. The expected pictures follow the editors' manuals. */
#include "level/painted.h"

#define SHEET(attributes, body) \
    "<tileset firstgid='1' name='t' " attributes "><image source='t.png'/>" body "</tileset>"
#define DOTS SHEET("tilewidth='1' tileheight='1'", "")
#define ABCD SHEET("tilewidth='2' tileheight='2'", "")
#define CELLS(attributes, cells) \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"

static plat_level *opened;

static void leave(void)
{
    plat_level_free(opened);
    leave_scratch();
}

TestSuite(art, .init = enter_scratch, .fini = leave);

/* The level lasts until the next is opened. */
static const plat_level *open_layers(const char *path, const char *text)
{
    plat_level_error error;
    put_file(path, text);
    plat_level_free(opened);
    opened = plat_level_load(path, &(plat_level_options){.layers_only = true}, &error);
    cr_assert_not_null(opened, "%s", error.text);
    return opened;
}

static const plat_level *tiled(const char *attributes, const char *body)
{
    return open_layers("a.tmx", formatted("<map %s>%s</map>", attributes, body));
}

#define DOT_MAP(width, height) \
    "width='" #width "' height='" #height "' tilewidth='1' tileheight='1' "

static const char *shown(const plat_level *level)
{
    plat_picture picture = picture_of(level, NULL);
    return reds(&picture);
}

Test(art, overlapping_cells_are_drawn_in_the_maps_order)
{
    static const char *const cases[][2] = {{"right-down", "aab|ccd"},
                                           {"left-down", "abb|cdd"},
                                           {"right-up", "ccd|ccd"},
                                           {"left-up", "cdd|cdd"}};
    save_letters("t.png", "ab|cd");
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_text(shown(tiled(formatted(DOT_MAP(3, 2) "renderorder='%s'", cases[i][0]),
                                ABCD CELLS("", "1,1,0,1,1,0"))),
                    cases[i][1]);
}

Test(art, objects_are_drawn_by_their_feet_unless_the_layer_says_otherwise)
{
#define TALL_THEN_SHORT \
    "><object gid='1' y='3' width='1' height='3'/><object gid='2' y='2'/></objectgroup>"
    save_letters("t.png", "ab");
    expect_text(shown(tiled(DOT_MAP(1, 3), DOTS "<objectgroup" TALL_THEN_SHORT)), "a|a|a");
    expect_text(shown(tiled(DOT_MAP(1, 3), DOTS "<objectgroup draworder='index'" TALL_THEN_SHORT)),
                "a|b|a");
}

Test(art, a_tile_that_keeps_its_proportions_is_centred_in_its_cell_or_object)
{
    save_letters("t.png", "a|b");
    expect_text(shown(tiled("width='2' height='1' tilewidth='4' tileheight='4'",
                            SHEET("tilewidth='1' tileheight='2' tilerendersize='grid' "
                                  "fillmode='preserve-aspect-fit'",
                                  "") CELLS("", "1,0") "<objectgroup><object gid='1' x='5' y='2' "
                                                       "width='3' height='2'/></objectgroup>")),
                ".aa...a.|.aa...b.|.bb.....|.bb.....");
}

Test(art, tints_and_opacities_multiply_through_groups_and_objects)
{
    save_colour("t.png", (plat_pixel){200, 100, 50, 255});
    const plat_level *level =
        tiled(DOT_MAP(2, 1), DOTS "<group tintcolor='#80ff33ff'><objectgroup tintcolor='#66ffff'>"
                                  "<object gid='1' y='1'/><object gid='1' x='1' y='1' "
                                  "opacity='0.25'/></objectgroup></group>");
    const plat_pixel expected[] = {{80, 20, 50, 128}, {80, 20, 50, 32}};
    cr_expect_arr_eq(picture_of(level, NULL).pixels, expected, sizeof expected);
}

Test(art, each_blend_mode_follows_its_formula)
{
    /* 0.8 and 0.2 over 0.4, and 0.8 over 0.8. */
    static const struct {
        const char *mode;
        uint8_t colour[3];
    } cases[] = {
        {"normal", {204, 51, 204}},     {"add", {255, 153, 255}},
        {"multiply", {82, 20, 163}},    {"screen", {224, 133, 245}},
        {"overlay", {163, 41, 235}},    {"darken", {102, 51, 204}},
        {"lighten", {204, 102, 204}},   {"color-dodge", {255, 128, 255}},
        {"color-burn", {64, 0, 191}},   {"hard-light", {194, 41, 235}},
        {"soft-light", {138, 65, 218}}, {"difference", {102, 51, 0}},
        {"exclusion", {143, 112, 82}},
    };
    save_colour("t.png", (plat_pixel){204, 51, 204, 255});
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const plat_level *level = tiled(DOT_MAP(1, 1) "backgroundcolor='#6666cc'",
                                        formatted(DOTS CELLS("mode='%s'", "1"), cases[i].mode));
        cr_expect_arr_eq(picture_of(level, NULL).pixels, cases[i].colour, 3, "%s", cases[i].mode);
    }
}

Test(art, an_animation_starts_at_its_first_frame_and_repeats)
{
    static const struct {
        uint32_t time;
        const char *shown;
    } cases[] = {{0, "cb"}, {99, "cb"}, {100, "bc"}, {149, "bc"}, {150, "cc"}, {UINT32_MAX, "cc"}};
    save_letters("t.png", "abc");
    const plat_level *level =
        tiled(DOT_MAP(2, 1),
              SHEET("tilewidth='1' tileheight='1'",
                    "<tile id='0'><animation><frame tileid='2' duration='100'/>"
                    "<frame tileid='1' duration='50'/></animation></tile>"
                    "<tile id='1'><animation><frame tileid='1' duration='100'/>"
                    "<frame tileid='2' duration='0'/></animation></tile>") CELLS("", "1,2"));
    plat_painter *painter = plat_painter_new(level);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        plat_picture picture = blank(2, 1);
        plat_painter_set_time(painter, cases[i].time);
        cr_assert(plat_painter_draw(painter, &picture, level->layers, NULL));
        expect_text(reds(&picture), cases[i].shown);
    }
    plat_painter_free(painter);
}

Test(art, a_pictures_real_size_outranks_what_the_map_says_or_leaves_out)
{
    save_letters("t.png", "abc|def");
    expect_text(
        shown(tiled(DOT_MAP(2, 1), "<tileset firstgid='1' columns='2'><image source='t.png' "
                                   "width='2' height='2'/></tileset>" CELLS("", "3,4"))),
        "cd");
    expect_text(shown(tiled(DOT_MAP(5, 3), "<imagelayer repeatx='1' offsetx='1'>"
                                           "<image source='t.png'/></imagelayer>")),
                "cabca|fdefd|.....");
    expect_text(
        shown(tiled(DOT_MAP(4, 2),
                    "<tileset firstgid='1' tilewidth='3' tileheight='2'>"
                    "<tile id='0'><image source='t.png' width='1' height='1'/>"
                    "</tile><tile id='1' x='1' width='1' height='2'>"
                    "<image source='t.png'/></tile></tileset>" CELLS("", "0,0,0,0,1,0,0,2"))),
        "abcb|defe");
}

Test(art, parallax_counts_from_the_editors_origin_wherever_the_chunks_are)
{
    const plat_level *level =
        tiled(DOT_MAP(1, 1) "infinite='1' parallaxoriginy='6'",
              DOTS "<layer parallaxx='0.5' parallaxy='0'><data encoding='csv'>"
                   "<chunk x='-16' y='0' width='1' height='1'>1</chunk></data></layer>");
    /* The view's centre is the editor's 20, 10. */
    plat_point shift = plat_layer_parallax(level->layers, &(plat_rect){32, 8, 8, 4});
    cr_expect(shift.x == 10 && shift.y == 4, "%d, %d", shift.x, shift.y);
}

static const plat_level *ldtk(int width, int height, const char *definition, const char *layer)
{
    return open_layers(
        "a.ldtk",
        formatted("{\"defs\": {\"layers\": [{\"uid\": 1, %s}], \"entities\": [{\"uid\": 2, %s}],"
                  "\"tilesets\": [{\"uid\": 3, \"relPath\": \"t.png\", \"tileGridSize\": 2,"
                  "\"pxWid\": 4, \"pxHei\": 4}]}, \"levels\": [{\"pxWid\": %d, \"pxHei\": %d,"
                  "\"layerInstances\": [{\"layerDefUid\": 1, \"__gridSize\": 1, \"__cWid\": %d,"
                  "\"__cHei\": %d, \"__tilesetDefUid\": 3, %s}]}]}",
                  definition, definition, width, height, width, height, layer));
}

/* An entity whose pivot is its bottom-right corner, which is the level's too. */
static const char *entity(const char *mode, int width, int height, int source_height)
{
    return shown(ldtk(
        6, 4, formatted("\"tileRenderMode\": \"%s\", \"nineSliceBorders\": [1, 1, 1, 1]", mode),
        formatted("\"__type\": \"Entities\", \"entityInstances\": [{\"defUid\": 2, \"px\": [6, 4],"
                  "\"__pivot\": [1, 1], \"width\": %d, \"height\": %d, \"__tile\":"
                  "{\"tilesetUid\": 3, \"x\": 1, \"y\": 0, \"w\": 3, \"h\": %d}}]",
                  width, height, source_height)));
}

Test(art, an_entitys_tiles_fit_its_box_in_each_of_ldtks_ways)
{
    save_letters("t.png", "xabc|xdef|xghi");
    expect_text(entity("Stretch", 6, 1, 1), "......|......|......|aabbcc");
    expect_text(entity("FitInside", 6, 1, 1), "......|......|......|...abc");
    expect_text(entity("FitInside", 6, 4, 1), "......|......|aabbcc|aabbcc");
    expect_text(entity("Cover", 4, 4, 2), "..bbcc|..bbcc|..eeff|..eeff");
    expect_text(entity("FullSizeCropped", 2, 4, 2), "......|......|....bc|....ef");
    expect_text(entity("FullSizeUncropped", 1, 1, 2), "......|......|...abc|...def");
    expect_text(entity("Repeat", 5, 3, 2), "......|.abcab|.defde|.abcab");
    expect_text(entity("NineSlice", 5, 4, 3), ".abbbc|.deeef|.deeef|.ghhhi");
}

#define TILE_AT_2_2(more) \
    "\"__type\": \"Tiles\", \"gridTiles\": [{\"px\": [2, 2], \"t\": 0" more "}]"

Test(art, an_ldtk_tile_has_a_pivot_and_an_opacity)
{
    save_letters("t.png", "ab|cd");
    const plat_level *level = ldtk(4, 4, "\"tilePivotX\": 1", TILE_AT_2_2(", \"a\": 0.2"));
    expect_text(shown(level), "....|....|.ab.|.cd.");
    cr_expect_eq(picture_of(level, NULL).pixels[9].alpha, 51);
}

Test(art, a_far_ldtk_layer_shrinks_or_else_is_centred_on_the_level)
{
    save_letters("t.png", "aa|aa");
    expect_text(shown(ldtk(4, 4, "\"parallaxFactorX\": 0.5", TILE_AT_2_2(""))),
                "....|.a..|....|....");
    const plat_level *level =
        ldtk(4, 4, "\"parallaxFactorX\": 0.5, \"parallaxScaling\": false", TILE_AT_2_2(""));
    expect_text(shown(level), "....|....|..aa|..aa");
    cr_expect_eq(plat_layer_parallax(level->layers, &(plat_rect){6, 0, 4, 4}).x, 3);
}
