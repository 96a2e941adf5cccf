/* A strict TI-83 Plus, without its operating system: the LCD, keypad and timer, and the rules that
 * a program must keep to. The first rule broken stops it, and is left in `fault`. */
#ifndef TESTS_Z80_TI83P_H
#define TESTS_Z80_TI83P_H

#include "machine.h"

enum {
    TI83P_HERTZ = 6000000,
    TI83P_TICK = TI83P_HERTZ / 118, /* T-states between ticks of the timer. */
    TI83P_LCD_BYTES = 768,
    TI83P_RING_BYTES = 936,
    TI83P_LOAD = 0x9D95
};

/* Keys: the arrows are their bits in the keypad's group. */
enum { TI83P_DOWN = 1, TI83P_LEFT = 2, TI83P_RIGHT = 4, TI83P_UP = 8, TI83P_CLEAR = 16 };

typedef struct ti83p {
    z80_machine *z80;
    const char *fault;
    bool returned;
    bool out_of_memory; /* Whether it left through the OS's ERR:MEMORY. */
    uint8_t keys;
    uint8_t lcd[TI83P_LCD_BYTES]; /* 64 rows of 12 bytes. */
    int stack_used;

    uint8_t column, row;
    bool eight_bit, steps_down;
    uint8_t key_group, interrupt_mask;
    uint64_t lcd_ready, keys_ready, next_tick;
} ti83p;

/* Loads a .8xp file, with the .noi file beside it, as Asm( would. RAM starts as junk, and just
 * enough is free for a ring. */
void ti83p_load(ti83p *ti, const char *path);

/* Leaves this many bytes of free RAM. */
void ti83p_leave_free(ti83p *ti, uint16_t bytes);
void ti83p_free(ti83p *ti);

/* Runs until the program next reaches an address, and returns true. Returns false if it first
 * breaks a rule or returns to the OS. */
bool ti83p_run_to(ti83p *ti, uint16_t goal);

#endif
