/* Shows a cave that is being played: its backgrounds and its sprites. */
#ifndef CAVES_SCENE_H
#define CAVES_SCENE_H

#include "play.h"
#include "video.h"

void scene_load(const video *screen);

/* Chooses the looks of a box of cells that have changed, and of those around it. */
void scene_dress(const cave *c, const plat_rect *cells);

/* `clock` counts frames, for animation. */
void scene_add_sprites(video_sprites *sprites, const play *p, unsigned clock);

void scene_draw(const video *screen, const plat_camera *camera);

#endif
