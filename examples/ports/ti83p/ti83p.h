/* The calculator's LCD, keypad, timer and free RAM. Interrupts stay off. */
#ifndef TI83P_H
#define TI83P_H

#include <platcore/control.h>

#define KEY_CLEAR PLAT_BUTTON_GAME

/* The input hook. It gives the arrows as PLAT_BUTTON_ bits, and KEY_CLEAR. */
plat_buttons keys_read(void *user);

/* Returns the start of the OS's free RAM, which is the program's until it returns. If there is too
 * little, the program ends with the OS's ERR:MEMORY. */
uint8_t *ram_borrow(size_t bytes);

void lcd_start(void);
void lcd_show_buffer(const uint8_t *buffer);
void lcd_show_ring(const uint8_t *memory, const plat_point *offset);

/* The timer ticks 118 times a second, and remembers only one tick. Poll between any two. */
void timer_poll(void);

/* Waits until there have been this many ticks since the last wait ended. */
void timer_wait(uint8_t ticks);

#endif
