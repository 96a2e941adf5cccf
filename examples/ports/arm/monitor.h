/* Lets a debugger, or an emulator under test, follow a ROM through the variable `monitor`. */
#ifndef ARM_MONITOR_H
#define ARM_MONITOR_H

#include <platcore/base.h>

typedef struct rom_monitor {
    uint32_t reads;   /* How often the buttons have been read: one more than the steps finished. */
    plat_hash hash;   /* The game's state after those steps. */
    uint32_t hashing; /* Set it from outside to have `hash` kept, which takes time. */
} rom_monitor;

#endif
