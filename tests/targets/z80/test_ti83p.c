/* The model must catch each rule being broken, or its silence would mean nothing. */
#include "ti83p.h"

#include <criterion/criterion.h>
#include <string.h>

Test(ti83p_model, names_each_broken_rule)
{
    static const struct {
        uint8_t code[12];
        const char *fault;
    } rows[] = {
        /* ld a,1; out (0x10),a; out (0x10),a */
        {{0x3E, 0x01, 0xD3, 0x10, 0xD3, 0x10}, "an early LCD access"},
        /* out (0x11),a */
        {{0xD3, 0x11}, "LCD data before its mode is set"},
        /* in a,(0x10) */
        {{0xDB, 0x10}, "a read of the LCD or of an unknown port"},
        /* out (1),a; in a,(1) */
        {{0xD3, 0x01, 0xDB, 0x01}, "an early keypad read"},
        /* jp 0xC000 */
        {{0xC3, 0x00, 0xC0}, "a fetch outside 0x9D95 to 0xBFFF"},
        /* ld (0x89EC),a, just past saveSScreen */
        {{0x32, 0xEC, 0x89}, "a stray write"},
        /* ld (0x9E00),a, in its own code */
        {{0x32, 0x00, 0x9E}, "a stray write"},
        /* ld (0xE4CB),a, just past free RAM */
        {{0x32, 0xCB, 0xE4}, "a stray write"},
        /* ld b,200; push af; djnz -3; halt */
        {{0x06, 200, 0xF5, 0x10, 0xFD, 0x76}, "more than 400 bytes of stack"},
        /* inc iy */
        {{0xFD, 0x23}, "a changed IY"},
        /* di; ret */
        {{0xF3, 0xC9}, "an unclean return"},
        /* ld b,199; push af; djnz -3; halt */
        {{0x06, 199, 0xF5, 0x10, 0xFD, 0x76}, "a second without a frame"},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        ti83p ti;
        ti83p_load(&ti, ROOM_PROGRAM);
        memcpy(ti.z80->memory + TI83P_LOAD, rows[i].code, sizeof rows[i].code);
        memset(ti.z80->profile.function_at, 0, sizeof ti.z80->profile.function_at);
        cr_assert_not(ti83p_run_to(&ti, 0));
        cr_assert_not_null(ti.fault, "row %zu", i);
        cr_expect_str_eq(ti.fault, rows[i].fault);
        ti83p_free(&ti);
    }
}
