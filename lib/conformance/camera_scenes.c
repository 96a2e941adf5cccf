/* Scenes in which a camera follows an actor. */
#include "random_maps.h"
#include "scripts.h"

#include <platcore/camera.h>

static plat_camera film_camera;
static plat_body actor;

static void change_film_limits(void)
{
    plat_rect room;
    plat_rig_roll_box(200, &room);
    plat_rig_note(plat_camera_set_limits(&film_camera, plat_rig_one_in(3) ? &room : NULL));
}

/* Moves along one axis as a body would, and comes back in at the far side of the map. */
static plat_coord drift_round(plat_coord place, int16_t *sub, plat_speed speed, plat_coord extent)
{
    int total = *sub + speed;
    int pixels = (total + (total < 0 ? -127 : 127)) / 256;
    *sub = (int16_t)(total - pixels * 256);
    int inside = (place + pixels) % extent;
    return (plat_coord)(inside < 0 ? inside + extent : inside);
}

/* The actor moves through walls, so that a scene tests the camera alone. */
static void move_actor(void)
{
    if (plat_rig_one_in(16)) {
        actor.vx = plat_rig_roll(-900, 900);
        actor.vy = plat_rig_roll(-600, 600);
        actor.contacts = plat_rig_one_in(2) ? PLAT_CONTACT_GROUND : 0;
    }
    actor.box.x = drift_round(actor.box.x, &actor.sub_x, actor.vx, plat_rig_map.width);
    actor.box.y = drift_round(actor.box.y, &actor.sub_y, actor.vy, plat_rig_map.height);
}

static void film_actor(const plat_camera_def *def, int16_t frames,
                       void (*direct)(plat_camera *camera))
{
    plat_rect box = {100, 60, 7, 12};
    plat_point screen;
    plat_rig_note(plat_body_init(&actor, &box));
    plat_rig_require(plat_camera_init(&film_camera, &plat_rig_map, def));
    for (int16_t frame = 0; frame < frames; frame++) {
        move_actor();
        plat_rig_roll_box(16, &box);
        if (plat_rig_one_in(50))
            change_film_limits();
        if (direct)
            direct(&film_camera);
        if (plat_rig_one_in(100))
            plat_camera_snap(&film_camera, &actor);
        else if (plat_rig_one_in(100))
            plat_camera_watch(&film_camera, &box);
        else
            plat_camera_follow(&film_camera, &actor);
        plat_rig_hash = plat_camera_hash(&film_camera, plat_rig_hash);
        plat_rig_note(plat_camera_to_screen(&film_camera, &box, &screen));
        plat_rig_note_point(&screen);
    }
}

static plat_hash play_camera(void)
{
    plat_camera_def def;
    plat_rig_begin_squares();
    plat_camera_defaults(&def, 96, 64);
    film_actor(&def, 400, NULL);
    film_actor(&plat_camera_dsi, 400, NULL);
    return plat_rig_hash;
}

FIXED_SCENE(camera, USES_8X8);

static void direct_effects(plat_camera *camera)
{
    plat_rect view;
    int8_t a = (int8_t)plat_rig_roll(-100, 100), b = (int8_t)plat_rig_roll(-9, 9);
    if (plat_rig_one_in(60))
        plat_camera_shake(camera, a, b, (uint8_t)plat_rig_roll(1, 40));
    if (plat_rig_one_in(60))
        plat_camera_auto_scroll(camera, (plat_speed)(a > 0 ? a * b : 0), 0);
    plat_camera_parallax(camera, &plat_rig_map, PLAT_RATE(0.3), PLAT_RATE(1.5), &view);
    plat_rig_note_box(&view);
}

static plat_hash play_effects(void)
{
    plat_camera_def def;
    plat_rig_begin_terrain();
    plat_camera_defaults(&def, 97, 63);
    def.look_ahead.x = 20;
    def.look_ahead.y = 7;
    def.smoothing = 224;
    def.pan_speed = 5;
    film_actor(&def, 400, direct_effects);
    def.ground_line = 45;
    def.max_speed = 3;
    def.smoothing = 100;
    film_actor(&def, 400, direct_effects);
    return plat_rig_hash;
}

FIXED_SCENE(effects, USES_8X8 | USES_TERRAIN | USES_EFFECTS);

void plat_rig_film(void)
{
    plat_camera_def def;
    int16_t width = plat_rig_roll(8, 100), height = plat_rig_roll(8, 70);
    plat_camera_defaults(&def, width, height);
    def.dead_zone.width = plat_rig_roll(0, (int16_t)(width / 4));
    if (!(plat_rig_uses & USES_EFFECTS)) {
        film_actor(&def, 40, NULL);
        return;
    }
    def.look_ahead.x = plat_rig_roll(0, (int16_t)(width / 2));
    def.look_ahead.y = plat_rig_roll(0, (int16_t)(height / 2));
    def.ground_line = plat_rig_one_in(2) ? plat_rig_roll(0, height) : 0;
    def.smoothing = (uint8_t)plat_rig_roll(0, 255);
    def.max_speed = (uint8_t)plat_rig_roll(0, 6);
    def.pan_speed = (uint8_t)plat_rig_roll(0, 6);
    film_actor(&def, 60, direct_effects);
}

RANDOM_SCENE(random_effects, USES_EFFECTS, 8, plat_rig_film);
