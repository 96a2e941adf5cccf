/* A map's recent edits, for whatever caches its content: bodies and scrolled backgrounds. A cache
 * keeps a copy of the map's stamp, and asks what has happened since when the two differ. */
#ifndef PLAT_TILEMAP_EDITS_H
#define PLAT_TILEMAP_EDITS_H

#include <platcore/tilemap.h>

/* Anything may have changed: the stamp is older than the log, or is another map's. */
#define PLAT_EDITS_UNKNOWN 255

#define PLAT_STAMP_OF(map) ((map)->stamp)

/* How many edits were made since the map had this stamp. */
uint8_t plat_map_edits_since(const plat_map *map, plat_stamp stamp);

/* The cells that one of those edits touched, all inside the map. Age 0 is the newest. */
#define PLAT_EDITED_CELLS(map, age) (&PLAT_EDIT_AT(map, age).cells)

#define PLAT_EDIT_AT(map, age) \
    ((map)->edits[(uint8_t)((map)->newest_edit + PLAT_EDIT_LOG - (age)) % PLAT_EDIT_LOG])

#endif
