/* Each doubt names its cause, and the text that it offers settles it. */
#include "import/fixture.h"

#include <platcore/level_collision.h>

#include <string.h>

#define BOX(x, y, width, more) \
    "<object x='" #x "' y='" #y "' width='" #width "' height='8' " more "/>"
#define FLOOR(name) LAYER(name, "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define LEDGE(name) LAYER(name, "0,0,0,0, 0,0,2,2, 0,0,0,0")
#define HIGH(name) LAYER(name, "0,0,0,0, 2,2,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0")
#define LOW(name) LAYER(name, "0,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0, 1,1,1,1")
#define SOLID PROPERTY("solid", "true")

/* A level with one doubt, and the text that is offered to change the rule's choice. */
static const char *const cases[][2] = {
    {TMX(4, 3, FLOOR("Terrain") LEDGE("Platforms")), "Platforms=one-way"},
    {TMX(4, 3, FLOOR("Terrain") LEDGE("Rocks")), "Rocks=none"},
    {TMX(4, 5, LOW("Terrain") HIGH("Bridges")), "Bridges=solid"},
    {TMX(4, 5, LOW("Terrain") HIGH("a, b=$c")), "a? b??c=solid"},
    {TMX(4, 5, LOW("Collision") HIGH("Ground")), "Ground=solid"},
    {TMX(4, 5, OBJECTS("Ground", BOX(0, 32, 32, "")) OBJECTS("Pipes", BOX(8, 8, 8, ""))),
     "Pipes=solid"},
    {TMX(4, 3, LAYER("collision", "0,0,0,0, 0,2,0,3, 1,1,1,1")),
     "collision:2=none,collision:3=none"},
    {TMX(4, 3, LAYER("Tile Layer 1", "0,0,0,0, 0,2,0,0, 1,1,1,1")), "Tile Layer 1:2=none"},
    {TMX(4, 3, TILESET(CLASS(1, "goo")) LAYER("Ground", "0,0,0,0, 0,0,2,2, 1,1,1,1")), "goo=none"},
    {TMX(4, 3, TILESET(CLASS(1, "bush")) LAYER("Ground", "0,0,0,0, 0,0,2,2, 1,1,1,1")),
     "bush=solid"},
    {TMX(4, 3,
         TILESET(CLASS(0, "wall") CLASS(1, "platform")) LAYER("Ground", "0,0,0,0,0,0,2,2,1,1,1,1")),
     "platform=solid"},
    {TMX(4, 3,
         TILESET(MARKED(0, SOLID) MARKED(1, PROPERTY("collideUp", "true")))
             LAYER("a", "0,0,0,0, 0,0,2,2, 1,1,1,1")),
     "collideUp=one-way"},
    {TMX(4, 3,
         TILESET(MARKED(0, PROPERTY("collidable", "true") SOLID) MARKED(
             1, PROPERTY("collidable", "true"))) LAYER("a", "0,0,0,0, 0,0,2,2, 1,1,1,1")),
     "a:2=none"},
    {TMX(4, 3, TILESET(MARKED(0, SOLID) MARKED(1, SOLID)) FLOOR("a") LEDGE("Background")),
     "Background=none"},
    {TMX(4, 3, FLOOR("Ground") OBJECTS("Things", BOX(0, 0, 16, "type='Platform'"))),
     "Platform=solid"},
    {TMX(4, 3,
         FLOOR("Ground") OBJECTS(
             "Things", "<object type='pipe' width='8' height='8'>" PROPERTIES(SOLID) "</object>")),
     "pipe=solid"},
    {TMX(4, 4,
         LAYER("One-way", "0,0,0,0, 1,1,0,0, 1,1,0,0, 1,1,0,0")
             LAYER("Ground", "0,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,1,1")),
     "One-way=none"},
};

static const char *last_quoted(const char *message)
{
    char *text = text_of("%s", message);
    *strrchr(text, '"') = '\0';
    return strrchr(text, '"') + 1;
}

static size_t count_doubtful(const plat_level *level)
{
    size_t count, doubtful = 0;
    const plat_level_meaning *meanings = plat_level_meanings(level, &count);
    for (size_t i = 0; i < count; i++)
        doubtful += meanings[i].doubtful;
    return doubtful;
}

Test(doubts, either_answer_settles_each)
{
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const plat_level *level = load(cases[i][0]);
        cr_assert_eq(level->warnings.count, 1, "case %zu has %zu", i, level->warnings.count);
        cr_assert_gt(count_doubtful(level), 0, "case %zu", i);
        const char *message = level->warnings.items[0];
        assert_has(message, text_of("pass --collision \"%s\"", cases[i][1]));

        const plat_level *changed = load_choosing(cases[i][0], cases[i][1]);
        const plat_level *kept = load_choosing(cases[i][0], last_quoted(message));
        cr_assert_str_neq(picture(changed), picture(level), "%s", message);
        assert_text(picture(kept), picture(level));
        cr_assert_eq(changed->warnings.count + kept->warnings.count, 0, "%s", message);
        cr_assert_eq(count_doubtful(changed) + count_doubtful(kept), 0, "%s", message);
    }
}

Test(doubts, several_spawns_are_named)
{
    const char *text = TMX(
        4, 3,
        FLOOR("Ground") OBJECTS("a", BOX(16, 8, 8, "name='spawn'") BOX(8, 8, 8, "name='spawn'")));
    cr_assert(mentions(&load(text)->warnings, "pass --collision \"spawn=start\""));
    cr_assert_eq(load_choosing(text, "spawn=start")->hero.x, 17);
    cr_assert_eq(load_choosing(text, "spawn=start")->warnings.count, 0);
    cr_assert_eq(load_choosing(text, "spawn=none")->warnings.count, 0);
}

Test(doubts, art_under_collision_is_no_doubt)
{
    const plat_level *level =
        load(TMX(4, 3, FLOOR("Ground") LEDGE("Vines") OBJECTS("Collision", BOX(0, 16, 32, ""))));
    cr_assert_eq(level->warnings.count, 0);
}

Test(doubts, a_level_with_no_ground_can_be_opened_to_choose_one)
{
    const char *text = TMX(4, 3, FLOOR("a") LEDGE("b"));
    const plat_level *level =
        load_with("a.tmx", text, &(plat_level_options){.allow_no_ground = true});
    assert_text(picture(level), "....|....|....");
    cr_assert(mentions(&level->warnings, "cannot tell what is solid"));
    assert_text(picture(load_choosing(text, "a=solid")), "....|....|####");
    assert_text(picture(load_choosing(text, "b=none")), "....|....|####");
}
