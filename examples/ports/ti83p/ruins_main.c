#include "games/calc/ruins.h"
#include "ti83p.h"

static plat_input keypad = {.read = keys_read};

int main(void)
{
    uint8_t *ring_memory = ram_borrow(PLAT_FB96_RING_BYTES);
    lcd_start();
    if (!ruins_start(ring_memory))
        return 1;
    for (;;) {
        ruins_draw();
        timer_wait(2);
        lcd_show_ring(ring_memory, &ruins.ring.scroll.offset);
        timer_poll();
        plat_buttons keys = plat_input_poll(&keypad);
        if (keys & KEY_CLEAR)
            return 0;
        ruins_step(keys);
        timer_wait(2);
    }
}
