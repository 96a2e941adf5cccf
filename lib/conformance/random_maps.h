/* Random maps, bodies and edits, which keep to what the scene in play says that it uses.
 *
 * Because they use nothing else, a scene gives one hash whichever other switches are on.
 */
#ifndef PLAT_CONFORMANCE_RANDOM_MAPS_H
#define PLAT_CONFORMANCE_RANDOM_MAPS_H

#include "maps.h"

/* The side of the tiles, or 0 for another width and height on each map. It is PLAT_TILE_SIZE,
 * except that the program that writes the pins sets each value in turn. */
extern int16_t plat_rig_tile_size;

/* The USES_ bits of the random scene in play. */
extern uint16_t plat_rig_uses;

/* Calls `script` on each of several new maps, and returns the hash. */
plat_hash plat_rig_play_random(uint16_t uses, uint8_t maps, void (*script)(void));

/* Notes the status of a call that must succeed, and returns whether it did. If not, the scene is
 * broken, so that a refusal cannot be pinned by mistake. */
bool plat_rig_require(plat_status status);

/* Replaces the map with one of air, solid and one-way tiles, whose side is plat_rig_tile_size or,
 * if that is 0, 16. The bottom row is solid. */
void plat_rig_roll_plain_map(plat_coord columns, plat_coord rows);

/* Sets up a moving body whose size suits the tiles, usually somewhere free. */
void plat_rig_roll_body(plat_body *body);

/* Notes a body's public fields. */
void plat_rig_note_body(const plat_body *body);

/* Changes the map by one of the public ways, mostly next to a box of pixels. */
void plat_rig_edit_near(const plat_rect *box);

#endif
