#include "hero.h"

#include "art.h"

enum { PALETTE = 1, FRAME_TILES = 4, CROUCH_TILES = 2 };

int hero_frame(const plat_control *control, const plat_body *body, bool *flipped)
{
    static const uint8_t stills[PLAT_POSE_COUNT] = {
        [PLAT_POSE_IDLE] = HERO_STAND,  [PLAT_POSE_RISE] = HERO_RISE,
        [PLAT_POSE_FALL] = HERO_FALL,   [PLAT_POSE_SLIDE] = HERO_RISE,
        [PLAT_POSE_DASH] = HERO_STRIDE, [PLAT_POSE_HURT] = HERO_FALL,
        [PLAT_POSE_HANG] = HERO_RISE,   [PLAT_POSE_PULL_UP] = HERO_CLIMB,
        [PLAT_POSE_GLIDE] = HERO_FALL,  [PLAT_POSE_GROUND_SLIDE] = HERO_STRIDE};
    plat_coord pace = body->box.height / 2 + 1;
    *flipped = control->facing == PLAT_LEFT;
    switch (control->pose) {
    case PLAT_POSE_WALL_CLIMB:
        return body->box.y / pace & 1 ? HERO_RISE : HERO_PASS;
    case PLAT_POSE_CLIMB:
        *flipped = body->box.y / pace & 1;
        return HERO_CLIMB;
    case PLAT_POSE_WALK:
    case PLAT_POSE_SWIM:
        return body->box.x / pace & 1 ? HERO_STRIDE : HERO_PASS;
    default:
        return stills[control->pose];
    }
}

int hero_load(const video *screen)
{
    int crouch = art_hero.frames * FRAME_TILES;
    video_load_colours(screen->colours + VIDEO_COLOURS + 16 * PALETTE, art_hero_colours, 16);
    art_load(screen->sprite_tiles, &art_hero);
    art_load(screen->sprite_tiles + crouch * VIDEO_TILE_WORDS, &art_crouching_hero);
    return crouch + CROUCH_TILES;
}

void hero_add_sprite(video_sprites *list, const plat_control *control, const plat_body *body,
                     const plat_map *map, const plat_camera *camera)
{
    bool flipped, crouching = body->box.height <= art_crouching_hero.height;
    int frame = hero_frame(control, body, &flipped);
    uint32_t look = VIDEO_PALETTE(PALETTE) | VIDEO_OVER(1) | (flipped ? VIDEO_FLIP_X : 0);
    look |= crouching ? VIDEO_16X8 : VIDEO_16X16;
    look |= (uint32_t)(crouching ? art_hero.frames : frame) * FRAME_TILES;

    plat_point at;
    plat_camera_to_screen(camera, &body->box, &at);
    plat_coord feet = at.y + body->box.height + plat_body_foot_gap(body, map);
    video_add_sprite(list, at.x + body->box.width / 2 - 8, feet - (crouching ? 8 : 16), look);
}
