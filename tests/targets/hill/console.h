/* A console under an emulator. game_boy.c and mega_drive.c each implement it. Any fault ends the
 * program.
 */
#ifndef TARGETS_HILL_CONSOLE_H
#define TARGETS_HILL_CONSOLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct console_facts {
    const char *unit;    /* Of its clock. */
    unsigned frame_time; /* In those units. */
    int picture_delay;   /* Vertical blanks that pass before the emulator hands a picture over. */
    bool big_endian;
} console_facts;

extern const console_facts console;

/* Runs a ROM until on_part() returns false. `symbols` is the file in which the linker left those.
 */
void console_run(const char *rom, const char *symbols);

/* These two are for use in on_part(). The first reads the ROM's variable `hill`. */
void console_read(uint8_t *bytes, size_t size);
void console_hold(uint8_t buttons);

/* What the console shows for a colour of 15 bits, numbered as in on_picture(). */
uint16_t console_colour(uint16_t colour);

/* The console calls these: when the ROM writes to `hill.part`, when it has drawn a picture, and
 * when the ROM writes to the video hardware while a picture is being drawn. Pixels have 15 bits. */
bool on_part(uint8_t part, uint64_t clock);
void on_picture(const uint16_t *pixels);
void on_write_outside_blank(void);

#endif
