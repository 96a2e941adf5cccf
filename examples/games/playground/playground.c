/* The playground: four levels that show what the library does, with a sign at each part. */
#include "state.h"

const plat_project *playground_project = &levels_project;

static playground state;

static void start(const video *screen)
{
    travel_start(&state, playground_project, screen);
    show_start(screen);
}

static const game_sound *step(plat_buttons buttons)
{
    playground *p = &state;
    p->clock++;
    p->stay++;
    plat_world_step(&p->world);
    const game_sound *sound = rules_step(p, buttons);
    const game_sound *other = things_step(p);
    travel_over_edges(p);

    const plat_stage_def *def = p->here->stage.def;
    plat_camera_use_rooms(&p->camera, def->rooms, def->room_count, &p->objects[HERO].body.box);
    plat_camera_follow(&p->camera, &p->objects[HERO].body);
    plat_spawner_update(&p->here->spawner, &p->camera.view);
    show_gather(p);
    return other ? other : sound;
}

static void draw(const video *screen)
{
    show_draw(&state, screen);
}

/* The cells are left out, for speed: a wrong one would soon move the hero or change the coins. */
static plat_hash hash(void)
{
    const playground *p = &state;
    plat_hash sum = plat_hash_int(plat_hash_int(0, p->coins), p->clock);
    sum = plat_hash_int(plat_hash_int(sum, p->checkpoint.stage), p->checkpoint.entity);
    sum = plat_spawner_hash(&p->here->spawner, plat_hash_int(sum, p->here->stage.number));
    sum = plat_world_hash(&p->world, plat_control_hash(&p->control, sum));
    return plat_camera_hash(&p->camera, sum);
}

static game_scene scene(void)
{
    const playground *p = &state;
    return (game_scene){&p->camera, &p->objects[HERO].body, &p->control, &p->world};
}

const game playground_game = {"Playground", start, step, draw, hash, scene};
