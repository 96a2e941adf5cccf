/* Random scenes that play several modules on each map. */
#include "random_maps.h"
#include "scripts.h"

static void film_and_scroll(void)
{
    plat_rig_film();
    plat_rig_scroll();
}

RANDOM_SCENE(random_view, 0, 8, film_and_scroll);
RANDOM_SCENE(random_wrapped_view, USES_WRAP, 8, film_and_scroll);

static void steer_and_herd(void)
{
    plat_rig_steer();
    if (plat_rig_one_in(3))
        plat_rig_herd();
}

RANDOM_SCENE(random_movement, USES_TERRAIN | USES_MASKS | USES_ASSISTS | USES_INERTIA | USES_GUARDS,
             12, steer_and_herd);
