/* Bodies that cross a level with no operating system, for an emulator to count what
 * plat_body_step() costs: eight walkers or, with JUMPER defined, one hero who jumps. The program
 * prints a hash of where they went, which is the same on every target.
 */
#include "print_hash.h"

#include <platcore/body.h>

/* Written by platmap. */
extern const plat_map_def level_map;

/* Speeds are in 1/256 pixel a frame. Each body is PACE_APART faster than the one before. */
#ifdef JUMPER
enum { BODIES = 1, WIDTH = 8, SLOWEST = 384, JUMP = -1024 };
#else
enum { BODIES = 8, WIDTH = 16, SLOWEST = 128, JUMP = 0 };
#endif
enum { HEIGHT = 16, PACE_APART = 18, FRAMES = 600, JUMP_EVERY = 64, HASH_EVERY = 8 };

static plat_map map;
static plat_body bodies[BODIES];
static plat_speed paces[BODIES];

/* Stands a body on the lowest ground of its own stretch of the level. */
static bool spawn(int i)
{
    plat_rect box = {0, 0, WIDTH, HEIGHT};
    box.x = (plat_coord)(map.width / BODIES * i + WIDTH);
    box.y = (plat_coord)(map.height - HEIGHT);
    while (plat_map_solid_in(&map, &box)) {
        if (--box.y < 0)
            return false;
    }
    int pace = SLOWEST + PACE_APART * i;
    paces[i] = (plat_speed)(i % 2 ? -pace : pace);
    return plat_body_init(&bodies[i], &box) == PLAT_OK;
}

static void steer(plat_body *body, plat_speed *pace, bool jumps)
{
    if (body->hits & (PLAT_LEFT | PLAT_RIGHT))
        *pace = (plat_speed)(0 - *pace);
    body->vx = *pace;
    if (jumps && body->contacts & PLAT_CONTACT_GROUND)
        body->vy = JUMP;
}

int main(void)
{
    if (plat_map_init(&map, &level_map) != PLAT_OK)
        return 1;
    for (int i = 0; i < BODIES; i++) {
        if (!spawn(i))
            return 2;
    }
    plat_hash hash = 0;
    for (unsigned frame = 1; frame <= FRAMES; frame++) {
        for (int i = 0; i < BODIES; i++) {
            steer(&bodies[i], &paces[i], JUMP != 0 && frame % JUMP_EVERY == 0);
            plat_body_step(&bodies[i], &map);
            /* A hash costs many steps, so one for every frame would slow the emulator down. */
            if (frame % HASH_EVERY == 0)
                hash = plat_body_hash(&bodies[i], hash);
        }
    }
    print_hash(hash);
    return 0;
}
