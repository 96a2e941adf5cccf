#include "games/calc/room.h"
#include "ti83p.h"

int main(void)
{
    lcd_start();
    if (!room_start())
        return 1;
    for (;;) {
        room_draw();
        timer_wait(2);
        lcd_show_buffer(room_screen);
        timer_poll();
        uint8_t keys = keys_read();
        if (keys & KEY_CLEAR)
            return 0;
        room_step(keys);
    }
}
