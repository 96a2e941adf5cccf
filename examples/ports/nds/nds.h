/* The registers that both of the DS's CPUs have, and what the two say to each other. */
#ifndef NDS_NDS_H
#define NDS_NDS_H

#include <ports/arm/registers.h>

#define IME REG32(0x04000208)
#define IE REG32(0x04000210)
#define IF REG32(0x04000214)

/* Only the ARM7 sees X and Y. It writes them to bits 8 and 9, and the ARM9 reads bits 0 and 1. */
#define IPCSYNC REG16(0x04000180)

/* Only the ARM7 makes sound. The ARM9 sends it `frames << 16 | hertz`. */
#define IPCFIFOCNT REG16(0x04000184)
#define IPCFIFOSEND REG32(0x04000188)
#define IPCFIFORECV REG32(0x04100000)

enum { FIFO_CLEAR = 8, FIFO_NOTHING_RECEIVED = 0x100, FIFO_ON = 0x8000 };

/* Sleeps until an interrupt in IE is flagged in IF. It is in each CPU's start-up file. */
void halt(void);

#endif
