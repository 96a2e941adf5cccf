/** @file
 * The whole core. Reading and writing level files is a separate archive; see level.h.
 */
#ifndef PLATCORE_PLATCORE_H
#define PLATCORE_PLATCORE_H

#include <platcore/animator.h>
#include <platcore/backend/fb96.h>
#include <platcore/backend/wrapbg.h>
#include <platcore/base.h>
#include <platcore/body.h>
#include <platcore/camera.h>
#include <platcore/control.h>
#include <platcore/crowd.h>
#include <platcore/feel.h>
#include <platcore/moves.h>
#include <platcore/outlook.h>
#include <platcore/path.h>
#include <platcore/rle.h>
#include <platcore/route.h>
#include <platcore/scroll.h>
#include <platcore/smooth.h>
#include <platcore/spawner.h>
#include <platcore/stage.h>
#include <platcore/state.h>
#include <platcore/tilemap.h>
#include <platcore/world.h>

#endif
