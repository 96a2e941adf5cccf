#include "games/calc/room.h"
#include "ti83p.h"

static plat_input keypad = {.read = keys_read};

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
        plat_buttons keys = plat_input_poll(&keypad);
        if (keys & KEY_CLEAR)
            return 0;
        room_step(keys);
    }
}
