#include "effects.h"
#include "play.h"

enum {
    WAKE_MARGIN = 2 * CAVE_TILE, /* Pixels outside the view. */
    SLEEP_MARGIN = 5 * CAVE_TILE,
    CREATURE_SCORE = 50,
    HOP_FRAMES = 50,
    BAT_SIGHT = 5 * CAVE_TILE
};

static plat_rect around_view(const play *p, plat_coord margin)
{
    const plat_rect *view = &p->camera.view;
    return (plat_rect){view->x - margin, view->y - margin, view->width + 2 * margin,
                       view->height + 2 * margin};
}

static void wake(play *p, plat_coord column, plat_coord row, plat_tile tile)
{
    plat_point feet = {column * CAVE_TILE + CAVE_TILE / 2, (row + 1) * CAVE_TILE};
    plat_object *creature =
        play_add(p, (uint16_t)(TAG_BEETLE << (tile - CAVE_BEETLE)), feet, 12, 9);
    if (!creature)
        return;
    plat_map_set(&p->cave.map, column, row, CAVE_AIR);
    if (tile == CAVE_BAT) {
        creature->body.gravity = 0;
        plat_body_shift(&creature->body, &p->cave.map, 0, -8 * CAVE_TILE);
    }
}

void creatures_wake(play *p)
{
    plat_rect pixels = around_view(p, WAKE_MARGIN), cells;
    plat_map_cells_under(&p->cave.map, &pixels, &cells);
    plat_coord left = cells.x > 0 ? cells.x : 0, top = cells.y > 0 ? cells.y : 0;
    plat_coord right = cells.x + cells.width < CAVE_SIZE ? cells.x + cells.width : CAVE_SIZE;
    p->wake_turn = (p->wake_turn + 1) % WAKE_TURNS;
    for (plat_coord row = top; row < cells.y + cells.height && row < CAVE_SIZE; row++) {
        if (row % WAKE_TURNS != p->wake_turn)
            continue;
        const plat_tile *tiles = &p->cave.cells[row * CAVE_SIZE];
        for (plat_coord column = left; column < right; column++)
            if (tiles[column] >= CAVE_BEETLE)
                wake(p, column, row, tiles[column]);
    }
}

/* A creature that is left behind waits in its cell again, if that is free. */
static void put_to_sleep(play *p, plat_id id)
{
    plat_point at = centre_of(&p->objects[id].body.box);
    plat_tile tile = CAVE_BEETLE;
    for (unsigned tag = TAG_BEETLE; tag != p->objects[id].tag; tag <<= 1)
        tile++;
    if (plat_map_get(&p->cave.map, at.x / CAVE_TILE, at.y / CAVE_TILE) == CAVE_AIR)
        plat_map_set(&p->cave.map, at.x / CAVE_TILE, at.y / CAVE_TILE, tile);
    plat_world_remove(&p->world, id);
}

static plat_speed along(uint8_t facing, int speed)
{
    return (plat_speed)(facing == PLAT_LEFT ? -speed : speed);
}

/* Turns at walls, ledges and spikes. */
static void crawl(plat_body *body, mind *m, const plat_map *map)
{
    plat_rect ahead = body->box;
    ahead.x += m->facing == PLAT_LEFT ? -2 : 2;
    if (body->contacts & m->facing || plat_map_traits_in(map, &ahead) & PLAT_TRAIT_HAZARD ||
        (body->contacts & PLAT_CONTACT_GROUND && plat_body_at_ledge(body, map, m->facing)))
        m->facing ^= PLAT_LEFT | PLAT_RIGHT;
    body->vx = along(m->facing, PLAT_SPEED(0.5));
    m->clock++;
}

/* Rests, then hops toward the hero. */
static void hop(plat_body *body, mind *m, plat_point to_hero)
{
    if (body->contacts & PLAT_CONTACT_GROUND) {
        m->facing = to_hero.x < 0 ? PLAT_LEFT : PLAT_RIGHT;
        m->clock = (m->clock + 1) % HOP_FRAMES;
        if (!m->clock)
            body->vy = PLAT_SPEED(-3.75);
    }
    body->vx = along(m->facing, m->clock ? 0 : PLAT_SPEED(0.875));
}

static plat_speed steer(plat_speed speed, plat_coord distance)
{
    return (plat_speed)(speed - speed / 32 + (distance < 0 ? -7 : 7));
}

/* Hangs from the roof until it sees the hero below, then gives chase. */
static void flit(plat_body *body, mind *m, const plat_map *map, plat_point to_hero)
{
    plat_point eye = centre_of(&body->box);
    if (!m->clock && (to_hero.x < -BAT_SIGHT || to_hero.x > BAT_SIGHT || to_hero.y < 0 ||
                      plat_map_cast_ray(map, &eye, &to_hero, NULL)))
        return;
    m->clock++;
    body->vx = steer(body->vx, to_hero.x);
    body->vy = steer(body->vy, to_hero.y);
}

void creature_step(play *p, plat_id id)
{
    plat_body *body = &p->objects[id].body;
    const plat_map *map = &p->cave.map;
    plat_point hero = centre_of(&p->hero->box), self = centre_of(&body->box);
    plat_point to_hero = {hero.x - self.x, hero.y - self.y};

    if (p->objects[id].tag == TAG_BEETLE)
        crawl(body, &p->minds[id], map);
    else if (p->objects[id].tag == TAG_SLIME)
        hop(body, &p->minds[id], to_hero);
    else
        flit(body, &p->minds[id], map, to_hero);
    plat_body_step(body, map);

    plat_rect awake = around_view(p, SLEEP_MARGIN);
    if (!plat_rect_overlaps(&body->box, &awake))
        put_to_sleep(p, id);
}

void creature_defeat(play *p, plat_id id)
{
    plat_point at = centre_of(&p->objects[id].body.box);
    effects_burst(BURST_SPARKS, at);
    effects_burst(BURST_DUST, at);
    effects_sound(SOUND_STOMP);
    p->tally.score += CREATURE_SCORE;
    plat_world_remove(&p->world, id);
}
