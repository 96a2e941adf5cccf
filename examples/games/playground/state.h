/* The playground's state, and what its parts ask of each other. Its levels are the Tiled project in
 * levels/, which the build converts to C.
 */
#ifndef PLAYGROUND_STATE_H
#define PLAYGROUND_STATE_H

#include "game.h"

#include "playground_levels.h"

#include <platcore/spawner.h>

enum { TILE = 8, MOST_OBJECTS = 12, HERO = 0 };

/* The project's classes give their tiles these traits. */
#define TRAIT_COIN PLAT_TRAIT_GAME(0)
#define TRAIT_PRIZE PLAT_TRAIT_GAME(1)
#define TRAIT_CRUMBLES PLAT_TRAIT_GAME(2)

/* Each stage has memory of its own, so its coins stay taken and its slimes stomped. */
typedef struct place {
    plat_stage stage;
    plat_map layers[LEVELS_MOST_LAYERS];
    plat_animation animations[LEVELS_ANIMATIONS]; /* Those of the tiles that it has. */
    size_t animation_count;
    plat_spawner spawner;
    plat_coord spawner_words[PLAT_SPAWNER_WORDS(LEVELS_MOST_ENTITIES, MOST_OBJECTS)];
} place;

typedef struct playground {
    place places[LEVELS_STAGES], *here;
    plat_tile cells[LEVELS_ALL_CELLS];
    plat_world world;
    plat_object objects[MOST_OBJECTS]; /* The hero, then the entities that are awake. */
    plat_control control;
    plat_camera camera;
    plat_link checkpoint;
    const plat_entity *sign; /* The last that the hero came to. */
    uint16_t clock, coins;
    uint16_t stay;    /* Frames since the last arrival: the clock of beams and blinking blocks. */
    uint8_t arrivals; /* Counts the times that the hero came into a stage, or began it again. */
} playground;

/* The entity that an object was made from, or null for the hero and for a free place. */
const plat_entity *entity_of(const playground *p, plat_id id);

/* travel.c: between stages. */
void travel_start(playground *p, const plat_project *project, const video *screen);
void travel_by(playground *p, const plat_link *link);
void travel_over_edges(playground *p);

/* rules.c: one frame of the hero's life. */
const game_sound *rules_step(playground *p, plat_buttons buttons);

/* things.c: the entities. */
void things_init(playground *p, place *at);
const game_sound *things_step(playground *p);

/* Whether an eye's beam is on, and which pixels it covers. */
bool things_beam(const playground *p, const plat_object *eye, plat_rect *beam);

/* show.c */
void show_start(const video *screen);
void show_gather(const playground *p);
void show_draw(const playground *p, const video *screen);

#endif
