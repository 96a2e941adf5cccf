/* Keyboard shortcuts that work under any layout. */
#ifndef PLATPLAY_SHORTCUT_H
#define PLATPLAY_SHORTCUT_H

#include <SDL.h>

#include <stdbool.h>

/* The key that an event presses, or SDLK_UNKNOWN. A layout with no Latin letters, such as Russian,
 * is taken to have them where an American keyboard does. */
static inline SDL_Keycode shortcut_key(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN)
        return SDLK_UNKNOWN;
    const SDL_Keysym *key = &event->key.keysym;
    bool is_ascii = key->sym > SDLK_UNKNOWN && key->sym <= SDLK_DELETE;
    bool is_special = key->sym & SDLK_SCANCODE_MASK;
    if (is_ascii || is_special || key->scancode < SDL_SCANCODE_A || key->scancode > SDL_SCANCODE_Z)
        return key->sym;
    return SDLK_a + ((SDL_Keycode)key->scancode - SDL_SCANCODE_A);
}

#endif
