#include "scene.h"

#include "backdrop.h"
#include "effects.h"
#include "rock.h"

#include <platcore/backend/wrapbg.h>

/* A second map, as large as the cave, holds the block that shows each cell. */
static plat_tile blocks[CAVE_SIZE * CAVE_SIZE];
static plat_map looks;
static plat_wrapbg background;

void scene_load(const video *screen)
{
    cave_art_load(screen);
    rock_load(screen);
    cave_backdrop_load(screen);
    plat_map_init(&looks, &(plat_map_def){.cells = blocks,
                                          .columns = CAVE_SIZE,
                                          .rows = CAVE_SIZE,
                                          .tile_width = CAVE_TILE,
                                          .tile_height = CAVE_TILE});
    plat_wrapbg_init(&background,
                     &(plat_wrapbg_def){.map = &looks, .memory = video_map(screen, LAYER_ROCK)});
}

void scene_dress(const cave *c, const plat_rect *cells)
{
    plat_rect wider = {cells->x - 1, cells->y - 1, cells->width + 2, cells->height + 2};
    for (int row = wider.y; row < wider.y + wider.height; row++)
        for (int column = wider.x; column < wider.x + wider.width; column++)
            if (column >= 0 && column < CAVE_SIZE && row >= 0 && row < CAVE_SIZE)
                blocks[row * CAVE_SIZE + column] = rock_block(c, column, row);
    plat_map_changed(&looks, &wider);
}

/* One frame's worth of sprites in the making. */
typedef struct stage {
    video_sprites *sprites;
    const play *play;
    unsigned clock;
} stage;

static void put(const stage *s, plat_coord x, plat_coord y, uint32_t look)
{
    const plat_rect *view = &s->play->camera.view;
    video_add_sprite(s->sprites, x - view->x, y - view->y, look);
}

/* A figure's outline overlaps the ground's, and on a slope it sinks until its middle touches. */
static void put_figure(const stage *s, const plat_body *body, unsigned figure, uint8_t facing)
{
    plat_coord feet = body->box.y + body->box.height + plat_body_foot_gap(body, &s->play->cave.map);
    put(s, centre_of(&body->box).x - 8, figure == ART_BAT_ASLEEP ? body->box.y - 1 : feet - 15,
        FIGURE(figure) | VIDEO_OVER(LAYER_ROCK) | (facing == PLAT_LEFT ? VIDEO_FLIP_X : 0));
}

static void put_hero(const stage *s)
{
    const play *p = s->play;
    if (p->mercy & 4 && p->tally.lives)
        return;
    uint8_t facing = p->control.facing;
    unsigned figure = s->clock % 64 < 44 ? ART_IDLE : ART_BREATHE;
    switch (p->tally.lives ? p->control.pose : PLAT_POSE_HURT) {
    case PLAT_POSE_WALK:
        figure = ART_RUN + s->clock / 5 % 4;
        break;
    case PLAT_POSE_RISE:
        figure = ART_RISE;
        break;
    case PLAT_POSE_FALL:
        figure = ART_FALL;
        break;
    case PLAT_POSE_CLIMB:
        figure = ART_CLIMB;
        facing = p->hero->box.y / 10 % 2 ? PLAT_LEFT : PLAT_RIGHT;
        break;
    case PLAT_POSE_HURT:
        figure = ART_HURT;
        break;
    }
    put_figure(s, p->hero, figure, facing);
}

static void put_object(const stage *s, const plat_object *object, const mind *m)
{
    const plat_body *body = &object->body;
    unsigned clock = (unsigned)m->clock;
    if (object->kind == PLAT_OBJECT_PLATFORM) {
        uint32_t look = FIGURE(ART_LIFT) | VIDEO_OVER(LAYER_ROCK);
        put(s, body->box.x, body->box.y, look);
        put(s, body->box.x + CAVE_TILE, body->box.y, look | VIDEO_FLIP_X);
    } else if (object->tag == TAG_BEETLE) {
        put_figure(s, body, ART_BEETLE + clock / 8 % 2, m->facing);
    } else if (object->tag == TAG_SLIME) {
        put_figure(s, body, ART_SLIME + (body->vy != 0), m->facing);
    } else if (object->tag == TAG_BAT) {
        put_figure(s, body, clock ? ART_BAT + clock / 6 % 2 : ART_BAT_ASLEEP, PLAT_RIGHT);
    } else if (object->tag == TAG_BOMB) {
        put_figure(s, body, ART_BOMB + clock * clock / 400 % 2, PLAT_RIGHT);
    }
}

static void put_cell(const stage *s, int column, int row, plat_tile tile)
{
    static const int8_t bob[8] = {0, 0, -1, -2, -2, -2, -1, 0};
    plat_coord x = column * CAVE_TILE, y = row * CAVE_TILE;
    unsigned phase = s->clock / 6 + (unsigned)column;
    if (tile == CAVE_GEM)
        put(s, x, y + bob[phase % 8], FIGURE(ART_GEM + (phase % 16 == 0)) | VIDEO_OVER(LAYER_ROCK));
    else if (tile == CAVE_ORE)
        put(s, x, y, FIGURE(ART_ORE) | VIDEO_OVER(LAYER_ROCK));
    else if (tile == CAVE_BOMBS)
        put(s, x, y + 1, FIGURE(ART_BOMB_BOX) | VIDEO_OVER(LAYER_ROCK));
}

static void put_cells(const stage *s)
{
    const plat_map *map = &s->play->cave.map;
    plat_rect cells;
    plat_map_cells_under(map, &s->play->camera.view, &cells);
    for (int row = cells.y; row < cells.y + cells.height; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++)
            put_cell(s, column, row, plat_map_get(map, column, row));
}

/* They drift between the cave and its backdrop, and wink. */
static void put_glow_worms(const stage *s)
{
    const plat_rect *view = &s->play->camera.view;
    for (int i = 0; i < 12; i++) {
        uint32_t home = cave_noise(1, i, 0), clock = s->clock + (home >> 16);
        uint32_t x = home + clock / (6 + home % 8) - (uint32_t)view->x * 3 / 4;
        uint32_t y = (home >> 8) - clock / 16 - (uint32_t)view->y * 3 / 4;
        if (clock % 256 < 200)
            video_add_sprite(s->sprites, (plat_coord)(x % 256) - 3, (plat_coord)(y % 256) - 3,
                             SPECK(ART_GLOW_WORM) | VIDEO_OVER(LAYER_NEAR));
    }
}

void scene_add_sprites(video_sprites *sprites, const play *p, unsigned clock)
{
    stage s = {sprites, p, clock};
    effects_show(sprites, &p->camera);
    put_hero(&s);
    for (plat_id id = p->world.count - 1; id >= 0; id--)
        if (p->objects[id].kind != PLAT_OBJECT_FREE)
            put_object(&s, &p->objects[id], &p->minds[id]);
    put_cells(&s);
    put(&s, p->cave.exit.x * CAVE_TILE - 8, p->cave.exit.y * CAVE_TILE - 15,
        BANNER(ART_DOOR) | VIDEO_OVER(LAYER_NEAR));
    put_glow_worms(&s);
}

void scene_draw(const video *screen, const plat_camera *camera)
{
    cave_backdrop_draw(screen, camera);
    video_scroll(screen, LAYER_ROCK, &background, &camera->view);
}
