/* Draws where the hero is going, with a dot for every few frames. Nothing is calculated: the level
 * is played ahead and then put back, so the dots follow any feel and any terrain. */
#ifndef WEB_PATHS_H
#define WEB_PATHS_H

#include <platcore/level_picture.h>
#include <platcore/level_play.h>

/* On the ground, a held jump and a tapped one, the way the hero faces. In the air, the way down. */
void paths_draw_jump(const plat_picture *canvas, plat_play *play);

void paths_draw_route(const plat_picture *canvas, plat_play *play, const plat_buttons *buttons,
                      size_t frames);

#endif
