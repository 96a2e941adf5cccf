/* What the assembly routines know of the library's structs. This file makes no code or data. */
#include <platcore/backend/fb96.h>
#include <platcore/body.h>

#ifdef __SDCC

/* A symbol whose value is the offset of a field. */
#define OFFSET(name, field) char __at(offsetof(plat_body, field)) name

OFFSET(body_speed, vx);
OFFSET(body_sub, sub_x);
OFFSET(body_start, box.x);
OFFSET(body_size, box.width);
OFFSET(body_contacts, contacts);
OFFSET(body_hits, hits);
OFFSET(body_gravity, gravity);
OFFSET(body_max_fall, max_fall);
OFFSET(body_y_first, y_first);
OFFSET(body_stamp, zone_stamp);
/* The last contacts, then a direction seen to be open. plat_body_changed() zeroes both. */
OFFSET(body_seen, zone.x);

#define AT(type, field, offset) \
    _Static_assert(offsetof(type, field) == (offset), #field " has moved")

AT(plat_body, vy, offsetof(plat_body, vx) + 2);
AT(plat_body, sub_y, offsetof(plat_body, sub_x) + 2);
AT(plat_map, stamp, 0);
AT(plat_map, cells, 2);
AT(plat_map, columns, 4);
AT(plat_map, types, 8);
AT(plat_map, last_type, 10);
AT(plat_map, width, 15);
AT(plat_map, height, 17);
AT(plat_map, edges, 19);
AT(plat_tile_type, stops, 0);
_Static_assert(sizeof(plat_tile_type) == 20, "a tile type has changed size");

AT(plat_fb96_def, last, 4);
AT(plat_fb96_ring_def, last, 4);
AT(plat_fb96_ring, scroll.offset, 7);

#endif
