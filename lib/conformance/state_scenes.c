/* Scenes with a spawner, animated tiles, and states that are saved and loaded again. */
#include "random_maps.h"

#include <platcore/animator.h>
#include <platcore/moves.h>
#include <platcore/state.h>

enum { SPAWN_COUNT = 70, SPAWN_SLOTS = 10, SAVED_BYTES = 1280 };

static plat_rect spawn_boxes[SPAWN_COUNT];
static plat_coord spawn_words[PLAT_SPAWNER_WORDS(SPAWN_COUNT, SPAWN_SLOTS)];
static plat_spawner scene_spawner;
static plat_rect spawn_view;

static plat_coord wake_in_scene(void *user, plat_coord index)
{
    (void)user;
    plat_rig_note(index);
    for (plat_coord slot = 0; slot < SPAWN_SLOTS; slot++)
        if (plat_spawner_index(&scene_spawner, slot) == PLAT_NO_SPAWN)
            return slot;
    return PLAT_NO_SPAWN;
}

static void sleep_in_scene(void *user, plat_coord slot)
{
    (void)user;
    plat_rig_note(slot);
}

static void begin_spawning(void)
{
    static const plat_spawner_def def = {
        .boxes = spawn_boxes,
        .count = SPAWN_COUNT,
        .slots = SPAWN_SLOTS,
        .margin = 5,
        .wake = wake_in_scene,
        .sleep = sleep_in_scene,
        .words = spawn_words,
        .word_count = PLAT_SPAWNER_WORDS(SPAWN_COUNT, SPAWN_SLOTS),
    };
    for (int i = 0; i < SPAWN_COUNT; i++)
        plat_rig_roll_box(20, &spawn_boxes[i]);
    plat_rig_note(plat_spawner_init(&scene_spawner, &def));
    spawn_view.x = spawn_view.y = 0;
    spawn_view.width = 40;
    spawn_view.height = 24;
}

static void spawn_one_frame(void)
{
    spawn_view.x += plat_rig_roll(-5, 7);
    spawn_view.y += plat_rig_roll(-5, 6);
    if (plat_rig_one_in(40))
        plat_rig_roll_box(60, &spawn_view);
    plat_spawner_update(&scene_spawner, &spawn_view);
    const plat_coord which = plat_rig_roll(0, 10 * SPAWN_SLOTS);
    if (which & 1)
        plat_spawner_dismiss(&scene_spawner, which / 2);
    else
        plat_spawner_remove(&scene_spawner, which / 2);
    if (plat_rig_one_in(4))
        plat_spawner_set_gone(&scene_spawner, which, false);
    plat_rig_hash = plat_spawner_hash(&scene_spawner, plat_rig_hash);
}

static plat_hash play_spawner(void)
{
    plat_rig_begin_squares();
    begin_spawning();
    for (uint8_t frame = 0; frame < 200; frame++)
        spawn_one_frame();
    return plat_rig_hash;
}

FIXED_SCENE(spawner, USES_8X8);

static void note_animated_run(void *user, const plat_run *run)
{
    (void)user;
    plat_rig_note(run->column);
    plat_rig_note(run->row);
    for (plat_ring_size i = 0; i < run->count; i++)
        plat_rig_note(run->tiles[i * run->stride]);
}

static plat_hash play_animator(void)
{
    static const plat_keyframe keyframes[] = {{7, 3}, {200, 5}, {1, 60000}};
    static const plat_animation animations[] = {{1, 3, keyframes}, {2, 2, keyframes}};
    static const plat_scroll_def ring = {&plat_rig_map, 9, 7, 0, note_animated_run, NULL};
    static plat_scroll scroll;
    static plat_playhead playheads[2];
    static const plat_animator_def def = {&scroll, animations, 2, playheads};
    plat_animator animator;
    plat_rect view = {0, 40, 64, 48};
    plat_rig_begin_squares();
    plat_rig_note(plat_scroll_init(&scroll, &ring));
    plat_rig_note(plat_animator_init(&animator, &def));
    for (uint32_t time = UINT32_C(119980); time < UINT32_C(120040); time++, view.x += 3) {
        plat_scroll_update(&scroll, &view);
        plat_animator_update(&animator, time);
        plat_rig_note((int32_t)scroll.written);
    }
    return plat_rig_hash;
}

FIXED_SCENE(animator, USES_8X8);

/* Plays, saves, plays on, goes back by loading, and so on. Returns the hash. */
static plat_hash save_and_go_back(const plat_state_def *def, uint8_t *bytes, void (*play)(void))
{
    for (uint8_t round = 0; round < 6; round++) {
        size_t size = 0;
        for (uint8_t frame = 0; frame < 40; frame++) {
            play();
            if (frame == 25 && plat_state_save(def, bytes, SAVED_BYTES, &size) != PLAT_OK)
                return RIG_BROKEN;
        }
        plat_rig_note_bytes(bytes, size);
        if (plat_state_load(def, bytes, size) != PLAT_OK)
            return RIG_BROKEN;
        plat_rig_hash = plat_map_hash(&plat_rig_map, plat_rig_hash);
        bytes[size / 2]++;
        plat_rig_note(plat_state_load(def, bytes, size));
    }
    return plat_rig_hash;
}

static plat_body saved_body;
static int32_t saved_score;

/* The body only stands for its fields, so that the step need not be linked. */
static void play_for_state(void)
{
    plat_rig_roll_edit();
    spawn_one_frame();
    plat_rig_hash = plat_body_hash(&saved_body, plat_rig_hash);
    plat_rig_note(saved_score);
    plat_rig_roll_box(300, &saved_body.box);
    saved_body.vx = plat_rig_roll(-16000, 16000);
    saved_body.traits = (plat_traits)saved_body.vx;
    saved_score = (int32_t)plat_rig_hash;
}

static plat_hash play_state(void)
{
    static const plat_state_part parts[] = {
        PLAT_STATE_MAP(&plat_rig_map, NULL),
        PLAT_STATE_BODIES(&saved_body, 1),
        PLAT_STATE_SPAWNERS(&scene_spawner, 1),
        PLAT_STATE_NUMBERS(&saved_score, 1),
    };
    static const plat_state_def def = {parts, 4, UINT32_C(0x89ABCDEF)};
    plat_rig_begin_squares();
    begin_spawning();
    saved_score = 0;
    plat_rig_note(plat_body_init(&saved_body, &spawn_view));
    return save_and_go_back(&def, plat_rig_scratch.bytes, play_for_state);
}

FIXED_SCENE(state, USES_8X8);

enum { SAVED_OBJECTS = 8 };

static plat_world saved_world;
static plat_control saved_control;
static plat_camera saved_camera;
static const plat_path saved_path = {.radius = 20, .frames = 90};

static void add_saved_object(uint8_t kind)
{
    plat_object_def def = {0};
    def.kind = kind;
    plat_rig_roll_box(10, &def.box);
    def.path = kind == PLAT_OBJECT_PLATFORM ? &saved_path : NULL;
    plat_rig_note(plat_world_add(&saved_world, &def, NULL));
}

static void play_for_saved_game(void)
{
    static const plat_point overhead = {0, -9};
    plat_body *hero = &saved_world.objects[0].body;
    const plat_id id = plat_rig_roll(1, SAVED_OBJECTS - 1);
    const int16_t choice = plat_rig_roll(0, 31);
    if (choice == 0)
        plat_rig_note(plat_world_remove(&saved_world, id));
    else if (choice == 1)
        plat_rig_note(plat_world_hold(&saved_world, 0, id, &overhead));
    else if (choice < 4)
        add_saved_object(choice == 2 ? PLAT_OBJECT_CRATE : PLAT_OBJECT_PLATFORM);
    else if (choice == 4)
        plat_rig_note(plat_camera_resize(&saved_camera, 60 + id, 40 - id));
    else if (choice == 5)
        plat_rig_note(plat_camera_use_rooms(&saved_camera, spawn_boxes, 2, &hero->box));
    plat_world_step(&saved_world);
    plat_control_step(&saved_control, hero, &plat_rig_map,
                      (plat_buttons)(saved_control.held ^ (choice < 24 ? 0 : 1 << (choice & 7))));
    plat_camera_follow(&saved_camera, hero);
    plat_rig_hash = plat_world_hash(&saved_world, plat_rig_hash);
    plat_rig_hash =
        plat_camera_hash(&saved_camera, plat_control_hash(&saved_control, plat_rig_hash));
}

static plat_hash play_saved_game(void)
{
    static const plat_state_part parts[] = {
        PLAT_STATE_MAP(&plat_rig_map, NULL),
        PLAT_STATE_WORLD(&saved_world, &saved_path, 1),
        PLAT_STATE_CONTROLS(&saved_control, 1),
        PLAT_STATE_CAMERA(&saved_camera),
    };
    static const plat_state_def def = {parts, 4, 0};
    static const plat_object_def hero = {.kind = PLAT_OBJECT_BODY, .box = {120, 60, 6, 8}};
    static plat_feel feel;
    plat_world_def world = {&plat_rig_map, NULL, SAVED_OBJECTS};
    plat_camera_def camera;
    world.objects = plat_rig_world_memory.objects;
    plat_rig_begin_terrain();
    plat_rig_roll_box(200, &spawn_boxes[0]);
    plat_rig_roll_box(200, &spawn_boxes[1]);
    plat_rig_note(plat_world_init(&saved_world, &world));
    plat_rig_note(plat_world_add(&saved_world, &hero, NULL));
    plat_rig_note(plat_feel_modern(&feel, 8));
    feel.crouch_height = feel.glide_fall = feel.wall_climb_speed = feel.climb_cost = 128;
    feel.slide_speed = feel.aimed_dash_speed = feel.pound_speed = feel.wall_jump_speed = 768;
    feel.slide_frames = feel.dash_frames = feel.pull_up_frames = feel.ledge_reach = 6;
    feel.dash_charges = 2;
    plat_rig_note(plat_control_init_moves(&saved_control, &saved_world.objects[0].body, &feel,
                                          plat_all_moves, PLAT_ALL_MOVE_COUNT));
    plat_camera_defaults(&camera, 96, 64);
    camera.smoothing = 200;
    plat_rig_note(plat_camera_init(&saved_camera, &plat_rig_map, &camera));
    /* With no grid, its memory is free. */
    _Static_assert(sizeof plat_rig_world_memory.grid >= SAVED_BYTES, "a state must fit there");
    return save_and_go_back(&def, (uint8_t *)plat_rig_world_memory.grid, play_for_saved_game);
}

FIXED_SCENE(saved_game, USES_8X8 | USES_TERRAIN | USES_CRATES | USES_PATHS | USES_ASSISTS |
                            USES_INERTIA | USES_EFFECTS | USES_GUARDS | USES_FORCES | USES_STYLES);
