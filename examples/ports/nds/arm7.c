/* The DS's second CPU. Once a frame it passes on the X and Y keys, and plays the beep. */
#include "nds.h"

#include <stdbool.h>

#define RCNT REG16(0x04000134)
#define EXTKEYIN REG16(0x04000136)
#define SPICNT REG16(0x040001C0)
#define SPIDATA REG16(0x040001C2)
#define POWCNT2 REG16(0x04000304)
#define SOUND8CNT REG32(0x04000480) /* The first channel that has a square wave. */
#define SOUND8VOLUME REG8(0x04000480)
#define SOUND8TMR REG16(0x04000488)
#define SOUNDCNT REG16(0x04000500)
#define SOUNDBIAS REG16(0x04000504)

enum { IRQ_VCOUNT = 4, WAKE_LINE = 184 }; /* Just before the ARM9 reads the keys, at line 192. */
enum { WAVE_CLOCK = 33513982 / 2 / 8, LOUDEST = 64 };

/* Sends a byte to the power chip, and returns the one that comes back. Each message is a register's
 * number, after which the chip is held selected, and then its value. */
static uint8_t tell_power_chip(uint8_t byte, bool is_first)
{
    enum { ON_AT_1_MHZ = 0x8002, HOLD = 0x800, BUSY = 0x80 };
    SPICNT = is_first ? ON_AT_1_MHZ | HOLD : ON_AT_1_MHZ;
    SPIDATA = byte;
    while (SPICNT & BUSY) {
    }
    return (uint8_t)SPIDATA;
}

/* A loader may leave the amplifier off or muted. Its register also has the backlights. */
static void unmute_amplifier(void)
{
    enum { CONTROL = 0, READ = 0x80, AMPLIFY = 1, MUTE = 2 };
    tell_power_chip(CONTROL | READ, true);
    const uint8_t control = tell_power_chip(0, false);
    tell_power_chip(CONTROL, true);
    tell_power_chip((uint8_t)((control | AMPLIFY) & ~MUTE), false);
}

static void begin_beep(uint32_t hertz)
{
    SOUND8CNT = 0;
    SOUND8TMR = (uint16_t)(0x10000 - WAVE_CLOCK / hertz);
    SOUND8CNT = 0xE3400000; /* Start a square wave that is high half the time, on both speakers. */
}

int main(void)
{
    RCNT = 0x8000; /* X and Y come in on the serial port's pins, which this makes inputs. */
    POWCNT2 = 1;   /* The speakers. */
    unmute_amplifier();
    SOUNDBIAS = 0x200;
    SOUNDCNT = 0x807F; /* On, at full volume. */
    IPCFIFOCNT = FIFO_ON | FIFO_CLEAR;
    DISPSTAT = WAKE_LINE << 8 | 0x20;
    IE = IRQ_VCOUNT;

    uint32_t length = 0, left = 0;
    for (;;) {
        IF = IRQ_VCOUNT;
        halt();
        IPCSYNC = (uint16_t)((~EXTKEYIN & 3) << 8);
        while (!(IPCFIFOCNT & FIFO_NOTHING_RECEIVED)) {
            uint32_t message = IPCFIFORECV;
            left = length = message >> 16;
            begin_beep(message & 0xFFFF);
        }
        SOUND8VOLUME = left ? (uint8_t)(LOUDEST * left-- / length) : 0;
    }
}
