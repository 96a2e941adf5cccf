#include "console.h"
#include "playground/state.h"
#include "tour.h"

#include <platcore/level_picture.h>
#include <platcore/level_project.h>

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

static struct {
    unsigned poses, events, contacts, traits, stages;
    bool crouched, panned, pushed_crate, stomped, animated, cracked, wrapped;
    int restarts, doors;
    uint32_t frame;
} seen;

/* A stage starts with its map, and a place with its stage. */
static const place *here(void)
{
    return (const place *)playground_game.scene().world->map;
}

static plat_tile tile_shown(const plat_project *project, plat_tile tile)
{
    for (size_t i = 0; i < project->animation_count; i++)
        if (project->animations[i].tile == tile)
            return plat_animation_tile(&project->animations[i], seen.frame);
    return tile;
}

/* The screen shows each cell's art, and that art is what the cell collides as. */
static void check_cells(const plat_stage *stage, const plat_rect *view)
{
    for (int y = 0; y < screen.height; y += 8)
        for (int x = 0; x < screen.width; x += 8) {
            /* Where the map wraps, the view can start left of it. */
            int column = (view->x + x + stage->map.width) / 8 - stage->map.columns;
            int row = (view->y + y) / 8;
            plat_tile tile = plat_map_get(stage->layers, column, row);
            plat_tile shown = tile_shown(stage->project, tile);
            seen.animated |= shown != tile;
            seen.cracked |= tile == LEVELS_ART_CRACKED;
            if (console_entry_at(x, y) != levels_entries[shown])
                cr_assert_fail("cell %d, %d is shown wrongly", column, row);
            if (plat_map_get(&stage->map, column, row) != stage->def->layers->collision[tile])
                cr_assert_fail("cell %d, %d does not collide as it looks", column, row);
        }
}

static void watched_frame(plat_buttons buttons)
{
    const place *before = here();
    plat_coord x = playground_game.scene().hero->box.x;
    const game_sound *sound = console_frame(buttons);
    const game_scene scene = playground_game.scene();
    const plat_stage *stage = &here()->stage;
    seen.frame++;
    if (memory.colours[0]) /* A cut is black. */
        check_cells(stage, &scene.camera->view);

    seen.poses |= 1U << scene.control->pose;
    seen.events |= scene.control->events;
    seen.contacts |= scene.hero->contacts;
    seen.traits |= scene.hero->traits;
    seen.stages |= 1U << stage->number;
    seen.crouched |= scene.hero->box.height < 8;
    seen.panned |= scene.camera->panning;
    seen.restarts += sound && sound->hertz == 90;
    seen.doors += before != here() && buttons == PLAT_BUTTON_UP;
    seen.wrapped |= before == here() && scene.hero->box.x < x - 500;
    for (plat_id id = 0; id < scene.world->count; id++) {
        const plat_object *object = &scene.world->objects[id];
        seen.pushed_crate |= object->kind == PLAT_OBJECT_CRATE && object->body.box.x % 8;
    }
    for (uint16_t i = 0; i < stage->def->entity_count; i++)
        seen.stomped |= stage->def->entities[i].type == LEVELS_CLASS_SLIME &&
                        plat_spawner_state(&here()->spawner, i) == PLAT_SPAWN_GONE;
}

static void take_the_tour(int width, int height)
{
    console_start(&playground_game, width, height);
    const leg *stuck = tour_run(&playground_game, playground_tour, watched_frame);
    const plat_rect *hero = &playground_game.scene().hero->box;
    cr_assert_null(stuck, "leg %td does not end, at %d, %d in %s", stuck - playground_tour, hero->x,
                   hero->y, here()->stage.def->name);
    cr_assert_eq(seen.stages, 15);
    unsigned poses = (2U << PLAT_POSE_HURT) - 1;
    cr_assert_eq(seen.poses & poses, poses, "poses %x", seen.poses);
    cr_assert_eq(seen.events & 0xFF, 0xFF, "events %x", seen.events);
    cr_assert(seen.contacts & PLAT_CONTACT_BOUNCED);
    unsigned traits = PLAT_TRAIT_LADDER | PLAT_TRAIT_WATER | PLAT_TRAIT_ICE | TRAIT_COIN |
                      TRAIT_PRIZE | TRAIT_CRUMBLES;
    cr_assert_eq(seen.traits & traits, traits);
    cr_assert(seen.crouched && seen.panned && seen.pushed_crate);
    cr_assert(seen.stomped);
    cr_assert(seen.animated && seen.cracked && seen.wrapped);
    cr_assert_eq(seen.restarts, 2, "the spikes and the ram, not %d", seen.restarts);
    cr_assert_eq(seen.doors, 2);
    cr_assert_str_eq(here()->stage.def->name, "heights");
}

Test(playground, a_tour_meets_every_feature_on_a_ds)
{
    take_the_tour(256, 192);
}

Test(playground, a_tour_meets_every_feature_on_a_gba)
{
    take_the_tour(240, 160);
}

static void plain_frame(plat_buttons buttons)
{
    console_frame(buttons);
}

Test(playground, starting_again_forgets_everything)
{
    static uint16_t pixels[2][256 * 192];
    plat_hash hashes[2];
    for (int run = 0; run < 2; run++) {
        console_start(&playground_game, 256, 192);
        for (int frame = 0; frame < 100; frame++)
            console_frame(PLAT_BUTTON_RIGHT);
        video_render(&screen, pixels[run]);
        hashes[run] = playground_game.hash();
        tour_run(&playground_game, playground_tour, plain_frame);
        cr_assert_neq(playground_game.hash(), hashes[run]);
    }
    cr_assert_eq(hashes[0], hashes[1]);
    cr_assert_arr_eq(pixels[0], pixels[1], sizeof pixels[0]);
}

enum { LONGEST_TOUR = 8000 };

static plat_hash hashes[LONGEST_TOUR];
static size_t hash_count;

/* The game's own hash, all the cells of the stage, and what is on the screen. */
static void hashed_frame(plat_buttons buttons)
{
    console_frame(buttons);
    const plat_stage *stage = &here()->stage;
    plat_hash hash = playground_game.hash();
    if (hash_count % 16 == 0) {
        hash = plat_map_hash(stage->layers, plat_map_hash(&stage->map, hash));
        for (size_t i = 0; i < sizeof memory.maps / sizeof *memory.maps; i++)
            hash = plat_hash_int(hash, memory.maps[i]);
    }
    for (size_t i = 0; i < sizeof memory.sprites / sizeof *memory.sprites; i++)
        hash = plat_hash_int(hash, memory.sprites[i]);
    cr_assert_lt(hash_count, LONGEST_TOUR);
    hashes[hash_count++] = hash;
}

static size_t hash_the_tour(void)
{
    hash_count = 0;
    console_start(&playground_game, 256, 192);
    cr_assert_null(tour_run(&playground_game, playground_tour, hashed_frame));
    cr_assert_eq(here()->stage.project, playground_project);
    return hash_count;
}

Test(playground, loaded_at_run_time_it_plays_as_it_does_from_c)
{
    static plat_hash from_c[LONGEST_TOUR];
    size_t frames = hash_the_tour();
    memcpy(from_c, hashes, sizeof hashes);

    plat_level_error error;
    plat_levels *levels = plat_levels_load(&(const char *){PLAYGROUND_WORLD}, 1, NULL, &error);
    cr_assert(levels, "%s", error.text);
    cr_expect_eq(levels->warnings.count, 0, "%s",
                 levels->warnings.count ? levels->warnings.items[0] : "");
    playground_project = &levels->project;
    cr_assert_eq(hash_the_tour(), frames);
    for (size_t i = 0; i < frames; i++)
        if (hashes[i] != from_c[i])
            cr_assert_fail("frame %zu of %zu differs", i, frames);
    plat_levels_free(levels);
}

/* The colour of a pixel of a layer, from the arrays for video memory; -1 where it is clear. */
static int colour_in_c(const plat_map *layer, int x, int y)
{
    unsigned entry = levels_entries[plat_map_get(layer, x / 8, y / 8)];
    int u = entry & PLAT_WRAPBG_FLIP_X ? 7 - x % 8 : x % 8;
    int v = entry & PLAT_WRAPBG_FLIP_Y ? 7 - y % 8 : y % 8;
    unsigned index = levels_tiles[entry % VIDEO_TILES * 8 + (unsigned)v] >> 4 * u & 15;
    return index ? levels_palette[index] : -1;
}

/* The meadow has tiles that are flipped each way, and turned. */
Test(playground, the_tiles_in_c_show_what_the_editor_does)
{
    plat_levels *levels = plat_levels_load(&(const char *){PLAYGROUND_WORLD}, 1, NULL, NULL);
    cr_assert(levels);
    console_start(&playground_game, 256, 192);
    const plat_map *layer = here()->stage.layers;
    const plat_level *meadow = levels->items[LEVELS_STAGE_MEADOW];
    plat_painter *painter = plat_painter_new(meadow);
    plat_picture picture;
    cr_assert(plat_picture_init(&picture, &(plat_rect){0, 0, layer->width, layer->height}, NULL));
    cr_assert(plat_painter_draw(painter, &picture, meadow->layers, NULL));
    int wrong = 0;
    for (int i = 0; i < layer->width * layer->height; i++) {
        plat_pixel p = picture.pixels[i];
        wrong += colour_in_c(layer, i % layer->width, i / layer->width) !=
                 (p.alpha ? p.red / 8 + p.green / 8 * 32 + p.blue / 8 * 1024 : -1);
    }
    cr_expect_eq(wrong, 0);
    free(picture.pixels);
    plat_painter_free(painter);
    plat_levels_free(levels);
}
