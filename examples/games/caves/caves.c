#include "caves.h"

#include "art.h"
#include "effects.h"
#include "guide.h"
#include "scene.h"
#include "signs.h"

enum { LAST_SEED = 9999, EXIT_SCORE = 500, GAME_OVER_FRAMES = 240 };

caves_settings caves_port = {110, "PRESS B", "B JUMPS, Y THROWS A BOMB"};
const caves_settings caves_on_pc = {20000, "PRESS Z", "Z JUMPS, X THROWS A BOMB"};
caves_state caves;

static guide the_guide;

/* Where the game goes once the picture has faded out. */
static struct {
    bool pending;
    uint8_t mode;
    uint32_t seed;
} next;

static plat_coord view_width, view_height;
static unsigned clock, light;
static plat_buttons held;
static video_sprites sprites;

static bool on_title(void)
{
    return caves.mode == CAVES_SEARCHING || caves.mode == CAVES_SHOWING;
}

static void fade_to(uint8_t mode, uint32_t seed)
{
    next.pending = true;
    next.mode = mode;
    next.seed = (seed + LAST_SEED - 1) % LAST_SEED + 1;
}

static void enter_next(void)
{
    if (caves.mode != CAVES_PLAYING)
        caves.play.tally = (tally){.lives = MAX_LIVES, .bombs = 3};
    caves.mode = next.mode;
    caves.seed = next.seed;
    next.pending = false;
    clock = 0;

    play_start(&caves.play, caves.seed, view_width, view_height);
    scene_dress(&caves.play.cave, &(plat_rect){0, 0, CAVE_SIZE, CAVE_SIZE});
    if (on_title())
        guide_start(&the_guide, &caves.play);
}

static void step_title(plat_buttons pressed)
{
    if (caves.mode == CAVES_SEARCHING) {
        uint8_t result = guide_search(&the_guide, caves_port.search_steps);
        if (result == PLAT_ROUTE_FOUND)
            caves.mode = CAVES_SHOWING;
        else if (result != PLAT_ROUTE_SEARCHING)
            fade_to(CAVES_SEARCHING, caves.seed + 1);
    } else {
        play_step(&caves.play, guide_next(&the_guide));
        effects_silence();
    }

    if (pressed & PLAT_BUTTON_JUMP)
        fade_to(CAVES_PLAYING, caves.seed);
    else if (pressed & PLAT_BUTTON_LEFT)
        fade_to(CAVES_SEARCHING, caves.seed - 1);
    else if (pressed & PLAT_BUTTON_RIGHT || play_at_exit(&caves.play))
        fade_to(CAVES_SEARCHING, caves.seed + 1);
}

static void step_playing(plat_buttons buttons)
{
    tally *t = &caves.play.tally;
    play_step(&caves.play, buttons);
    if (caves.play.blasted.width)
        scene_dress(&caves.play.cave, &caves.play.blasted);

    if (!t->lives) {
        caves.mode = CAVES_OVER;
        clock = 0;
    } else if (play_at_exit(&caves.play)) {
        t->score += EXIT_SCORE;
        t->lives += t->lives < MAX_LIVES;
        effects_sound(SOUND_EXIT);
        fade_to(CAVES_PLAYING, caves.seed + 1);
    }
    if (t->score > caves.best_score)
        caves.best_score = t->score;
}

static const game_sound *step(uint8_t buttons)
{
    plat_buttons pressed = buttons & (plat_buttons)~held;
    held = buttons;
    clock++;

    if (next.pending) {
        if (light)
            light--;
        else
            enter_next();
    } else {
        light += light < ART_FULL_LIGHT;
        if (on_title())
            step_title(pressed);
        else if (caves.mode == CAVES_PLAYING)
            step_playing(buttons);
        else if (clock == GAME_OVER_FRAMES || (clock > 60 && pressed & PLAT_BUTTON_JUMP))
            fade_to(CAVES_SEARCHING, caves.seed);
    }

    const game_sound *sound = effects_step();
    sprites.count = 0;
    signs_compose(&sprites, &caves, clock);
    scene_add_sprites(&sprites, &caves.play, clock);
    return sound;
}

static void draw(const video *screen)
{
    art_load_colours(screen, caves.seed - 1, light);
    scene_draw(screen, &caves.play.camera);
    signs_draw(screen);
    video_show_sprites(&sprites, screen);
}

static void start(const video *screen)
{
    video_clear(screen);
    scene_load(screen);
    effects_silence();
    view_width = screen->width;
    view_height = screen->height;
    held = 0;
    light = 0;
    sprites.count = 0;
    caves.mode = CAVES_SEARCHING;
    caves.best_score = 0;
    fade_to(CAVES_SEARCHING, 1);
    enter_next();
}

static plat_hash hash(void)
{
    return plat_hash_int(plat_hash_int(play_hash(&caves.play), caves.mode), (int32_t)caves.seed);
}

const game caves_game = {.name = "Caves", .start = start, .step = step, .draw = draw, .hash = hash};
