#include <platcore/conformance.h>

const plat_conformance_scene *const plat_conformance_all[] = {
    &plat_conformance_tilemap,
    &plat_conformance_casts,
    &plat_conformance_body,
    &plat_conformance_terrain,
    &plat_conformance_control,
    &plat_conformance_inertia,
    &plat_conformance_assists,
    &plat_conformance_moves,
    &plat_conformance_styles,
    &plat_conformance_camera,
    &plat_conformance_effects,
    &plat_conformance_scroll,
    &plat_conformance_blocks,
    &plat_conformance_wrapbg,
    &plat_conformance_fb96,
    &plat_conformance_nibble,
    &plat_conformance_rows,
    &plat_conformance_world,
    &plat_conformance_pairs,
    &plat_conformance_crowd,
    &plat_conformance_route,
    &plat_conformance_spawner,
    &plat_conformance_animator,
    &plat_conformance_state,
    &plat_conformance_saved_game,
    &plat_conformance_saved_moves,
    &plat_conformance_random_squares,
    &plat_conformance_random_slopes,
    &plat_conformance_random_masks,
    &plat_conformance_random_traits,
    &plat_conformance_random_terrain,
    &plat_conformance_random_idle_traits,
    &plat_conformance_random_wrap,
    &plat_conformance_random_guards,
    &plat_conformance_random_surfaces,
    &plat_conformance_random_forces,
    &plat_conformance_random_control,
    &plat_conformance_random_inertia,
    &plat_conformance_random_assists,
    &plat_conformance_random_climbing,
    &plat_conformance_random_view,
    &plat_conformance_random_effects,
    &plat_conformance_random_wrapped_view,
    &plat_conformance_random_backends,
    &plat_conformance_random_platforms,
    &plat_conformance_random_paths,
    &plat_conformance_random_crates,
    &plat_conformance_random_pairs,
    &plat_conformance_random_crowd,
    &plat_conformance_random_route,
    &plat_conformance_random_movement,
    &plat_conformance_random_fights,
    &plat_conformance_random_throws,
    NULL,
};

const char *plat_conformance_check(const plat_conformance_scene *const scenes[])
{
    bool played = false;
    for (const plat_conformance_scene *scene; (scene = *scenes) != NULL; scenes++) {
        if (!scene->built)
            continue;
        if (scene->play() != scene->expected)
            return scene->name;
        played = true;
    }
    return played ? NULL : "(this build can play none of the scenes)";
}
