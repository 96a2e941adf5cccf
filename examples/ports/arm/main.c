/* The main loop of the DS and GBA ROMs. The build defines GAME, such as dsi_game. */
#include "console.h"
#include "monitor.h"
#include "registers.h"

#include <platcore/control.h>

extern const game GAME; /* NOLINT(readability-redundant-declaration): game.h lists only some. */

volatile rom_monitor monitor;

static plat_buttons read_keypad(void *user)
{
    (void)user;
    unsigned keys = console_keys();
    return (plat_buttons)((keys & KEY_LEFT ? PLAT_BUTTON_LEFT : 0) |
                          (keys & KEY_RIGHT ? PLAT_BUTTON_RIGHT : 0) |
                          (keys & KEY_UP ? PLAT_BUTTON_UP : 0) |
                          (keys & KEY_DOWN ? PLAT_BUTTON_DOWN : 0) |
                          (keys & console_bindings.jump ? PLAT_BUTTON_JUMP : 0) |
                          (keys & console_bindings.run ? PLAT_BUTTON_RUN : 0) |
                          (keys & console_bindings.dash ? PLAT_BUTTON_DASH : 0));
}

static plat_input keypad = {.read = read_keypad};

static plat_buttons wait_and_read(void)
{
    plat_hash hash = monitor.hashing ? GAME.hash() : 0;
    console_wait();
    monitor.hash = hash;
    monitor.reads++;
    return plat_input_poll(&keypad);
}

int main(void)
{
    console_start();
    GAME.start(&console_screen);
    plat_buttons buttons = wait_and_read();
    for (;;) {
        const game_sound *sound = GAME.step(buttons);
        buttons = wait_and_read();
        GAME.draw(&console_screen);
        if (sound)
            console_play(sound);
    }
}
