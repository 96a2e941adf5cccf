#include "import/fixture.h"

#include <string.h>

typedef struct drawing {
    plat_sprite sprites[32];
    int count;
} drawing;

static void record(void *user, const plat_sprite *sprite)
{
    drawing *all = user;
    cr_assert_lt(all->count, 32);
    all->sprites[all->count++] = *sprite;
}

static drawing draw(const plat_level *level, size_t layer, plat_rect area)
{
    drawing all = {0};
    plat_level_draw(level, &level->layers[layer], &area, record, &all);
    return all;
}

static const plat_level *seed(const char *name)
{
    return load_with(name, read_seed(name), NULL);
}

Test(draw, cells_in_the_area_come_from_their_place_in_the_picture)
{
    drawing all = draw(seed("garden.tmx"), 1, (plat_rect){31, 16, 2, 8});
    cr_assert_eq(all.count, 2);
    assert_rect(all.sprites[0].source, 11, 1, 8, 8);
    assert_rect(all.sprites[0].target, 24, 16, 8, 8);
    cr_assert_eq(all.sprites[0].flips, PLAT_FLIP_X);
    assert_rect(all.sprites[1].source, 1, 11, 8, 8);
}

Test(draw, a_large_tile_is_drawn_when_only_its_top_shows)
{
    const plat_level *level = load(
        TMX(1, 4,
            "<tileset firstgid='1' tilewidth='8' tileheight='24' columns='1'>"
            "<tileoffset x='1' y='-2'/><image source='a.png'/></tileset>" LAYER("a", "0,0,0,1")));
    drawing all = draw(level, 0, (plat_rect){0, 0, 8, 7});
    cr_assert_eq(all.count, 1);
    assert_rect(all.sprites[0].target, 1, 6, 8, 24);
    cr_assert_eq(draw(level, 0, (plat_rect){0, 0, 8, 6}).count, 0);
}

Test(draw, a_picture_repeats_across_the_area)
{
    drawing all = draw(seed("garden.tmx"), 0, (plat_rect){0, 0, 30, 30});
    cr_assert_eq(all.count, 3);
    assert_rect(all.sprites[0].target, -18, 3, 20, 10);
    assert_rect(all.sprites[2].target, 22, 3, 20, 10);
}

Test(draw, a_picture_of_unknown_size_is_given_once)
{
    const plat_level *level = load(
        TMX(1, 1, "<imagelayer x='5' y='6'><image source='a.png'/></imagelayer>" LAYER("a", "1")));
    drawing all = draw(level, 0, (plat_rect){0, 0, 8, 8});
    cr_assert_eq(all.count, 1);
    assert_rect(all.sprites[0].target, 5, 6, 0, 0);
}

Test(draw, tile_objects_show_their_tiles)
{
    const plat_level *level = seed("garden.tmx");
    drawing all = draw(level, 2, (plat_rect){0, 0, 48, 32});
    cr_assert_eq(all.count, 2);
    assert_text(level->images[all.sprites[0].image].path, "chest.png");
    assert_rect(all.sprites[0].target, 17, 2, 16, 16);
}

Test(draw, stacked_tiles_are_all_drawn)
{
    drawing all = draw(seed("mine.ldtk"), 1, (plat_rect){0, 0, 64, 48});
    cr_assert_eq(all.count, 2);
    assert_rect(all.sprites[0].source, 19, 1, 16, 16);
    assert_rect(all.sprites[1].source, 19, 19, 16, 16);
    assert_rect(all.sprites[1].target, 12, 0, 12, 12); /* Its parallax scales it by 3/4. */
}
