/* A level that scrolls both ways, with four enemies. Its loop is:
 *
 *     ruins_draw();       scrolls the ring, then draws the sprites by XOR
 *     show ruins.ring;
 *     ruins_step(keys);   takes the sprites away, then movement
 */
#ifndef CALC_RUINS_H
#define CALC_RUINS_H

#include "calc.h"
#include "games/calc/ruins_level.h"

#include <platcore/camera.h>

enum { RUINS_ACTORS = 5, RUINS_TYPE_COUNT = PLAT_TILE_EXIT + 1 };

typedef struct ruins_actor {
    plat_body body;
    plat_speed speed;
    plat_tile picture;
} ruins_actor;

typedef struct ruins_state {
    plat_map map;
    ruins_actor actors[RUINS_ACTORS]; /* The hero, then the enemies. */
    plat_control control;
    uint8_t fright;
    plat_camera camera;
    plat_fb96_ring ring;
} ruins_state;

extern ruins_state ruins;

/* The port says where these are. */
extern plat_tile_type ruins_types[RUINS_TYPE_COUNT];
extern plat_tile ruins_cells[RUINS_CELL_COUNT];

/* The ring takes PLAT_FB96_RING_BYTES. */
bool ruins_start(uint8_t *ring_memory);
void ruins_draw(void);
void ruins_step(plat_buttons buttons);

/* The calculator does not link this. */
plat_hash ruins_hash(const ruins_state *state);

#endif
