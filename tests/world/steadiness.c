/* What a player expects of any scene, over many random ones. A failure names its seed. */
#include "stage.h"
#include "support/terrain.h"

#include <criterion/criterion.h>
#include <string.h>

enum { COLUMNS = 60, ROWS = 14 };

typedef char picture[ROWS][COLUMNS + 1];

static void start_stage(stage *s, picture cells, rng *random)
{
    for (int row = 0; row < ROWS; row++)
        cells[row][COLUMNS] = row < ROWS - 1 ? '\n' : '\0';
    s->variant = rng_between(random, 0, STAGE_VARIANTS - 1);
    stage_next(s, (const char *)cells);
}

static plat_object *add_box(stage *s, uint8_t kind, plat_rect box)
{
    return stage_add(s, (plat_object_def){.kind = kind, .box = box});
}

Test(steadiness, what_stands_mostly_on_rock_stays_whatever_passes_under_it)
{
    static stage s;
    for (long seed = 0, scenes = property_steps(60000) / 100; seed < scenes; seed++) {
        rng random = {(uint64_t)seed};
        picture cells;
        memset(cells, '.', sizeof cells);
        memset(cells[8], '#', 20); /* Its top is at 64, and it ends at 160. */
        start_stage(&s, cells, &random);
        const int width = rng_between(&random, 1, 20),
                  overhang = rng_between(&random, 0, width / 2);
        const plat_rect box = {160 + overhang - width, 56, width, 8};
        const plat_body *low =
            &add_box(&s, seed % 2 ? PLAT_OBJECT_BODY : PLAT_OBJECT_CRATE, box)->body;
        const plat_body *high = seed % 2 ? low : stage_body(&s, box.x, 48);
        const plat_rect before = high->box;
        for (int i = 0; i < 3; i++) {
            /* Each keeps off the rock, with its top level with the rock's or below it. */
            const int frames = rng_between(&random, 1, 30);
            plat_object *platform = stage_platform(
                &s, (plat_rect){160, 64, rng_between(&random, 1, 40), 4},
                rng_between(&random, 0, 12) / 4.0, i * rng_between(&random, 0, 6) / 4.0);
            platform->patrol_frames = (uint16_t)frames;
            platform->one_way = rng_one_in(&random, 2);
        }
        for (int frame = 0; frame < 100; frame++) {
            stage_run(&s, 1);
            if (stage_x(&s, low) != box.x || low->box.y != box.y || high->box.x != before.x ||
                high->box.y != before.y || low->contacts != PLAT_CONTACT_GROUND)
                cr_assert_fail("seed %ld, frame %d", seed, frame);
        }
    }
}

/* Adds a row of towers, each of crates with perhaps a body on top or at the bottom. */
static void load_platform(stage *s, rng *random, const plat_rect *deck)
{
    for (int x = deck->x, width; (width = rng_between(random, 3, 12)) <= deck->x + deck->width - x;
         x += width + rng_between(random, 0, 1) * rng_between(random, 0, 3)) {
        uint8_t kind = PLAT_OBJECT_CRATE;
        for (int y = deck->y, left = rng_between(random, 1, 4);
             left && s->world.count < STAGE_OBJECTS; left--) {
            const int height = 4 * rng_between(random, 1, 2);
            kind = kind == PLAT_OBJECT_CRATE && rng_one_in(random, 3) ? PLAT_OBJECT_BODY
                                                                      : PLAT_OBJECT_CRATE;
            y -= height;
            add_box(s, kind, (plat_rect){x, y, width, height});
        }
    }
}

Test(steadiness, riders_keep_their_places_however_a_platform_moves)
{
    static stage s;
    for (long seed = 0, scenes = property_steps(300000) / 1000; seed < scenes; seed++) {
        rng random = {(uint64_t)seed};
        picture cells;
        memset(cells, '.', sizeof cells);
        start_stage(&s, cells, &random);
        const plat_rect deck = {200, 60, rng_between(&random, 12, 50), 4};
        plat_object *platform = stage_platform(&s, deck, rng_between(&random, -40, 40) / 7.0,
                                               rng_between(&random, -40, 40) / 7.0);
        platform->patrol_frames = (uint16_t)rng_between(&random, 1, 25);
        platform->one_way = rng_one_in(&random, 2);
        const plat_path circle = {.radius = 30, .frames = (uint16_t)rng_between(&random, 20, 200)};
        if (rng_one_in(&random, 3))
            cr_assert_eq(plat_world_follow(&s.world, 0, &circle), PLAT_OK);
        load_platform(&s, &random, &deck);
        plat_object start[STAGE_OBJECTS];
        memcpy(start, s.objects, sizeof start);
        for (int frame = 0; frame < 100; frame++) {
            stage_run(&s, 1);
            const int dx = platform->body.box.x - start[0].body.box.x,
                      dy = platform->body.box.y - start[0].body.box.y;
            for (plat_id id = 1; id < s.world.count; id++) {
                const plat_body *rider = &s.objects[id].body;
                if (rider->box.x != start[id].body.box.x + dx ||
                    rider->box.y != start[id].body.box.y + dy ||
                    (rider->contacts & ~PLAT_CONTACT_OUT) != PLAT_CONTACT_GROUND)
                    cr_assert_fail("seed %ld, frame %d, object %d", seed, frame, id);
            }
        }
    }
}

/* Draws level ground with its top at 80, and from column 10 on hills of both gradients. */
static void draw_hills(picture cells, rng *random)
{
    static const char *const pieces[] = {".", "/", "ab", "\\", "BA"};
    memset(cells, '.', sizeof(picture));
    for (int column = 0, top = 10; column < COLUMNS;) {
        int piece = column < 10 || column > COLUMNS - 12 ? 0 : rng_between(random, 0, 4);
        if (top == (piece < 3 ? 5 : ROWS - 1))
            piece = 0;
        top += piece >= 3;
        for (const char *glyph = pieces[piece]; *glyph; glyph++, column++) {
            cells[top - 1][column] = *glyph;
            for (int row = top; row < ROWS; row++)
                cells[row][column] = '#';
        }
        top -= piece == 1 || piece == 2;
    }
}

/* Pushes one crate, a row or a stack over the hills. Returns what went wrong, or null. */
static const char *push_over_hills(long seed)
{
    static stage s;
    rng random = {(uint64_t)seed};
    picture cells;
    draw_hills(cells, &random);
    start_stage(&s, cells, &random);
    const int size = rng_between(&random, 6, 12), height = rng_between(&random, size, 14);
    const int length = seed % 3 == 1 ? rng_between(&random, 2, 4) : 1;
    const int storeys = seed % 3 == 2 ? rng_between(&random, 2, 3) : 1;
    /* Downhill, a pusher that is as wide as a crate is tall has its feet above that crate. It may
     * walk over it, or push only the top of a stack. A short one may walk under a crate on a peak.
     */
    const int width = rng_between(&random, 4, size - 1);
    plat_object *hero = add_box(&s, PLAT_OBJECT_BODY, (plat_rect){2, 80 - height, width, height});
    hero->push_speed = (plat_speed)rng_between(&random, 200, 700);
    /* From the hero outward, or upward. Their ids are in any order. */
    const int count = length * storeys, turn = rng_between(&random, 0, 3);
    const plat_body *chain[5] = {&hero->body};
    for (int added = 0; added < count; added++) {
        const int i = ((seed % 2 ? added : count - added) + turn) % count;
        const plat_rect box = {14 + i / storeys * size, 80 - (i % storeys + 1) * size, size, size};
        chain[i + 1] = &add_box(&s, PLAT_OBJECT_CRATE, box)->body;
    }
    const double pace = rng_between(&random, 4, 12) / 4.0;
    for (int frame = 0; stage_x(&s, chain[1]) < 8 * (COLUMNS - 8); frame++) {
        stage_walk(&s, &hero->body, pace);
        stage_run(&s, 1);
        if (frame == 1000)
            return "stalls";
        for (int i = 1; i <= count; i++) {
            const plat_body *crate = chain[i], *before = chain[i - 1];
            if ((crate->contacts | before->contacts) & (PLAT_CONTACT_CRUSHED | PLAT_CONTACT_STUCK))
                return "crushes";
            if (storeys > 1 && i > 1 ? crate->box.x != before->box.x
                                     : stage_x(&s, crate) < stage_x(&s, before))
                return "comes apart";
        }
    }
    return NULL;
}

Test(steadiness, crates_rows_and_stacks_are_pushed_over_any_hills)
{
    int failures = 0;
    for (long seed = 0, pushes = property_steps(150000) / 1000; seed < pushes; seed++) {
        const char *fault = push_over_hills(seed);
        if (fault && failures++ < 20)
            cr_log_error("seed %ld %s", seed, fault);
    }
    cr_assert_eq(failures, 0, "%d pushes failed", failures);
}
