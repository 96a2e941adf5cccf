/* Two layers of far-off stalactites, which slide by more slowly than the cave. */
#ifndef CAVES_BACKDROP_H
#define CAVES_BACKDROP_H

#include "video.h"

#include <platcore/camera.h>

void cave_backdrop_load(const video *screen);

void cave_backdrop_draw(const video *screen, const plat_camera *camera);

#endif
