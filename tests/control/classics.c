/* The presets that resemble well-known games, against those games' figures and rules. */
#include "control/game_models.h"
#include "control/meadow.h"
#include "support/check.h"
#include "support/random.h"

#include <math.h>
#include <stdlib.h>

enum { HELD = 999, FLAT_OUT = PLAT_BUTTON_RIGHT | PLAT_BUTTON_RUN };

typedef struct classic {
    const char *name;
    game_model *model;
    int16_t tile;
    int height, air_frames, tap, running_height, running_length, frames_to_top, slide, skid;
} classic;

/* The last takes 0.95 * 6 / (12 / 256) frames to get up to speed. */
static const classic classics[] = {
    {"plumber", model_plumber, 16, 71, 54, 23, 85, 155, 44, 79, 24},
    {"climber", model_climber, 8, 27, 39, 9, 27, 62, 6, 3, 3},
    {"blaster", model_blaster, 16, 50, 40, 12, 50, 52, 8, 0, 0},
    {"explorer", model_explorer, 16, 49, 66, 22, 49, 107, 23, 10, 3},
    {"speedster", model_speedster, 16, 100, 61, 51, 100, 342, 122, 381, 33},
};

#define FOR_EACH_CLASSIC(it)                                                                    \
    for (const classic *(it) = classics; (it) != classics + sizeof classics / sizeof *classics; \
         (it)++)

static void begin(meadow *m, const classic *game, int run_up)
{
    plat_feel feel;
    assert_int(plat_feel_preset(&feel, game->name, game->tile), PLAT_OK);
    meadow_init(m, &feel);
    while (run_up--)
        meadow_step(m, FLAT_OUT);
}

#define expect_near(game, got, figure, margin)                                              \
    do {                                                                                    \
        double got_ = (got);                                                                \
        cr_log_info("%s %s: %.1f for %d", (game)->name, #figure, got_, (game)->figure);     \
        cr_expect(fabs(got_ - (game)->figure) <= (margin), "%s's %s is %.1f", (game)->name, \
                  #figure, got_);                                                           \
    } while (0)

Test(classics, jump_as_their_games_do)
{
    FOR_EACH_CLASSIC(game)
    {
        meadow m;
        begin(&m, game, 0);
        arc standing = meadow_jump(&m, 0, HELD);
        expect_near(game, standing.height, height, 2);
        expect_near(game, standing.frames, air_frames, 1);
        begin(&m, game, 0);
        expect_near(game, meadow_jump(&m, 0, 2).height, tap, 2);
        begin(&m, game, 300);
        arc running = meadow_jump(&m, FLAT_OUT, HELD);
        expect_near(game, running.height, running_height, 2);
        expect_near(game, running.length, running_length, 2);
    }
}

/* How far a hero at full speed goes on with these buttons held. */
static double overrun(const classic *game, plat_buttons buttons)
{
    meadow m;
    begin(&m, game, 300);
    double from = meadow_x(&m), farthest = from;
    while (m.hero.vx > 0) {
        meadow_step(&m, buttons);
        farthest = fmax(farthest, meadow_x(&m));
    }
    return farthest - from;
}

Test(classics, start_and_stop_as_their_games_do)
{
    FOR_EACH_CLASSIC(game)
    {
        meadow m;
        begin(&m, game, 300);
        int top = m.hero.vx, frames = 0;
        for (begin(&m, game, 0); m.hero.vx < 0.95 * top; frames++)
            meadow_step(&m, FLAT_OUT);
        expect_near(game, frames, frames_to_top, 1);
        expect_near(game, overrun(game, 0), slide, 2);
        expect_near(game, overrun(game, PLAT_BUTTON_LEFT), skid, 2);
    }
}

/* Plays three seconds of keys that change every 2 to 30 frames. Returns the widest gap. */
static double stray_from_model(const classic *game, rng random)
{
    meadow m;
    model_hero hero = {0};
    model_keys keys = {0};
    double widest = 0;
    begin(&m, game, 0);
    for (int frame = 0, change = 0; frame < 180; frame++) {
        if (frame == change) {
            change += rng_between(&random, 2, 30);
            keys.way = rng_between(&random, -1, 1);
            keys.run = rng_one_in(&random, 2);
            keys.down = rng_one_in(&random, 8);
            keys.jump = rng_one_in(&random, 2);
        }
        game->model(&hero, keys);
        meadow_step(&m, (keys.way < 0) * PLAT_BUTTON_LEFT | (keys.way > 0) * PLAT_BUTTON_RIGHT |
                            keys.run * PLAT_BUTTON_RUN | keys.down * PLAT_BUTTON_DOWN |
                            keys.jump * PLAT_BUTTON_JUMP);
        widest = fmax(widest, hypot(meadow_x(&m) - hero.x, meadow_height(&m) - hero.height));
    }
    return widest;
}

Test(classics, follow_their_games_rules_on_nine_key_scripts_in_ten)
{
    enum { SCRIPTS = 1000, FIRST_SEED = 900000 };
    FOR_EACH_CLASSIC(game)
    {
        int followed = 0;
        for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + SCRIPTS; seed++)
            followed += stray_from_model(game, (rng){seed}) <= 2.5;
        cr_log_info("%s follows %d of %d", game->name, followed, SCRIPTS);
        cr_expect_geq(followed, SCRIPTS * 9 / 10, "%s follows %d", game->name, followed);
    }
}
