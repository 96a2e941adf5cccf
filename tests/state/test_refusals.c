#include "game.h"
#include "mutants.h"
#include "support/check.h"
#include "support/terrain.h"

#include <string.h>

static game saved, g;
static uint8_t bytes[GAME_BYTES];
static size_t size;

static void save_a_game(void)
{
    game_init(&saved, 5);
    game_play(&saved, 600);
    assert_int(plat_state_save(&saved.state, bytes, sizeof bytes, &size), PLAT_OK);
    game_init(&g, 6);
}

TestSuite(state_refusals, .init = save_a_game);

/* Returns why it was refused, and checks that no byte of the game changed. */
static plat_status refusal(size_t length)
{
    static uint8_t before[sizeof g];
    memcpy(before, &g, sizeof g);
    plat_status status = plat_state_load(&g.state, bytes, length);
    assert_int(memcmp(before, (const uint8_t *)&g, sizeof g), 0);
    return status;
}

Test(state_refusals, a_state_that_is_cut_off_or_runs_on)
{
    for (size_t length = 0; length < size; length++)
        assert_int(refusal(length), PLAT_ERR_TRUNCATED);
    assert_int(refusal(size + 1), PLAT_ERR_OVERLONG);
}

Test(state_refusals, any_one_altered_bit)
{
    for (size_t bit = 0; bit < 8 * size; bit++) {
        size_t at = bit / 8;
        bytes[at] ^= (uint8_t)(1 << bit % 8);
        plat_status status = refusal(size);
        bytes[at] ^= (uint8_t)(1 << bit % 8);
        if (at < 5)
            assert_int(status, at < 4 ? PLAT_ERR_MALFORMED : PLAT_ERR_VERSION);
        else if (at < 9) /* The size. */
            cr_assert(status == PLAT_ERR_TRUNCATED || status == PLAT_ERR_OVERLONG ||
                      status == PLAT_ERR_DAMAGED);
        else
            assert_int(status, PLAT_ERR_DAMAGED);
    }
}

Test(state_refusals, another_level)
{
    g.first_cells[100] ^= 1;
    assert_int(refusal(size), PLAT_ERR_WRONG_LEVEL);
    game_init(&g, 0);
    g.original.rows--;
    assert_int(plat_map_init(&g.map, &g.original), PLAT_OK);
    assert_int(refusal(size), PLAT_ERR_WRONG_LEVEL);
    game_init(&g, 0);
    g.things[3].box.x++;
    assert_int(refusal(size), PLAT_ERR_WRONG_LEVEL);
}

Test(state_refusals, another_map_in_rom)
{
    g.original.const_cells = g.first_cells;
    g.original.cells = NULL;
    assert_int(plat_map_init(&g.map, &g.original), PLAT_OK);
    g.parts[0] = (plat_state_part)PLAT_STATE_MAP(&g.map, NULL);
    g.state.count = 1;
    assert_int(plat_state_save(&g.state, bytes, sizeof bytes, &size), PLAT_OK);
    assert_int(plat_state_load(&g.state, bytes, size), PLAT_OK);
    g.first_cells[0] ^= 1;
    assert_int(refusal(size), PLAT_ERR_WRONG_LEVEL);
}

Test(state_refusals, a_smaller_world_crowd_or_spawner)
{
    plat_world_def world = {&g.map, g.objects, (plat_id)(saved.world.count - 1)};
    assert_int(plat_world_init(&g.world, &world), PLAT_OK);
    assert_int(refusal(size), PLAT_ERR_FULL);
    game_init(&g, 0);
    cr_assert_gt(saved.crowd.count, 1);
    plat_crowd_init(&g.crowd, &(plat_crowd_def){1, g.crowd_memory, sizeof g.crowd_memory});
    assert_int(refusal(size), PLAT_ERR_FULL);
    game_init(&g, 0);
    g.spawner.def.slots = 1;
    assert_int(plat_spawner_init(&g.spawner, &g.spawner.def), PLAT_OK);
    assert_int(refusal(size), PLAT_ERR_FULL);
}

Test(state_refusals, another_label_or_other_parts)
{
    g.state.label++;
    assert_int(refusal(size), PLAT_ERR_MISMATCH);
    g.state.label--;
    g.state.count--;
    assert_int(refusal(size), PLAT_ERR_MISMATCH);
    g.state.count++;
    g.parts[GAME_PARTS - 1] = (plat_state_part)PLAT_STATE_NUMBERS(&g.buttons, 1);
    assert_int(refusal(size), PLAT_ERR_MISMATCH);
}

Test(state_refusals, a_save_that_fails_writes_nothing)
{
    static uint8_t kept[GAME_BYTES];
    size_t needed;
    assert_int(plat_state_save(&saved.state, kept, size - 1, &needed), PLAT_ERR_FULL);
    assert_int(needed, size);
    saved.ball.sub_x = 300;
    assert_int(plat_state_save(&saved.state, kept, size, &needed), PLAT_ERR_RANGE);
    static const plat_path unlisted = {.radius = 5, .frames = 50};
    plat_object_def lift = {.kind = PLAT_OBJECT_PLATFORM, .box = {0, 0, 8, 8}, .path = &unlisted};
    assert_int(plat_world_add(&g.world, &lift, NULL), PLAT_OK);
    assert_int(plat_state_save(&g.state, kept, size, &needed), PLAT_ERR_MISSING);
    cr_assert_arr_eq(kept, (uint8_t[GAME_BYTES]){0}, sizeof kept);
}

Test(state_refusals, a_body_so_large_that_its_step_would_stall_the_game)
{
    g.ball.box.width = PLAT_STATE_BODY_MAX;
    g.objects[0].body.box.height = g.map.height + PLAT_STATE_BODY_MAX;
    assert_int(plat_state_save(&g.state, bytes, sizeof bytes, &size), PLAT_OK);
    /* Saving makes the very checks that loading does. */
    g.ball.box.width++;
    assert_int(plat_state_save(&g.state, bytes, sizeof bytes, &size), PLAT_ERR_RANGE);
    g.ball.box.width--;
    g.objects[0].body.box.height++;
    assert_int(plat_state_save(&g.state, bytes, sizeof bytes, &size), PLAT_ERR_RANGE);
}

Test(state_refusals, a_free_list_that_loops_or_a_hold_with_one_end)
{
    plat_object_def crate = {.kind = PLAT_OBJECT_CRATE, .box = {0, 0, 8, 8}};
    for (int i = 0; i < 3; i++)
        assert_int(plat_world_add(&g.world, &crate, NULL), PLAT_OK);
    plat_world_remove(&g.world, 1);
    plat_world_remove(&g.world, 2);
    g.objects[1].next = 2;
    assert_int(plat_state_save(&g.state, bytes, sizeof bytes, &size), PLAT_ERR_MALFORMED);
    g.objects[1].next = PLAT_NO_ID;
    assert_int(plat_state_save(&g.state, bytes, sizeof bytes, &size), PLAT_OK);
    g.objects[0].holding = 3;
    assert_int(plat_state_save(&g.state, bytes, sizeof bytes, &size), PLAT_ERR_MALFORMED);
}

Test(state_refusals, bytes_with_a_right_checksum_are_refused_or_safe_to_play)
{
    rng random = {1};
    int counts[2] = {0, 0};
    for (long round = 0; round < property_steps(300000) / 100; round++) {
        static uint8_t mutant[GAME_BYTES];
        memcpy(mutant, bytes, size);
        for (int changes = rng_between(&random, 1, 3); changes; changes--) {
            int at = rng_between(&random, PLAT_STATE_HEADER_SIZE, (int)size - 1);
            mutant[at] = (uint8_t)rng_between(&random, 0, round % 2 ? 255 : 16);
        }
        counts[load_mutant(mutant, size) == PLAT_OK]++;
    }
    cr_assert(counts[0] > 100 && counts[1] > 100);
}
