#include <platcore/conformance.h>

#include <criterion/criterion.h>

static plat_hash play_seven(void)
{
    return 7;
}

Test(conformance, every_scene_gives_its_pinned_hash_whatever_ran_before)
{
    size_t count = 0;
    for (; plat_conformance_all[count]; count++) {
        const plat_conformance_scene *scene = plat_conformance_all[count];
        cr_expect(!scene->built || scene->play() == scene->expected,
                  "%s differs. If that is meant: meson compile pin-conformance", scene->name);
    }
    while (count--) {
        const plat_conformance_scene *scene = plat_conformance_all[count];
        cr_expect(!scene->built || scene->play() == scene->expected, "%s differs in reverse order",
                  scene->name);
    }
}

Test(conformance, plays_each_feature_that_is_on_whatever_else_is_off)
{
    const struct {
        const plat_conformance_scene *scene;
        bool is_on;
    } features[] = {
        {&plat_conformance_random_squares, true},
        {&plat_conformance_random_control, true},
        {&plat_conformance_random_view, true},
        {&plat_conformance_random_backends, true},
        {&plat_conformance_random_crowd, true},
        {&plat_conformance_random_route, true},
        {&plat_conformance_nibble, true},
        {&plat_conformance_rows, true},
        {&plat_conformance_random_slopes, PLAT_WITH_SHAPES},
        {&plat_conformance_random_masks, PLAT_WITH_MASKS},
        {&plat_conformance_random_traits, PLAT_WITH_TRAITS},
        {&plat_conformance_random_wrap, PLAT_WITH_WRAP},
        {&plat_conformance_random_wrapped_view, PLAT_WITH_WRAP},
        {&plat_conformance_random_platforms, PLAT_WITH_WORLD},
        {&plat_conformance_random_paths, PLAT_WITH_PATHS},
        {&plat_conformance_random_crates, PLAT_WITH_CRATES},
        {&plat_conformance_random_throws, PLAT_WITH_CRATES},
        {&plat_conformance_random_pairs, PLAT_WITH_WORLD},
        {&plat_conformance_random_fights, PLAT_WITH_WORLD},
        {&plat_conformance_random_assists, PLAT_WITH_ASSISTS},
        {&plat_conformance_random_inertia, PLAT_WITH_INERTIA},
        {&plat_conformance_random_effects, PLAT_WITH_EFFECTS},
        {&plat_conformance_random_guards, PLAT_WITH_GUARDS},
    };
    for (size_t i = 0; i < sizeof features / sizeof *features; i++) {
        const plat_conformance_scene *const *listed = plat_conformance_all;
        while (*listed && *listed != features[i].scene)
            listed++;
        cr_expect(*listed && (*listed)->built == features[i].is_on, "%s", features[i].scene->name);
    }
}

Test(conformance, does_not_pass_when_it_played_nothing)
{
    const plat_conformance_scene unbuilt = {"unbuilt", false, 8, NULL};
    const plat_conformance_scene *scenes[] = {&unbuilt, NULL};
    cr_assert_str_eq(plat_conformance_check(scenes), "(this build can play none of the scenes)");
}

Test(conformance, names_the_first_built_scene_that_differs)
{
    const plat_conformance_scene right = {"right", true, 7, play_seven};
    const plat_conformance_scene unbuilt = {"unbuilt", false, 8, NULL};
    const plat_conformance_scene first = {"first", true, 8, play_seven};
    const plat_conformance_scene second = {"second", true, 9, play_seven};
    const plat_conformance_scene *scenes[] = {&right, &unbuilt, &first, &second, NULL};
    cr_assert_str_eq(plat_conformance_check(scenes), "first");
    scenes[2] = NULL;
    cr_assert_null(plat_conformance_check(scenes));
}
