/* A game from a Tiled project: two rooms, with coins, an enemy and a door. Its maps are in maps/,
 * and docs/projects.md goes through this code. */
#include "sketch.h"

#include "game_levels.h"

enum { HERO = 0, MOST_OBJECTS = 16, LAYER_THING = 1 };

static plat_tile cells[GAME_STAGES][GAME_MOST_CELLS];
static plat_map layers[GAME_STAGES][GAME_MOST_LAYERS];
static plat_stage stages[GAME_STAGES], *stage;

static plat_object objects[MOST_OBJECTS];
static plat_body *const hero = &objects[HERO].body;
static plat_world world;
static plat_control control;
static plat_touch touched[8];
static plat_touches touches = {.items = touched, .capacity = 8, .wanted = PLAT_TRAIT_GAME(0)};
static int coins, stomps;

static void enter(uint16_t number, plat_rect box)
{
    stage = &stages[number];
    plat_world_init(&world, &(plat_world_def){&stage->map, objects, MOST_OBJECTS});
    plat_object_def player = {.kind = PLAT_OBJECT_BODY, .box = box, .mask = LAYER_THING};
    plat_world_add(&world, &player, NULL);
    plat_body_record(hero, &touches);

    for (uint16_t i = 0; i < stage->def->entity_count; i++) {
        const plat_entity *entity = &stage->def->entities[i];
        plat_object_def def = {.box = entity->box, .layers = LAYER_THING, .tag = i};
        if (entity->type == GAME_CLASS_SLIME) {
            def.kind = PLAT_OBJECT_BODY;
            def.vx = plat_property_speed(entity->properties, "pace", PLAT_SPEED(0.5));
        } else if (entity->type == GAME_CLASS_DOOR) {
            def.kind = PLAT_OBJECT_SENSOR;
        }
        if (def.kind)
            plat_world_add(&world, &def, NULL);
    }
}

static void travel(const plat_link *link)
{
    plat_rect box = game_project.stages[link->stage].hero;
    plat_project_arrive(&game_project, link, &box);
    enter(link->stage, box);
    control.feel = stage->def->feel;
    plat_control_restart(&control, hero);
}

static void cross_edges(void)
{
    plat_body moving = *hero;
    uint16_t next = plat_stage_cross(stage, &moving.box);
    if (next != PLAT_NOT_FOUND) {
        enter(next, moving.box);
        *hero = moving; /* It keeps its speed, so a jump goes on. */
    }
}

static void patrol(plat_body *enemy, const plat_map *map)
{
    plat_speed vx = enemy->vx; /* A wall zeroes it. */
    uint8_t ahead = vx < 0 ? PLAT_LEFT : PLAT_RIGHT;
    plat_body_step(enemy, map);
    bool turns = enemy->hits & ahead || plat_body_at_ledge(enemy, map, ahead);
    enemy->vx = (plat_speed)(turns ? -vx : vx);
}

static void meet_things(void)
{
    plat_pair pairs[MOST_OBJECTS];
    size_t count;
    plat_world_pairs(&world, pairs, MOST_OBJECTS, &count);
    for (size_t i = 0; i < count; i++) {
        plat_id thing = pairs[i].second; /* The hero has the lowest id, so it is `first`. */
        const plat_entity *entity = &stage->def->entities[objects[thing].tag];
        if (entity->type == GAME_CLASS_DOOR) {
            const plat_link *link = plat_entity_link(entity, "to");
            if (link)
                travel(link);
            return; /* The other pairs may be of a stage that was left. */
        }
        if (plat_pair_side(&pairs[i], HERO) == PLAT_DOWN) {
            plat_world_remove(&world, thing);
            hero->vy = PLAT_SPEED(-2);
            stomps++;
        } else if (control.pose != PLAT_POSE_HURT) {
            bool is_left = hero->box.x < objects[thing].body.box.x;
            plat_control_knock(&control, hero, is_left ? PLAT_LEFT : PLAT_RIGHT);
        }
    }
}

static void step(plat_buttons buttons)
{
    plat_world_step(&world);
    plat_control_step(&control, hero, &stage->map, buttons);
    for (int i = 0; i < touches.count; i++) {
        plat_stage_set(stage, touched[i].column, touched[i].row, 0);
        coins++;
    }
    for (plat_id id = HERO + 1; id < world.count; id++)
        if (objects[id].kind == PLAT_OBJECT_BODY)
            patrol(&objects[id].body, &stage->map);
    meet_things();
    cross_edges();
}

static void draw_layer(const plat_map *layer)
{
    for (plat_coord row = 0; row < layer->rows; row++)
        for (plat_coord column = 0; column < layer->columns; column++) {
            plat_tile id = plat_map_get(layer, column, row);
            const plat_art_tile *art = &game_project.tiles[id];
            if (id != 0)
                sketch_sprite(art->image, &art->source, column * TILE, row * TILE);
        }
}

static void draw(void)
{
    for (uint16_t i = 0; i < stage->def->layer_count; i++)
        draw_layer(&stage->layers[i]);
    for (plat_id id = HERO + 1; id < world.count; id++)
        if (objects[id].kind != PLAT_OBJECT_FREE)
            sketch_box(&objects[id].body.box, objects[id].kind == PLAT_OBJECT_BODY ? RED : BLUE);
    sketch_box(&hero->box, WHITE);
    sketch_status("In the %s, coins %d, stomps %d", stage->def->name, coins, stomps);
}

int main(int argc, char **argv)
{
    for (uint16_t i = 0; i < GAME_STAGES; i++) {
        plat_stage_memory memory = {cells[i], GAME_MOST_CELLS, layers[i], GAME_MOST_LAYERS};
        plat_stage_init(&stages[i], &game_project, i, &memory);
    }
    enter(GAME_STAGE_YARD, stages[GAME_STAGE_YARD].def->hero);
    plat_control_init(&control, hero, stage->def->feel);
    return sketch_run(argc, argv, "Arrows move, Z jumps", step, draw);
}
