#include "calc_game.h"

#include "room.h"
#include "ruins.h"

#include <string.h>

uint8_t room_screen[PLAT_FB96_BYTES], room_back[PLAT_FB96_BYTES];
plat_tile_type ruins_types[RUINS_TYPE_COUNT];
plat_tile ruins_cells[RUINS_CELL_COUNT];

static void room_frame(uint8_t buttons, uint8_t *lcd)
{
    room_draw();
    memcpy(lcd, room_screen, PLAT_FB96_BYTES);
    room_step(buttons);
}

static plat_hash hash_room(void)
{
    return room_hash(&room);
}

static bool start_ruins(void)
{
    static uint8_t ring_memory[PLAT_FB96_RING_BYTES];
    return ruins_start(ring_memory);
}

static void ruins_frame(uint8_t buttons, uint8_t *lcd)
{
    ruins_draw();
    plat_fb96_ring_copy(&ruins.ring, lcd);
    ruins_step(buttons);
}

static plat_hash hash_ruins(void)
{
    return ruins_hash(&ruins);
}

const calc_game calc_room_game = {"room", 60, room_start, room_frame, hash_room};
const calc_game calc_ruins_game = {"ruins", 30, start_ruins, ruins_frame, hash_ruins};
