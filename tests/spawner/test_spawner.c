#include "support/check.h"
#include "support/random.h"

#include <platcore/spawner.h>

#include <string.h>

enum { MOST = PLAT_COORD_BITS == 32 ? 100000 : 30000, SLOTS = 200 };

/* A game that keeps only where each live thing is. Criterion gives each test a fresh copy. */
static plat_rect boxes[MOST], live[SLOTS];
static bool filled[SLOTS];
static plat_coord words[PLAT_SPAWNER_WORDS(MOST, SLOTS)];
static plat_spawner spawner;
static int wakes;

static plat_coord wake(void *user, plat_coord index)
{
    (void)user;
    for (plat_coord slot = 0; slot < spawner.def.slots; slot++) {
        if (!filled[slot]) {
            filled[slot] = true;
            live[slot] = boxes[index];
            wakes++;
            return slot;
        }
    }
    return PLAT_NO_SPAWN;
}

static void put_to_sleep(void *user, plat_coord slot)
{
    (void)user;
    assert_int(filled[slot], true);
    filled[slot] = false;
}

static const plat_rect *locate(void *user, plat_coord slot)
{
    (void)user;
    return &live[slot];
}

static plat_spawner_def def_for(int count, int slots)
{
    memset(filled, 0, sizeof filled);
    return (plat_spawner_def){
        .boxes = boxes,
        .count = (plat_coord)count,
        .slots = (plat_coord)slots,
        .wake = wake,
        .sleep = put_to_sleep,
        .locate = locate,
        .words = words,
        .word_count = PLAT_SPAWNER_WORDS(count, slots),
    };
}

/* Objects of 8x8 pixels in a row, from x = 200 on. */
static void start_row(int count, int slots)
{
    for (int i = 0; i < count; i++)
        boxes[i] = (plat_rect){200 + 8 * i, 0, 8, 8};
    plat_spawner_def def = def_for(count, slots);
    assert_int(plat_spawner_init(&spawner, &def), PLAT_OK);
}

/* Returns the state of object 0 after a frame with a view 160 pixels wide. */
static int look_from(int x)
{
    plat_spawner_update(&spawner, &(plat_rect){x, 0, 160, 144});
    return plat_spawner_state(&spawner, 0);
}

Test(spawner, wakes_as_the_view_nears_and_sleeps_a_step_further_out)
{
    start_row(1, 4);
    assert_int(look_from(32), PLAT_SPAWN_ASLEEP); /* The area ends at 192. */
    assert_int(look_from(33), PLAT_SPAWN_AWAKE);
    assert_int(look_from(17), PLAT_SPAWN_AWAKE);
    assert_int(look_from(16), PLAT_SPAWN_ASLEEP);
    assert_int(look_from(207), PLAT_SPAWN_AWAKE);
    assert_int(look_from(239), PLAT_SPAWN_AWAKE);
    assert_int(look_from(240), PLAT_SPAWN_ASLEEP);
    assert_int(wakes, 2);
}

Test(spawner, a_thing_sleeps_only_when_both_it_and_its_box_are_far)
{
    start_row(1, 4);
    look_from(100);
    live[0].x = 1000;
    assert_int(look_from(120), PLAT_SPAWN_AWAKE);
    assert_int(look_from(950), PLAT_SPAWN_AWAKE);
    live[0].x = 2000; /* It walks off while the view stands still. */
    assert_int(look_from(950), PLAT_SPAWN_ASLEEP);
    assert_int(wakes, 1);
}

Test(spawner, what_is_dismissed_returns_with_the_view_or_a_restart)
{
    start_row(1, 4);
    look_from(100);
    plat_spawner_dismiss(&spawner, 0);
    for (int x = 100; x < 400; x++)
        assert_int(look_from(x), PLAT_SPAWN_DISMISSED);
    assert_int(look_from(200), PLAT_SPAWN_AWAKE);
    plat_spawner_dismiss(&spawner, 0);
    plat_spawner_restart(&spawner);
    assert_int(look_from(200), PLAT_SPAWN_AWAKE);
}

Test(spawner, what_is_gone_stays_gone_until_it_is_brought_back)
{
    start_row(2, 4);
    look_from(100);
    plat_hash before = plat_spawner_hash(&spawner, 0);
    plat_spawner_remove(&spawner, 0);
    plat_spawner_remove(&spawner, 0);
    cr_assert_neq(plat_spawner_hash(&spawner, 0), before);
    look_from(1000);
    plat_spawner_restart(&spawner);
    assert_int(look_from(100), PLAT_SPAWN_GONE);
    plat_spawner_set_gone(&spawner, 0, false);
    plat_spawner_set_gone(&spawner, 1, true);
    assert_int(look_from(100), PLAT_SPAWN_AWAKE);
    assert_int(plat_spawner_state(&spawner, 1), PLAT_SPAWN_GONE);
    assert_int(filled[0] + filled[1], 1);
}

Test(spawner, an_object_with_no_slot_wakes_as_soon_as_there_is_one)
{
    start_row(2, 1);
    look_from(100);
    assert_int(plat_spawner_state(&spawner, 1), PLAT_SPAWN_ASLEEP);
    plat_spawner_remove(&spawner, 0);
    look_from(100);
    assert_int(plat_spawner_index(&spawner, 0), 1);
}

Test(spawner, bad_set_ups_are_refused)
{
    plat_spawner_def def = def_for(1, 1);
    def.word_count--;
    assert_int(plat_spawner_init(&spawner, &def), PLAT_ERR_FULL);
    def = def_for(1, 0);
    assert_int(plat_spawner_init(&spawner, &def), PLAT_ERR_SIZE);
    def = def_for(1, 1);
    def.margin = 257;
    assert_int(plat_spawner_init(&spawner, &def), PLAT_ERR_RANGE);
    def.margin = 0;
    boxes[0] = (plat_rect){PLAT_COORD_MAX, 0, 1, 1};
    assert_int(plat_spawner_init(&spawner, &def), PLAT_ERR_RANGE);
    def.wake = NULL;
    assert_int(plat_spawner_init(&spawner, &def), PLAT_ERR_MISSING);
}

/* Whether a span, or a copy of it some laps away, is within `reach` of the view's. */
static bool is_near(int start, int size, int view, int view_size, int reach, int lap)
{
    for (int laps = -3; laps <= 3; laps++)
        if (start + laps * lap <= view + view_size + reach &&
            start + laps * lap + size >= view - reach)
            return true;
    return false;
}

static void check_level(rng *random, int count, int width, int height, bool wraps)
{
    static const plat_tile air[1024];
    plat_map map;
    plat_map_def lap = {.const_cells = air, .columns = width / 8, .rows = 1};
    lap.tile_width = lap.tile_height = 8;
    lap.edges.left = lap.edges.right = PLAT_EDGE_WRAP;
    for (int i = 0; i < count; i++) {
        boxes[i].x = rng_between(random, -50, width);
        boxes[i].y = rng_between(random, -50, height);
        boxes[i].width = rng_between(random, 0, rng_one_in(random, 50) ? 900 : 16);
        boxes[i].height = rng_between(random, 0, 16);
    }
    plat_spawner_def def = def_for(count, SLOTS);
    def.margin = rng_between(random, 0, 40);
    def.map = wraps && plat_map_init(&map, &lap) == PLAT_OK ? &map : NULL;
    plat_coord *guard = &words[def.word_count - 1];
    *guard = 12345;
    assert_int(plat_spawner_init(&spawner, &def), PLAT_OK);
    plat_rect view = {0, 0, 160, 144};
    for (int frame = 0; frame < (count > 1000 ? 20 : 100); frame++) {
        bool jumps = rng_one_in(random, 4);
        view.x = jumps ? rng_between(random, -99, width) : view.x + rng_between(random, -9, 9);
        view.y = jumps ? rng_between(random, -99, height) : view.y + rng_between(random, -9, 9);
        plat_spawner_update(&spawner, &view);
        for (int i = 0; i < count; i++) {
            const plat_rect *box = &boxes[i];
            /* What is awake is within two steps of the margin, and what is within it is awake. */
            bool awake = plat_spawner_state(&spawner, i) == PLAT_SPAWN_AWAKE;
            int reach = def.margin + (awake ? 31 : 0);
            assert_int(is_near(box->x, box->width, view.x, 160, reach, def.map ? width : 0) &&
                           is_near(box->y, box->height, view.y, 144, reach, 0),
                       awake);
        }
    }
    assert_int(*guard, 12345);
}

Test(spawner, the_objects_near_the_view_are_awake_in_any_level)
{
    rng random = {1};
    static const int counts[] = {0, 1, 7, 8, 9, 63, 64, 65, 72, 511, 512, 513, 600};
    for (size_t i = 0; i < 3 * sizeof counts / sizeof *counts; i++)
        check_level(&random, counts[i / 3], i % 3 ? 4000 : 800, i % 3 ? 500 : 4000, i % 3 == 2);
    check_level(&random, MOST, 30000, 30000, false);
    cr_assert_gt(wakes, 1000);
}
