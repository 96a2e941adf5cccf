/* Sounds, sparks and dust. Nothing here changes what happens in the game. */
#ifndef CAVES_EFFECTS_H
#define CAVES_EFFECTS_H

#include "game.h"

#include <platcore/camera.h>

/* A later one interrupts an earlier one, but not the other way round. */
enum {
    SOUND_LAND,
    SOUND_JUMP,
    SOUND_THROW,
    SOUND_BOUNCE,
    SOUND_GEM,
    SOUND_STOMP,
    SOUND_BLAST,
    SOUND_HURT,
    SOUND_EXIT,
    SOUND_OVER
};

enum { BURST_DUST, BURST_SPARKS, BURST_PEBBLES, BURST_FIRE };

void effects_clear_particles(void);

void effects_silence(void);

void effects_sound(int sound);

/* Throws a few particles out from a pixel of the cave. */
void effects_burst(int burst, plat_point from);

/* Advances one frame, and returns the note to begin, or null. */
const game_sound *effects_step(void);

void effects_show(video_sprites *sprites, const plat_camera *camera);

#endif
