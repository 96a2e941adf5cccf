#include "shell.h"

#include <SDL.h>

enum { STICK_DEAD_ZONE = 12000 };

/* Keys go by their place on the keyboard, whatever its layout. */
static const struct {
    plat_buttons button;
    SDL_Scancode keys[3];
    SDL_GameControllerButton pad;
} bindings[] = {
    {PLAT_BUTTON_LEFT, {SDL_SCANCODE_LEFT, SDL_SCANCODE_A}, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {PLAT_BUTTON_RIGHT, {SDL_SCANCODE_RIGHT, SDL_SCANCODE_D}, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {PLAT_BUTTON_UP, {SDL_SCANCODE_UP, SDL_SCANCODE_W}, SDL_CONTROLLER_BUTTON_DPAD_UP},
    {PLAT_BUTTON_DOWN, {SDL_SCANCODE_DOWN, SDL_SCANCODE_S}, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {PLAT_BUTTON_JUMP,
     {SDL_SCANCODE_Z, SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN},
     SDL_CONTROLLER_BUTTON_A},
    {PLAT_BUTTON_RUN,
     {SDL_SCANCODE_X, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
     SDL_CONTROLLER_BUTTON_X},
    {PLAT_BUTTON_DASH, {SDL_SCANCODE_C}, SDL_CONTROLLER_BUTTON_B},
    {PLAT_BUTTON_GAME, {SDL_SCANCODE_V}, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}};

enum { BINDINGS = sizeof bindings / sizeof *bindings };

static plat_buttons tapped;

static plat_buttons button_of_key(SDL_Scancode key)
{
    for (int i = 0; i < BINDINGS; i++)
        for (int k = 0; k < 3 && bindings[i].keys[k]; k++)
            if (bindings[i].keys[k] == key)
                return bindings[i].button;
    return 0;
}

void input_event(const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN && !event->key.repeat && !(event->key.keysym.mod & KMOD_CTRL))
        tapped |= button_of_key(event->key.keysym.scancode);
    else if (event->type == SDL_CONTROLLERDEVICEADDED)
        SDL_GameControllerOpen(event->cdevice.which);
    else if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event->cdevice.which));
}

static plat_buttons stick(SDL_GameController *pad, SDL_GameControllerAxis axis, plat_buttons low,
                          plat_buttons high)
{
    int value = SDL_GameControllerGetAxis(pad, axis);
    if (value < -STICK_DEAD_ZONE)
        return low;
    return value > STICK_DEAD_ZONE ? high : 0;
}

static plat_buttons pad_buttons(SDL_GameController *pad)
{
    plat_buttons held = stick(pad, SDL_CONTROLLER_AXIS_LEFTX, PLAT_BUTTON_LEFT, PLAT_BUTTON_RIGHT) |
                        stick(pad, SDL_CONTROLLER_AXIS_LEFTY, PLAT_BUTTON_UP, PLAT_BUTTON_DOWN);
    for (int i = 0; i < BINDINGS; i++)
        if (SDL_GameControllerGetButton(pad, bindings[i].pad))
            held |= bindings[i].button;
    return held;
}

plat_buttons input_read(void *user)
{
    (void)user;
    plat_buttons held = tapped;
    tapped = 0;
    int count;
    const Uint8 *down = SDL_GetKeyboardState(&count);
    for (int key = 0; key < count; key++)
        if (down[key])
            held |= button_of_key((SDL_Scancode)key);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (pad)
            held |= pad_buttons(pad);
    }
    return SDL_GetModState() & KMOD_CTRL ? 0 : held; /* Ctrl+S is not a step down. */
}
