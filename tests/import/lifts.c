/* Moving platforms and camera rooms that are drawn as objects. */
#include "import/fixture.h"

#include <platcore/level_play.h>

#include <stdlib.h>
#include <string.h>

#define LIFT(x, y, body)                           \
    "<object id='1' type='lift' x='" #x "' y='" #y \
    "' width='16' height='4'>" PROPERTIES(body) "</object>"
#define LINE(kind, points) \
    "<object id='2' type='path' x='48' y='42'><" kind " points='" points "'/></object>"
#define REFERS "<property name='path' type='object' value='2'/>"
#define SPEED(value) PROPERTY("speed", #value)

static const plat_level *with_layer(const char *layer)
{
    return load(text_of(TMX(20, 20, TILESET("") LAYER("ground", "%s%s1") "%s"), repeated("0,", 380),
                        repeated("1,", 19), layer));
}

static const plat_level *with(const char *objects)
{
    return with_layer(text_of(OBJECTS("things", "%s"), objects));
}

/* Where the first platform is after some frames. */
static const char *after(const plat_level *level, int frames)
{
    plat_play *play = plat_play_new(level, NULL);
    cr_assert(play && level->platform_count == 1);
    while (frames--)
        plat_play_step(play, 0);
    const plat_rect box = play->world.objects[1].body.box;
    plat_play_free(play);
    return text_of("%d %d", box.x, box.y);
}

Test(lifts, one_goes_to_and_fro_along_the_line_that_it_touches)
{
    const plat_level *level = with(LIFT(40, 40, SPEED(2)) LINE("polyline", "0,0 60,0 60,-20"));
    assert_text(after(level, 30), "100 40");
    assert_text(after(level, 40), "100 20");
    assert_text(after(level, 50), "100 40");
    assert_text(after(level, 80), "40 40");
    cr_assert(!strchr(picture(level), '?') && !level->warnings.count);
}

Test(lifts, one_starts_from_the_corner_that_it_is_drawn_at)
{
    const char *line = LINE("polyline", "0,0 60,0 60,-20");
    const plat_level *level = with(text_of("%s" LIFT(100, 20, SPEED(2)), line));
    assert_text(after(level, 40), "40 40");
    level = with(text_of("%s" LIFT(100, 40, SPEED(2)), line));
    assert_text(after(level, 10), "100 20");
    assert_text(after(level, 50), "40 40");
    assert_text(after(level, 90), "100 20");
    level = with(LINE("polygon", "0,0 30,0 30,40") LIFT(70, 40, SPEED(1) REFERS));
    assert_text(after(level, 40), "70 80");
    assert_text(after(level, 90), "40 40");
    assert_text(after(level, 120), "70 40");
}

Test(lifts, properties_choose_the_path_and_its_timing)
{
    const plat_level *level = with(LIFT(
        0, 8, REFERS PROPERTY("pause", "5") PROPERTY("repeat", "once") PROPERTY("oneway", "true"))
                                       LINE("polyline", "0,0 10,0"));
    cr_assert(level->platforms->one_way);
    assert_text(after(level, 5), "0 8");
    /* The usual speed is a sixteenth of a tile. */
    assert_text(after(level, 15), "5 8");
    assert_text(after(level, 200), "10 8");
    level = with(LIFT(40, 40, REFERS SPEED(1)) "<object id='2' x='48' y='12'><point/></object>");
    assert_text(after(level, 30), "40 10");
    level = with(LIFT(40, 40, PROPERTY("vx", "-0.5") PROPERTY("frames", "20")));
    assert_text(after(level, 20), "30 40");
    assert_text(after(level, 40), "40 40");
}

Test(lifts, an_ellipse_is_followed_clockwise)
{
    /* A radius of 14 is 88 pixels round. */
    const plat_level *level =
        with(LIFT(66, 58, REFERS SPEED(1)) "<object id='2' x='46' y='46' "
                                           "width='28' height='28'><ellipse/></object>");
    assert_text(after(level, 22), "52 72");
    assert_text(after(level, 88), "66 58");
    level = with(LIFT(92, 58, REFERS) "<object id='2' x='20' y='50' width='80' height='20'>"
                                      "<ellipse/></object>");
    const plat_waypoint *points = level->paths->points;
    cr_assert(points[8].x == -40 && points[8].y == 10 && points[16].x == -80);
}

Test(lifts, whatever_is_guessed_or_ignored_is_named)
{
    cr_assert(mentions(&with(LIFT(40, 40, ""))->warnings, "at 40, 40 stands still"));
    cr_assert(mentions(&with(LIFT(40, 40, PROPERTY("vx", "1")))->warnings, "never turns round"));
    const plat_strings *once = &with(LIFT(40, 40, "") LIFT(8, 8, "") LIFT(80, 8, ""))->warnings;
    cr_assert(once->count == 1 && mentions(once, "like 2 more") && mentions(once, "lift=none"));
    const plat_level *level = with(LIFT(40, 40, SPEED(120)) LINE("polyline", "0,0 60,0"));
    cr_assert(mentions(&level->warnings, "speed ignored, which takes 0 to 4 pixels per frame"));
    assert_text(after(level, 20), "50 40");
    level = with(text_of(LIFT(40, 40, "") LINE("polyline", "%s"), repeated("0,0 9,0 ", 65)));
    cr_assert(mentions(&level->warnings, "a path has up to 128 points"));

    level = with_layer(
        OBJECTS("Platforms", "<object x='48' y='40'><polyline points='0,0 60,0'/></object>"));
    cr_assert(mentions(&level->warnings, "is only a line"));
    assert_text(after(level, 20), "50 40");
    cr_assert_null(strchr(picture(level), '?'));
}

Test(lifts, ldtk_gives_a_path_as_an_array_of_points)
{
    const plat_level *level = load(text_of(
        "{'defs':{},'levels':[{'identifier':'L','pxWid':80,'pxHei':80,'layerInstances':["
        "{'__identifier':'Entities','__type':'Entities','__gridSize':8,'entityInstances':["
        "{'__identifier':'Lift','__grid':[2,3],'__pivot':[0.5,1],'px':[20,32],'width':24,'height':"
        "4,"
        "'fieldInstances':[{'__identifier':'speed','__type':'Float','__value':1},"
        "{'__identifier':'stops','__type':'Array<Point>','__value':[{'cx':6,'cy':3},null,"
        "{'cx':6,'cy':1}]}]}]},"
        "{'__identifier':'Ground','__type':'IntGrid','__gridSize':8,'__cWid':10,'__cHei':10,"
        "'intGridCsv':[%s1]}]}]}",
        repeated("0,", 99)));
    assert_text(after(level, 0), "8 28");
    assert_text(after(level, 32), "40 28");
    assert_text(after(level, 48), "40 12");
}

Test(lifts, text_and_packed_levels_keep_their_paths)
{
    const char *lifts[] = {
        LIFT(40, 40, PROPERTY("eased", "true") PROPERTY("pause", "3"))
            LINE("polygon", "0,0 9,0 5,7"),
        LIFT(66, 58,
             REFERS) "<object id='2' x='46' y='46' width='28' height='28'><ellipse/></object>"};
    for (int i = 0; i < 4; i++) {
        const plat_level *level = with(lifts[i / 2]);
        plat_bytes bytes;
        plat_level_error error;
        cr_assert(plat_level_write(level, &(plat_write_options){.to = i % 2 ? "packed" : "text"},
                                   &bytes, &error));
        plat_level *again =
            bundle_load(i % 2 ? "a.plm" : "a.txt", bytes.data, bytes.size, NULL, &error);
        cr_assert(again, "%s", error.text);
        cr_assert_str_neq(after(level, 17), after(level, 0));
        for (int frames = 0; frames < 200; frames += 17)
            assert_text(after(again, frames), after(level, frames));
        plat_level_free(again);
        free(bytes.data);
    }
    assert_has(refusal_with("a.txt", "path: loop 0 0 9 0  5 5 9 0\nP#", NULL),
               "a.txt:1: path takes");
}

Test(lifts, many_paths_stay_with_their_platforms)
{
    const char *text = "";
    for (int i = 1; i <= 9; i++)
        text = text_of("%splatform: 0 0 8 8 0 0 0\npath: once circle %d 0 90 60 0\n", text, i);
    const plat_level *level = load_with("a.txt", text_of("%sP#", text), NULL);
    for (int i = 0; i < 9; i++)
        cr_assert(level->platforms[i].path == &level->paths[i] && level->paths[i].radius == i + 1);
}

Test(rooms, boxes_of_that_class_or_in_that_layer_limit_the_camera_and_do_not_collide)
{
    const plat_level *level = with_layer(
        OBJECTS("Camera Bounds", "<object x='0' y='0' width='80' height='160'/>"
                                 "<object type='bat' width='8' height='8'/>")
            OBJECTS("things", "<object type='Room2' x='80' y='8' width='80' height='40'/>"
                              "<object type='mushroom' width='8' height='8'/>"
                              "<object type='room' x='900' width='8' height='8'/>"));
    cr_assert_eq(level->room_count, 2);
    assert_rect(level->rooms[0], 0, 0, 80, 160);
    assert_rect(level->rooms[1], 80, 8, 80, 40);
    cr_assert_eq(level->map.cells[0], PLAT_TILE_AIR);
    cr_assert(mentions(&level->warnings, "the room at 900, 0 lies outside the map"));
}

Test(lifts, an_object_says_which_platform_it_became)
{
    const plat_level *level = with(LIFT(8, 8, "") "<object x='90' y='9'/>" LIFT(40, 72, ""));
    const plat_level_object *objects = level->layers[1].objects;
    cr_assert(objects[0].platform == 1 && objects[1].platform == 0 && objects[2].platform == 2);
    assert_rect(level->platforms[1].box, 40, 72, 16, 4);
}
