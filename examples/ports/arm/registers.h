/* The registers that the DS and the GBA have in common, by their names in GBATEK. */
#ifndef ARM_REGISTERS_H
#define ARM_REGISTERS_H

#include <stdint.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): clang-tidy knows an address only as a bare literal. */
#define REG8(address) (*(volatile uint8_t *)address)
#define REG16(address) (*(volatile uint16_t *)address)
#define REG32(address) (*(volatile uint32_t *)address)
/* NOLINTEND(bugprone-macro-parentheses) */

#define DISPCNT REG32(0x04000000)
#define DISPSTAT REG16(0x04000004)
#define BGCNT (&REG16(0x04000008))
#define KEYINPUT REG16(0x04000130)

/* Bits of KEYINPUT, which are clear while held. */
enum { KEY_A = 1, KEY_B = 2, KEY_RIGHT = 16, KEY_LEFT = 32, KEY_UP = 64, KEY_DOWN = 128 };
enum { KEY_R = 256, KEY_L = 512 };

#endif
