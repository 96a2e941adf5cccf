/* The game that plat_route_init() plays: private copies of the hero, the platforms and the crates.
 */
#ifndef PLAT_ROUTE_HERO_H
#define PLAT_ROUTE_HERO_H

#include "route/search.h"

/* What changes in a body as it moves. */
typedef struct plat_saved_body {
    plat_coord x, y;
    plat_speed vx, vy;
    int16_t sub_x, sub_y;
    uint16_t extra;    /* The hero's traits, or a platform's patrol clock. */
    uint16_t contacts; /* Or the leg of a platform's path. */
} plat_saved_body;

/* Platforms do not depend on the hero, so states leave them out. They are played once, in a world
 * of their own, and that recording serves every state. The hero's world has only those that are
 * awake, which are the ones that could come near it. */
typedef struct plat_solids_copy {
    plat_map map;
    plat_world world;
    plat_object *platforms;
    plat_id *awake; /* For each platform, its place in the hero's world, or PLAT_NO_ID. */
    plat_saved_body *recording; /* The end of frame 0. Later frames lie at lower addresses. */
    uint32_t recorded;          /* Frames in the recording. */
    uint32_t period; /* Frames after which the platforms repeat, or 0 while that is unknown. */
    uint32_t phase;  /* The frame of the recording that the game is at. */
    plat_world played;
    plat_object *objects; /* Those of `played`. */
    plat_id object_count, platform_count, crate_count;
    plat_rect woken_at; /* The hero's box when it was last decided which are awake. */
    int16_t tile;       /* The pixels in which that is measured. */
    bool may_sleep;
} plat_solids_copy;

typedef struct plat_hero_game {
    plat_search *search;
    plat_body *hero;
    plat_solids_copy *solids; /* Null if there are none. */
    plat_traits avoid;
    plat_control control;
    plat_feel feel;
    plat_body lone_hero; /* For one that is in no world. */
    plat_map map;
} plat_hero_game;

/* ---- route_copies.c ---- */

void plat_saved_body_write(plat_saved_body *saved, const plat_body *body, uint16_t extra);

/* Returns `extra`. */
uint16_t plat_saved_body_read(const plat_saved_body *saved, plat_body *body);

/* Adds what the map's solids need. Returns whether there are any. */
bool plat_solids_copy_needs(const plat_route_def *def, plat_route_needs *needs);
void plat_solids_copy_init(plat_hero_game *game, uint8_t *memory);

/* These two go round the hero's step. The second returns false if it outran the platforms' waking.
 */
void plat_solids_copy_step(plat_hero_game *game);
bool plat_solids_copy_follow(plat_hero_game *game);

/* Each returns the end of its part of a packed state. The hero is unpacked first. */
void *plat_solids_copy_pack(const plat_solids_copy *solids, void *packed);
const void *plat_solids_copy_unpack(plat_hero_game *game, const void *packed);

#endif
