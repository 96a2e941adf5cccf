/* `platmap solve` on many levels, and its options. */
#include "platmap/run.h"

#include <jansson.h>

#include <string.h>

SCRATCH_SUITE(solving);

static const char flat[] = "feel: calc\nP....E\n######";
static const char walled[] = "####\nP.#E\n####";
static const char chasm[] =
    ".\n.\nP..............................E\n####.........................###";

/* The object on one line of the output, counted from 0. It lasts until the next call. */
static json_t *object_on(const char *lines, int line)
{
    static json_t *object;
    while (line--)
        lines = strchr(lines, '\n') + 1;
    json_decref(object);
    object = json_loadb(lines, strcspn(lines, "\n"), 0, NULL);
    cr_assert_not_null(object, "%s", lines);
    return object;
}

static const char *text_in(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

static json_int_t number_in(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

Test(solving, a_batch_answers_in_order_and_exits_with_the_worst_status)
{
    put_file("flat.txt", flat);
    put_file("walled.txt", walled);
    put_file("chasm.txt", chasm);
    outcome batch = run("solve chasm.txt flat.txt walled.txt --time 0.2 --json");
    cr_expect_eq(batch.status, 1);
    json_t *object = object_on(batch.out, 0);
    expect_text(text_in(object, "result"), "not_found");
    cr_expect(json_is_true(json_object_get(object, "timed_out")));
    cr_expect_geq(number_in(json_object_get(object, "stuck"), "column"), 3);
    object = object_on(batch.out, 1);
    expect_text(text_in(object, "file"), "flat.txt");
    expect_text(text_in(object, "keys"), formatted("R*%d", (int)number_in(object, "frames")));
    expect_text(text_in(object_on(batch.out, 2), "result"), "impossible");

    cr_expect_eq(run("solve flat.txt flat.txt").status, 0);
    batch = run("solve missing.txt flat.txt --json");
    cr_expect_eq(batch.status, 2);
    cr_expect_not_null(text_in(object_on(batch.out, 0), "error"));
    expect_text(text_in(object_on(batch.out, 1), "result"), "found");
}

Test(solving, bad_options_are_refused)
{
    static const char *const options[] = {"--time 0",   "--time soon", "--time nan",
                                          "--margin 0", "--margin 9",  "a.txt --png a.png"};
    put_file("a.txt", flat);
    for (size_t i = 0; i < sizeof options / sizeof *options; i++)
        cr_expect_eq(run(formatted("solve a.txt %s", options[i])).status, 2, "%s", options[i]);
}

Test(solving, the_fastest_route_over_a_low_step_takes_no_longer_than_a_walk_and_is_proven)
{
    put_file("flat.txt", "feel: calc\n.....E\nP....E\n######");
    put_file("step.txt", "feel: calc\n.....E\nP..#.E\n######");
    const char *lines = run("solve flat.txt step.txt --fastest --json").out;
    json_int_t walk = number_in(object_on(lines, 0), "frames");
    json_t *step = object_on(lines, 1);
    cr_expect_eq(number_in(step, "frames"), walk);
    cr_expect(json_is_true(json_object_get(step, "shortest")));
}

Test(solving, a_margin_is_met_by_every_press_or_there_is_no_route)
{
    put_file("a.txt", ".\n.\nP..............E\n#######...######");
    json_t *presses = json_object_get(
        object_on(run("solve a.txt --margin 3 --presses --json").out, 0), "presses");
    cr_assert_geq(json_array_size(presses), 2);
    for (size_t i = 0; i < json_array_size(presses); i++) {
        const json_t *press = json_array_get(presses, i);
        cr_expect(number_in(press, "early") >= 3 && number_in(press, "late") >= 3);
    }
    /* This hero is in the air for 20 frames, so no jump over spikes has 17 to spare. */
    put_file("b.txt", "feel: calc\n.\nP........E\n####^^####");
    outcome tight = run("solve b.txt --margin 8");
    cr_expect(tight.status == 1 && strstr(tight.err, "tighter"), "%s", tight.err);
}

Test(solving, a_route_may_go_round_an_open_side)
{
    put_file("a.txt", "feel: plain\nedges: open solid open open\n...\nP..\n###\n...\nE..\n###");
    output_of("solve a.txt > a.keys");
    cr_expect_not_null(strchr(output_of("trace a.txt --keys-file a.keys"), 'E'));
}

Test(solving, a_route_replays_when_a_platform_pushes_the_hero_up_a_step_in_the_first_frame)
{
    put_file("a.txt", "cell: l floor 1 1 4\nplatform: 2 6 8 8 1 0 4\nstart: 10 8\n"
                      ".......\n..llllE\n#######");
    output_of("solve a.txt > a.keys");
    const char *table = strchr(output_of("trace a.txt --keys-file a.keys"), '\n');
    cr_expect(strchr(table, 'E') && !strchr(table, 'X'), "%s", table);
}
