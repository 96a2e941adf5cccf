/* The game of a hero alone, which is one plat_route_game like any other. It packs its own states,
 * and leaves out what cannot change the future, so that states that differ only in that are equal.
 */
#include "route/hero.h"
#include "tilemap/edits.h"
#include "world/attachment.h"

/* How many tiles past an open side the hero is followed. */
enum { TILES_PAST_A_SIDE = 4 };

/* The start of a packed state. The solids follow, and then the controller. */
typedef struct packed_hero {
    plat_saved_body body;
    plat_coord width, height;
    plat_layers passes;
    plat_speed landing_speed;
    uint8_t hits, gravity_direction;
    plat_buttons held;
    uint8_t facing;
} packed_hero;

_Static_assert(sizeof(packed_hero) == sizeof(plat_saved_body) + 2 * sizeof(plat_coord) + 8 &&
                   sizeof(plat_saved_body) == 2 * sizeof(plat_coord) + 12,
               "states are compared as bytes, so they have no padding");

static void pack_hero(void *state, void *packed)
{
    const plat_hero_game *game = state;
    const plat_outlook *outlook = &game->search->outlook;
    const plat_body *hero = game->hero;
    packed_hero *saved = packed;
    plat_saved_body_write(&saved->body, hero, hero->traits);
    saved->width = hero->box.width;
    saved->height = hero->box.height;
    saved->passes = hero->passes;
    saved->gravity_direction = hero->gravity_direction;
    saved->landing_speed = hero->landing_speed;
    saved->hits = hero->hits;
    saved->held = game->control.held;
    saved->facing = outlook->facing ? game->control.facing : PLAT_RIGHT;
    if (!outlook->unconfined) {
        saved->body.extra &= outlook->traits;
        saved->held &= outlook->moves | PLAT_BUTTON_JUMP;
        saved->landing_speed = saved->hits = 0;
    }
    packed = saved + 1;
    if (PLAT_WITH_WORLD && game->solids)
        packed = plat_solids_copy_pack(game->solids, packed);
    plat_control_pack(&game->control, packed);
}

static void unpack_hero(void *state, const void *packed)
{
    plat_hero_game *game = state;
    plat_body *hero = game->hero;
    const packed_hero *saved = packed;
    hero->box.width = saved->width;
    hero->box.height = saved->height;
    hero->passes = saved->passes;
    hero->gravity_direction = saved->gravity_direction;
    hero->landing_speed = saved->landing_speed;
    hero->hits = saved->hits;
    hero->traits = plat_saved_body_read(&saved->body, hero);
    game->control.held = saved->held;
    game->control.facing = saved->facing;
    packed = saved + 1;
    if (PLAT_WITH_WORLD && game->solids)
        packed = plat_solids_copy_unpack(game, packed);
    plat_control_unpack(&game->control, packed);
}

/* Whether a hero who is wholly outside the map may play on. */
static bool survives_outside(const plat_hero_game *game)
{
    const plat_rect *box = &game->hero->box;
    const plat_map *map = &game->map;
    uint8_t gravity = PLAT_WITH_FORCES ? game->hero->gravity_direction : PLAT_GRAVITY_DOWN;
    if ((box->y >= map->height && gravity != PLAT_GRAVITY_UP) ||
        (box->y + box->height <= 0 && gravity != PLAT_GRAVITY_DOWN))
        return false;
    plat_coord past = (plat_coord)(box->x < 0 ? -box->x - box->width : box->x - map->width);
    if (past < 0 || !game->search->def.round_sides)
        return past < 0;
    if (past < TILES_PAST_A_SIDE * map->tile_width)
        return true;
    game->search->unproven = true;
    return false;
}

static uint8_t step_hero(void *state, plat_buttons buttons)
{
    plat_hero_game *game = state;
    plat_body *hero = game->hero;
    if (PLAT_WITH_WORLD && game->solids)
        plat_solids_copy_step(game);
    plat_control_step(&game->control, hero, &game->map, buttons);
    if (PLAT_WITH_WORLD && game->solids && !plat_solids_copy_follow(game)) {
        game->search->unproven = true;
        return PLAT_GAME_LOST;
    }
    if ((hero->traits & game->avoid) || (hero->contacts & PLAT_CONTACT_CRUSHED))
        return PLAT_GAME_LOST;
    const plat_rect *goal = &game->search->def.goal;
    if (goal->width ? plat_rect_overlaps(&hero->box, goal) : (hero->traits & PLAT_TRAIT_EXIT) != 0)
        return PLAT_GAME_WON;
    return (hero->contacts & PLAT_CONTACT_OUT) && !survives_outside(game) ? PLAT_GAME_LOST
                                                                          : PLAT_GAME_GOES_ON;
}

/* Returns whether there are solids. */
static bool find_hero_needs(const plat_route_def *def, plat_route_needs *needs)
{
    needs->own = plat_route_add_bytes(0, 1, sizeof(plat_hero_game));
    needs->packed = sizeof(packed_hero) +
                    (def->control ? plat_control_packed_size(def->control) : sizeof(plat_control));
    needs->reserve = 0;
    return PLAT_WITH_WORLD && plat_solids_copy_needs(def, needs);
}

size_t plat_route_size(const plat_route_def *def, uint32_t states)
{
    plat_route_needs needs;
    if (!def || !def->map)
        return 0;
    find_hero_needs(def, &needs);
    return plat_search_size(def, &needs, states);
}

/* A goal that is walled off is out of reach only if the hero goes from cell to neighbouring cell,
 * and stays in the map or above it. A step-up or a nudge takes a very small body off all its old
 * pixels, and a move that is not confined might do anything. */
static bool is_held_by_walls(const plat_hero_game *game)
{
    const plat_feel *feel = &game->feel;
    const plat_body *hero = game->hero;
    plat_outlook outlook;
    plat_control_outlook(&game->control, UINT16_MAX, &outlook);
    bool may_fall_up = feel->jump_flips || hero->gravity_direction == PLAT_GRAVITY_UP;
    return !outlook.unconfined && hero->box.width > PLAT_MAX(feel->max_nudge, 1) &&
           hero->box.height > PLAT_MAX(feel->max_step, PLAT_MAX(feel->max_nudge, 1)) &&
           !(may_fall_up && game->map.edges.bottom == PLAT_EDGE_OPEN);
}

/* Hazards count as walls, unless a moving solid might carry the hero past one untouched, or so much
 * overhang is forgiven that it might walk through. */
static plat_traits traits_that_stop(const plat_hero_game *game)
{
    plat_coord narrowest = PLAT_MIN(game->hero->box.width, game->map.tile_width);
    return game->solids || 2 * game->feel.hazard_margin >= narrowest ? 0 : game->avoid;
}

plat_status plat_route_init(plat_route *route, const plat_route_def *def)
{
    plat_status status = plat_route_check(route, def);
    if (status != PLAT_OK)
        return status;
    if (!def->control)
        return PLAT_ERR_MISSING;
    if (!PLAT_WITH_TRAITS && (def->avoid || !def->goal.width))
        return PLAT_ERR_UNSUPPORTED;
    plat_route_needs needs;
    bool has_solids = find_hero_needs(def, &needs);
    uint8_t *memory = plat_search_init(route, def, &needs);
    if (!memory)
        return PLAT_ERR_FULL;

    plat_search *search = route->search;
    plat_hero_game *game = plat_route_take(&memory, 1, sizeof *game);
    game->search = search;
    game->avoid = PLAT_WITH_TRAITS ? def->avoid | PLAT_TRAIT_HAZARD : 0;
    game->map = *def->map;
    plat_world_detach(&game->map);
    game->feel = *def->control->feel;
    game->control = *def->control;
    game->control.feel = &game->feel;
    game->hero = &game->lone_hero;
    game->lone_hero = *def->body;
    plat_body_record(game->hero, NULL);
    plat_body_changed(game->hero);
    game->solids = NULL;
    if (PLAT_WITH_WORLD && has_solids)
        plat_solids_copy_init(game, memory);

    search->game.state = search->packer = game;
    search->game.step = step_hero;
    search->game.pack = pack_hero;
    search->game.unpack = unpack_hero;
    search->map = &game->map;
    search->hero = game->hero;
    search->control = &game->control;
    search->stamp = PLAT_STAMP_OF(def->map);
    search->walls_hold = is_held_by_walls(game);
    search->distances.walls = traits_that_stop(game);
    return PLAT_OK;
}
