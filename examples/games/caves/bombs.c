#include "effects.h"
#include "play.h"

enum { BOMB_SIZE = 8, CRATER_CELLS = 2, HARM_PIXELS = 24 };

/* With down held it is dropped instead. */
void bomb_throw(play *p)
{
    plat_object *bomb = play_add(p, TAG_BOMB, centre_of(&p->hero->box), BOMB_SIZE, BOMB_SIZE - 1);
    if (!bomb)
        return;
    p->tally.bombs--;
    effects_sound(SOUND_THROW);
    if (p->control.held & PLAT_BUTTON_DOWN)
        return;
    bomb->body.vx =
        (plat_speed)(p->control.facing == PLAT_LEFT ? PLAT_SPEED(-2.25) : PLAT_SPEED(2.25));
    bomb->body.vy =
        (plat_speed)(p->control.held & PLAT_BUTTON_UP ? PLAT_SPEED(-5.5) : PLAT_SPEED(-2.5));
}

/* Whether a slope, spikes or a sign has lost the rock that held it. */
static bool is_loose(const cave *c, int column, int row)
{
    bool left = cave_is_rock(c, column - 1, row), right = cave_is_rock(c, column + 1, row);
    bool above = cave_is_rock(c, column, row - 1), below = cave_is_rock(c, column, row + 1);
    switch (plat_map_get(&c->map, column, row)) {
    case CAVE_RISE:
        return !(below && right);
    case CAVE_FALL:
        return !(below && left);
    case CAVE_ROOF_LEFT:
        return !(above && left);
    case CAVE_ROOF_RIGHT:
        return !(above && right);
    case CAVE_SPIKES:
    case CAVE_SIGN_LEFT:
    case CAVE_SIGN_RIGHT:
        return !below;
    default:
        return false;
    }
}

/* The rim of the cave stands, and so does the rock under the exit. */
static void shatter(cave *c, int column, int row)
{
    plat_tile tile = plat_map_get(&c->map, column, row);
    if (column < 1 || column >= CAVE_SIZE - 1 || row < 1 || row >= CAVE_SIZE - 1 ||
        plat_map_get(&c->map, column, row - 1) == CAVE_EXIT)
        return;
    if (tile == CAVE_ROCK || tile == CAVE_ORE)
        plat_map_set(&c->map, column, row, tile == CAVE_ORE ? CAVE_GEM : CAVE_AIR);
}

static void dig_crater(play *p, int column, int row)
{
    for (int dy = -CRATER_CELLS; dy <= CRATER_CELLS; dy++)
        for (int dx = -CRATER_CELLS; dx <= CRATER_CELLS; dx++)
            if (dx * dx + dy * dy <= CRATER_CELLS * CRATER_CELLS + 1)
                shatter(&p->cave, column + dx, row + dy);

    int reach = CRATER_CELLS + 1;
    p->blasted = (plat_rect){column - reach, row - reach, 2 * reach + 1, 2 * reach + 1};
    for (int y = row - reach; y <= row + reach; y++)
        for (int x = column - reach; x <= column + reach; x++)
            if (is_loose(&p->cave, x, y))
                plat_map_set(&p->cave.map, x, y, CAVE_AIR);
}

static void explode(play *p, plat_point at)
{
    plat_rect harm = {at.x - HARM_PIXELS, at.y - HARM_PIXELS, 2 * HARM_PIXELS, 2 * HARM_PIXELS};
    plat_id caught[MAX_OBJECTS];
    size_t count;
    plat_world_query(&p->world, &harm, TAG_CREATURES, caught, MAX_OBJECTS, &count);
    for (size_t i = 0; i < count; i++)
        creature_defeat(p, caught[i]);
    if (plat_rect_overlaps(&harm, &p->hero->box))
        play_hurt(p, at);

    dig_crater(p, at.x / CAVE_TILE, at.y / CAVE_TILE);
    plat_camera_shake(&p->camera, 2, 5, 24);
    effects_burst(BURST_FIRE, at);
    effects_burst(BURST_PEBBLES, at);
    effects_sound(SOUND_BLAST);
}

/* A hit zeroes a body's speed, so a bounce starts from the speed it had before. */
void bomb_step(play *p, plat_id id)
{
    plat_body *body = &p->objects[id].body;
    plat_speed vx = body->vx, vy = body->vy;
    plat_body_step(body, &p->cave.map);
    if (body->hits & (PLAT_LEFT | PLAT_RIGHT))
        body->vx = (plat_speed)(-vx / 4);
    if (body->contacts & PLAT_CONTACT_GROUND) {
        body->vx /= 2;
        if (vy > PLAT_SPEED(1.5))
            body->vy = (plat_speed)(-vy / 3);
    }

    if (++p->minds[id].clock == FUSE_FRAMES) {
        explode(p, centre_of(&body->box));
        plat_world_remove(&p->world, id);
    }
}
