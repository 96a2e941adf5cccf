/* Every move at once, with random feels and buttons, on random maps and among moving platforms. */
#include "control/rig.h"
#include "support/terrain.h"

#include <platcore/moves.h>
#include <platcore/state.h>
#include <platcore/world.h>

#include <string.h>

enum { FRAMES = 200, STEPS = 200000, OBJECTS = 5, EVENTS = 14 };

typedef enum view { AS_MADE, MIRRORED, UPSIDE_DOWN } view;

/* It points into itself, so a copy is a snapshot to restore in place. */
typedef struct game {
    terrain t;
    view seen;
    plat_world world;
    plat_object objects[OBJECTS];
    plat_body *hero;
    plat_feel feel;
    plat_control control;
    rng player;
    plat_buttons buttons; /* As made. */
} game;

static struct {
    long poses[PLAT_POSE_COUNT], events[EVENTS], frames_on_moving_walls;
} tally;

static void choose_feel(rng *random, plat_feel *feel)
{
    bool wild = rng_one_in(random, 10);
    for (int i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        const plat_feel_field *field = &plat_feel_fields[i];
        int usual = field->kind == PLAT_FIELD_FIXED ? 900 : field->kind == PLAT_FIELD_COUNT ? 6 : 1;
        int most = wild && rng_one_in(random, 3) ? field->max : usual;
        plat_feel_set(feel, field, rng_between(random, field->kind != PLAT_FIELD_FLAG, most));
    }
    feel->gravity = (plat_speed)(feel->gravity / 8 + 1);
    feel->crouch_height = (int16_t)(feel->crouch_height / 3 + 1);
    feel->climb_cost = (int16_t)(feel->climb_cost % 1000 * 4);
    feel->max_slope = (uint8_t)(feel->max_slope * 13);
    feel->jump_flips = rng_one_in(random, 10);
    feel->overhead = false;
}

static void choose_usual_feel(rng *random, plat_feel *feel)
{
    assert_int(rng_one_in(random, 2) ? plat_feel_climber(feel, 8) : plat_feel_modern(feel, 8), 0);
    feel->crouch_height = 128;
    feel->slide_speed = feel->pound_speed = feel->aimed_dash_speed = PLAT_SPEED(3);
    feel->wall_climb_speed = feel->glide_fall = PLAT_SPEED(0.75);
    feel->slide_frames = feel->pull_up_frames = 8;
    feel->ledge_reach = 3;
    feel->climb_cost = feel->cling_cost = PLAT_STAMINA / 8;
}

/* A map such as a game might have, with many ledges. The others are wilder, and have few. */
static void lay_blocks(terrain *t, uint64_t seed, bool mirrored)
{
    enum { COLUMNS = 16, ROWS = 12 };
    rng random = {~seed};
    memset(t->cells, 0, sizeof t->cells);
    memcpy(t->types, plat_standard_types, sizeof plat_standard_types);
    plat_map_def def = {.cells = t->cells, .columns = COLUMNS, .rows = ROWS, .types = t->types};
    def.type_count = PLAT_STANDARD_TYPE_COUNT;
    def.tile_width = def.tile_height = 8;
    def.edges = (plat_edges){PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP};
    assert_int(plat_map_init(&t->map, &def), PLAT_OK);
    for (int i = 0; i < 12; i++) {
        plat_tile tile = i % 2 ? PLAT_TILE_SOLID : (plat_tile)rng_between(&random, 2, 12);
        plat_rect cells = {.x = rng_between(&random, 0, COLUMNS - 1)};
        cells.y = rng_between(&random, 0, ROWS - 1);
        cells.width = rng_between(&random, 1, 3);
        cells.height = rng_between(&random, 1, 4);
        if (mirrored)
            cells.x = COLUMNS - cells.x - cells.width;
        plat_map_fill(&t->map, &cells, mirrored ? scene_mirror_tile(tile) : tile);
    }
}

static void put_in_view(const game *g, plat_object_def *def)
{
    if (g->seen == MIRRORED) {
        def->box.x = g->t.map.width - def->box.x - def->box.width;
        def->vx = (plat_speed)-def->vx;
    } else if (g->seen == UPSIDE_DOWN) {
        def->box.y = g->t.map.height - def->box.y - def->box.height;
        def->vy = (plat_speed)-def->vy;
    }
}

static void add_platform(game *g, rng *random, const plat_rect *near)
{
    plat_object_def def = {.kind = PLAT_OBJECT_PLATFORM};
    def.box.x = near->x + rng_between(random, -40, 40);
    def.box.y = near->y + rng_between(random, -30, 40);
    def.box.width = rng_between(random, 2, 30);
    def.box.height = rng_between(random, 2, 30);
    def.vx = (plat_speed)rng_between(random, -400, 400);
    def.vy = (plat_speed)rng_between(random, -400, 400);
    def.one_way = rng_one_in(random, 5);
    def.patrol_frames = (uint16_t)rng_between(random, 5, 40);
    if (plat_rect_overlaps(&def.box, near))
        return;
    put_in_view(g, &def);
    assert_int(plat_world_add(&g->world, &def, NULL), PLAT_OK);
}

/* One seed gives the same game in each view. Half of the games have platforms. */
static void begin(game *g, long seed, view seen)
{
    static terrain made;
    rng random = {(uint64_t)seed};
    plat_body body;
    bool blocky = seed / 2 % 2;
    (blocky ? lay_blocks : terrain_init)(&made, (uint64_t)seed, false);
    (blocky ? lay_blocks : terrain_init)(&g->t, (uint64_t)seed, seen == MIRRORED);
    terrain_spawn(&made, &random, &body);
    if (!blocky && seed % 3 == 0) {
        terrain_add_forces(&made, &(rng){random.state});
        terrain_add_forces(&g->t, &random);
    }
    if (seen == UPSIDE_DOWN)
        terrain_turn_over(&made, &g->t);
    g->seen = seen;

    plat_object_def hero = {.kind = PLAT_OBJECT_BODY, .box = body.box};
    put_in_view(g, &hero);
    assert_int(plat_world_init(&g->world, &(plat_world_def){&g->t.map, g->objects, OBJECTS}), 0);
    assert_int(plat_world_add(&g->world, &hero, NULL), PLAT_OK);
    for (int i = 1; i < OBJECTS && seed % 2; i++)
        add_platform(g, &random, &body.box);
    g->hero = &g->objects[0].body;
    g->hero->gravity_direction = seen == UPSIDE_DOWN ? PLAT_GRAVITY_UP : PLAT_GRAVITY_DOWN;
    choose_feel(&random, &g->feel);
    if (blocky)
        choose_usual_feel(&random, &g->feel);
    assert_int(plat_control_init_moves(&g->control, g->hero, &g->feel, plat_all_moves,
                                       PLAT_ALL_MOVE_COUNT),
               PLAT_OK);
    g->control.facing = seen == MIRRORED ? PLAT_LEFT : PLAT_RIGHT;
    g->player = random;
    g->buttons = 0;
}

static uint8_t sides_in_view(const game *g, uint8_t sides)
{
    if (g->seen == UPSIDE_DOWN)
        return scene_turn_sides_over(sides);
    return g->seen == MIRRORED ? scene_mirror_sides(sides) : sides;
}

/* A player who mostly pushes one way, and so meets walls, and who likes to pull up. */
static plat_buttons choose_buttons(rng *random, uint8_t pose)
{
    static const int percents[] = {30, 70, 25, 25, 35, 30, 12, 20};
    plat_buttons buttons = pose == PLAT_POSE_HANG && rng_one_in(random, 2) ? PLAT_BUTTON_UP : 0;
    for (int bit = 0; bit < 8; bit++)
        buttons |= (plat_buttons)((rng_between(random, 1, 100) <= percents[bit]) << bit);
    return buttons;
}

static void play_frame(game *g)
{
    if (rng_one_in(&g->player, 5))
        g->buttons = choose_buttons(&g->player, g->control.pose);
    if (rng_one_in(&g->player, 150))
        plat_control_knock(&g->control, g->hero, sides_in_view(g, PLAT_LEFT));
    plat_world_step(&g->world);
    plat_control_step(&g->control, g->hero, &g->t.map, sides_in_view(g, g->buttons));

    uint8_t pose = g->control.pose;
    plat_hit wall;
    tally.poses[pose]++;
    for (int bit = 0; bit < EVENTS; bit++)
        tally.events[bit] += g->control.events >> bit & 1;
    if ((pose == PLAT_POSE_HANG || pose == PLAT_POSE_WALL_CLIMB) &&
        plat_body_probe(g->hero, &g->t.map, g->control.facing, &wall) && wall.body)
        tally.frames_on_moving_walls++;
}

/* A property that held only because a move never came up would prove nothing. */
static void expect_every_move(void)
{
    enum { OFTEN = 20 };
    for (int pose = 0; pose < PLAT_POSE_COUNT; pose++)
        cr_expect_geq(tally.poses[pose], OFTEN, "pose %d: %ld", pose, tally.poses[pose]);
    for (int bit = 0; bit < EVENTS; bit++)
        cr_expect_geq(tally.events[bit], OFTEN, "event %d: %ld", 1 << bit, tally.events[bit]);
    cr_expect_geq(tally.frames_on_moving_walls, OFTEN);
}

/* All that a player could tell of the hero, as if the game were seen as it was made. */
static plat_hash outward_hash(const game *g)
{
    const plat_body *body = g->hero;
    plat_object_def hero = {.box = body->box, .vx = body->vx, .vy = body->vy};
    plat_object_def rest = {.vx = body->sub_x, .vy = body->sub_y};
    put_in_view(g, &hero);
    put_in_view(g, &rest);
    const int32_t values[] = {hero.box.x,
                              hero.box.y,
                              hero.box.height,
                              hero.vx,
                              hero.vy,
                              rest.vx,
                              rest.vy,
                              g->seen == MIRRORED ? scene_mirror_sides(body->contacts)
                                                  : body->contacts,
                              sides_in_view(g, g->control.facing),
                              g->control.pose,
                              g->control.events};
    plat_hash hash = 0;
    for (size_t i = 0; i < sizeof values / sizeof *values; i++)
        hash = plat_hash_int(hash, values[i]);
    return hash;
}

static void expect_same_in_view(view seen)
{
    static game g, image;
    for (long seed = 0; seed < property_steps(STEPS) / FRAMES; seed++) {
        begin(&g, seed, AS_MADE);
        begin(&image, seed, seen);
        for (int frame = 0; frame < FRAMES; frame++) {
            play_frame(&g);
            play_frame(&image);
            if (outward_hash(&g) != outward_hash(&image))
                cr_assert_fail("no mirror image with seed %ld, frame %d", seed, frame);
        }
    }
    expect_every_move();
}

Test(properties, left_mirrors_right)
{
    expect_same_in_view(MIRRORED);
}

Test(properties, upside_down_mirrors_upright)
{
    expect_same_in_view(UPSIDE_DOWN);
}

/* So a level that turns none of the others on is played just as plat_control_init() would. */
Test(properties, the_standard_table_is_the_whole_one_with_the_other_moves_off)
{
    static game standard, whole;
    for (long seed = 0; seed < property_steps(STEPS) / FRAMES / 4; seed++) {
        begin(&standard, seed, AS_MADE);
        begin(&whole, seed, AS_MADE);
        assert_int(plat_control_init(&standard.control, standard.hero, &standard.feel), PLAT_OK);
        plat_feel *feel = &whole.feel;
        feel->crouch_height = feel->wall_climb_speed = feel->aimed_dash_speed = 0;
        feel->glide_fall = feel->pound_speed = 0;
        feel->ledge_reach = 0;
        for (int frame = 0; frame < FRAMES; frame++) {
            play_frame(&standard);
            play_frame(&whole);
            assert_int(outward_hash(&whole), outward_hash(&standard));
        }
    }
}

/* Such a map can put a body inside the edge that does not wrap. */
static bool wraps_one_way(const plat_edges *edges)
{
    return (edges->left == PLAT_EDGE_WRAP) != (edges->right == PLAT_EDGE_WRAP) ||
           (edges->top == PLAT_EDGE_WRAP) != (edges->bottom == PLAT_EDGE_WRAP);
}

Test(properties, only_a_crushed_body_is_in_a_solid_and_none_loses_height)
{
    static game g;
    for (long seed = 0; seed < property_steps(STEPS) / FRAMES; seed++) {
        begin(&g, seed, AS_MADE);
        if (wraps_one_way(&g.t.map.edges) || plat_map_solid_in(&g.t.map, &g.hero->box))
            continue;
        plat_coord height = g.hero->box.height;
        const int16_t *crouch = plat_control_move_state(&g.control, &plat_move_crouch);
        for (int frame = 0; frame < FRAMES; frame++) {
            play_frame(&g);
            if (g.hero->contacts & PLAT_CONTACT_CRUSHED)
                break;
            if (plat_map_solid_in(&g.t.map, &g.hero->box))
                cr_assert_fail("in a solid with seed %ld, frame %d", seed, frame);
            assert_int(g.hero->box.height + crouch[PLAT_CROUCH_LOST], height);
        }
    }
    expect_every_move();
}

static plat_hash play_on(game *g, int frames)
{
    plat_hash hash = 0;
    while (frames--) {
        play_frame(g);
        hash = plat_control_hash(&g->control, plat_world_hash(&g->world, hash));
    }
    return hash;
}

Test(properties, a_snapshot_replays_the_same)
{
    static game g, snapshot;
    for (long seed = 0; seed < property_steps(STEPS) / FRAMES; seed++) {
        begin(&g, seed, AS_MADE);
        play_on(&g, (int)(seed % 100));
        snapshot = g;
        plat_hash first = play_on(&g, FRAMES / 4);
        play_on(&g, FRAMES / 4);
        g = snapshot;
        assert_int(play_on(&g, FRAMES / 4), first);
    }
    expect_every_move();
}

/* Saves one game, and loads it into another that has the same set-up. */
static void copy_by_bytes(game *from, game *to)
{
    static uint8_t bytes[2000];
    plat_state_part saved[] = {PLAT_STATE_WORLD(&from->world, NULL, 0),
                               PLAT_STATE_CONTROLS(&from->control, 1)};
    plat_state_part loaded[] = {PLAT_STATE_WORLD(&to->world, NULL, 0),
                                PLAT_STATE_CONTROLS(&to->control, 1)};
    size_t size;
    assert_int(plat_state_save(&(plat_state_def){saved, 2, 0}, bytes, sizeof bytes, &size), 0);
    assert_int(plat_state_load(&(plat_state_def){loaded, 2, 0}, bytes, size), PLAT_OK);
    to->player = from->player;
    to->buttons = from->buttons;
}

Test(properties, a_saved_state_plays_on_the_same_in_another_game)
{
    enum { STRETCH = 20 };
    static game g, other;
    for (long seed = 0; seed < property_steps(STEPS) / FRAMES; seed++) {
        begin(&g, seed, AS_MADE);
        begin(&other, seed, AS_MADE);
        for (int frame = 0; frame < FRAMES; frame += 2 * STRETCH) {
            play_on(&g, STRETCH);
            copy_by_bytes(&g, &other);
            assert_int(play_on(&other, STRETCH), play_on(&g, STRETCH));
        }
    }
    expect_every_move();
}

/* A saved state that someone has made up may hold any numbers for the moves. */
Test(properties, any_state_of_the_moves_is_safe_to_play)
{
    static game g;
    for (long seed = 0; seed < property_steps(STEPS) / FRAMES; seed++) {
        begin(&g, seed, AS_MADE);
        for (int frame = 0; frame < FRAMES / 4; frame++) {
            const plat_move *move = plat_all_moves[rng_between(&g.player, 0, 12)].move;
            int16_t *state = plat_control_move_state(&g.control, move);
            /* A crouch would rightly stand up to any height, which is slow to play. */
            for (int i = 0; i < move->state_count; i++)
                state[i] = (int16_t)rng_between(&g.player, INT16_MIN,
                                                move == &plat_move_crouch ? 1 : INT16_MAX);
            play_frame(&g);
            assert_int(g.hero->box.height > 0, true);
        }
    }
}
