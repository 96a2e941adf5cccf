/* Setting up the stages, and taking the hero from one to another. */
#include "state.h"

/* Gives a stage a world and a camera, with only the hero in it. The spawner then adds the rest. */
static void enter(playground *p, uint16_t number, const plat_rect *box)
{
    const plat_camera_def camera = p->camera.def;
    plat_spawner_restart(&p->here->spawner);
    p->here = &p->places[number];
    p->arrivals++;
    p->stay = 0;
    plat_map *map = &p->here->stage.map;
    plat_world_init(&p->world, &(plat_world_def){map, p->objects, MOST_OBJECTS});
    plat_world_add(&p->world,
                   &(plat_object_def){.kind = PLAT_OBJECT_BODY,
                                      .box = *box,
                                      .push_speed = PLAT_SPEED(0.5),
                                      .mask = PLAT_ALL_LAYERS},
                   NULL);
    plat_camera_init(&p->camera, map, &camera);
}

void travel_by(playground *p, const plat_link *link)
{
    const plat_project *project = p->here->stage.project;
    const plat_stage_def *def = &project->stages[link->stage];
    plat_rect box = def->hero;
    plat_project_arrive(project, link, &box);
    enter(p, link->stage, &box);
    plat_control_init(&p->control, &p->objects[HERO].body, def->feel);
    p->sign = NULL;
}

/* The hero keeps its speed and its controller, so a jump goes on in the next stage. */
void travel_over_edges(playground *p)
{
    plat_body hero = p->objects[HERO].body;
    uint16_t next = plat_stage_cross(&p->here->stage, &hero.box);
    if (next == PLAT_NOT_FOUND)
        return;
    enter(p, next, &hero.box);
    p->objects[HERO].body = hero;
}

/* Each new picture costs an animator a look at the whole view, so it gets only those it needs. */
static void choose_animations(place *at)
{
    const plat_project *project = at->stage.project;
    const plat_tile *first = at->layers->cells,
                    *end = first + at->layers->columns * at->layers->rows;
    at->animation_count = 0;
    for (size_t i = 0; i < project->animation_count; i++) {
        const plat_tile *cell = first;
        while (cell < end && *cell != project->animations[i].tile)
            cell++;
        if (cell < end)
            at->animations[at->animation_count++] = project->animations[i];
    }
}

void travel_start(playground *p, const plat_project *project, const video *screen)
{
    plat_tile *cells = p->cells;
    for (uint16_t i = 0; i < LEVELS_STAGES; i++) {
        place *at = &p->places[i];
        size_t room = (size_t)(p->cells + LEVELS_ALL_CELLS - cells);
        plat_stage_init(&at->stage, project, i,
                        &(plat_stage_memory){cells, room, at->layers, LEVELS_MOST_LAYERS});
        cells += at->stage.def->cell_count;
        choose_animations(at);
        things_init(p, at);
    }
    p->here = p->places;
    p->clock = p->coins = 0;
    plat_camera_init(
        &p->camera, &p->here->stage.map,
        &(plat_camera_def){.width = screen->width,
                           .height = screen->height,
                           .dead_zone = {screen->width / 2 - 20, 40, 40, screen->height - 68},
                           .look_ahead = {24, 0},
                           .ground_line = screen->height - 44,
                           .smoothing = 216,
                           .pan_speed = 8});
    p->checkpoint = (plat_link){.stage = LEVELS_STAGE_MEADOW, .entity = PLAT_NOT_FOUND};
    travel_by(p, &p->checkpoint);
}
