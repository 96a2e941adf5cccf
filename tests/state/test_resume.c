#include "game.h"
#include "support/check.h"
#include "support/terrain.h"

static game saved, loaded;
static uint8_t bytes[GAME_BYTES], again[GAME_BYTES];

static size_t save(const plat_state_def *def, uint8_t *to)
{
    size_t size;
    assert_int(plat_state_save(def, to, GAME_BYTES, &size), PLAT_OK);
    return size;
}

Test(state_resume, a_loaded_game_plays_on_as_the_saved_one_does)
{
    int holds = 0, free_places = 0;
    uint32_t moves = 0;
    for (uint32_t seed = 0; seed < (uint32_t)property_steps(40000) / 1000; seed++) {
        game_init(&saved, seed);
        game_init(&loaded, seed / 2 + 1000);
        for (int round = 0; round < 20; round++) {
            size_t size = save(&saved.state, bytes);
            assert_int(plat_state_load(&loaded.state, bytes, size), PLAT_OK);
            assert_int(save(&loaded.state, again), size);
            cr_assert_arr_eq(again, bytes, size);
            holds += saved.objects[0].holding != PLAT_NO_ID;
            free_places += saved.world.first_free != PLAT_NO_ID;
            moves |= 1U << saved.control.move;
            if (game_play(&saved, 40) != game_play(&loaded, 40))
                cr_assert_fail("seed %u, round %d", seed, round);
            /* What the next state is loaded over has had a life of its own. */
            loaded.dice++;
            game_play(&loaded, 20);
        }
    }
    cr_assert(holds > 20 && free_places > 20);
    cr_assert_gt(__builtin_popcount(moves), 10, "the moves in play were %X", moves);
}

Test(state_resume, an_object_goes_on_listing_what_it_touches)
{
    plat_touch items[4];
    plat_touches touches = {.items = items, .capacity = 4};
    game_init(&saved, 1);
    game_play(&saved, 100);
    game_init(&loaded, 2);
    plat_body_record(&loaded.objects[0].body, &touches);
    assert_int(plat_state_load(&loaded.state, bytes, save(&saved.state, bytes)), PLAT_OK);
    cr_assert_eq(loaded.objects[0].body.touches, &touches);
}

static void carry_camera(void)
{
    const plat_state_part from = PLAT_STATE_CAMERA(&saved.camera);
    const plat_state_part to = PLAT_STATE_CAMERA(&loaded.camera);
    size_t size = save(&(plat_state_def){&from, 1, 0}, bytes);
    assert_int(plat_state_load(&(plat_state_def){&to, 1, 0}, bytes, size), PLAT_OK);
}

Test(state_resume, a_camera_loads_into_one_of_another_size)
{
    game_init(&saved, 0);
    game_init(&loaded, 0);
    plat_camera_set_limits(&saved.camera, &(plat_rect){100, 0, 300, 128});
    plat_camera_watch(&saved.camera, &(plat_rect){390, 60, 8, 8});
    plat_camera_def def;
    plat_camera_defaults(&def, 160, 144);
    assert_int(plat_camera_init(&loaded.camera, &loaded.map, &def), PLAT_OK);
    carry_camera();
    assert_rect(loaded.camera.view, 400 - 160, (128 - 144) / 2, 160, 144);
}

Test(state_resume, a_subpixel_camera_keeps_its_fractions_and_its_zoom)
{
    for (game *g = &saved; g; g = g == &saved ? &loaded : NULL) {
        game_init(g, 3);
        g->camera.def.subpixel = true;
        assert_int(plat_camera_init(&g->camera, &g->map, &g->camera.def), PLAT_OK);
    }
    game_play(&saved, 300);
    assert_int(plat_camera_resize_fine(&saved.camera, 20001, 15001), PLAT_OK);
    carry_camera();
    for (int frame = 0; frame < 50; frame++) {
        plat_fine_rect view, loaded_view;
        const plat_rect box = {200 + frame, 60, 8, 8};
        plat_camera_watch(&saved.camera, &box);
        plat_camera_watch(&loaded.camera, &box);
        plat_camera_view_at(&saved.camera, PLAT_MOMENT(1), &view);
        plat_camera_view_at(&loaded.camera, PLAT_MOMENT(1), &loaded_view);
        assert_rect(loaded_view, view.x, view.y, 20001, 15001);
    }
}
