#include "games/calc/ruins.h"
#include "ti83p.h"

int main(void)
{
    lcd_start();
    if (!ruins_start())
        return 1;
    for (;;) {
        ruins_draw();
        timer_wait(2);
        lcd_show_ring(ruins_ring_memory, &ruins.ring.scroll.offset);
        timer_poll();
        uint8_t keys = keys_read();
        if (keys & KEY_CLEAR)
            return 0;
        ruins_step(keys);
        timer_wait(2);
    }
}
