/* The platforms and crates of a hero's game; see hero.h. */
#include "route/hero.h"
#include "world/attachment.h"

/* In tiles: a platform is awake if its track is within reach of the hero, and that is decided again
 * when the hero has strayed. The difference allows for the frame in which it does. */
enum { WAKING_TILES = 6, STRAYING_TILES = 2, SMALLEST_TILE = 8 };

void plat_saved_body_write(plat_saved_body *saved, const plat_body *body, uint16_t extra)
{
    saved->x = body->box.x;
    saved->y = body->box.y;
    saved->vx = body->vx;
    saved->vy = body->vy;
    saved->sub_x = body->sub_x;
    saved->sub_y = body->sub_y;
    saved->contacts = body->contacts;
    saved->extra = extra;
}

uint16_t plat_saved_body_read(const plat_saved_body *saved, plat_body *body)
{
    body->box.x = saved->x;
    body->box.y = saved->y;
    body->vx = saved->vx;
    body->vy = saved->vy;
    body->sub_x = saved->sub_x;
    body->sub_y = saved->sub_y;
    body->contacts = (uint8_t)saved->contacts;
    if (!PLAT_WITH_GUARDS)
        plat_body_changed(body);
    return saved->extra;
}

/* A crate that is held is not solid, and nothing in this game lets go of it. */
static bool is_loose_crate(const plat_world *world, plat_id id)
{
    if (world->objects[id].kind != PLAT_OBJECT_CRATE)
        return false;
    for (const plat_object *it = world->objects; it != world->objects + world->count; it++)
        if (it->kind && it->holding == id)
            return false;
    return true;
}

static void count_solids(const plat_world *world, plat_id *platforms, plat_id *crates)
{
    *platforms = *crates = 0;
    for (plat_id id = 0; world && id < world->count; id++) {
        if (world->objects[id].kind == PLAT_OBJECT_PLATFORM)
            ++*platforms;
        else if (is_loose_crate(world, id))
            ++*crates;
    }
}

bool plat_solids_copy_needs(const plat_route_def *def, plat_route_needs *needs)
{
    plat_id platforms, crates;
    count_solids(plat_world_of(def->map), &platforms, &crates);
    if (!platforms && !crates)
        return false;
    size_t own = plat_route_add_bytes(needs->own, 1, sizeof(plat_solids_copy));
    own = plat_route_add_bytes(own, (size_t)platforms, sizeof(plat_object));
    own = plat_route_add_bytes(own, (size_t)platforms + (size_t)crates + 1, sizeof(plat_object));
    needs->own = plat_route_add_bytes(own, (size_t)platforms, sizeof(plat_id));
    needs->packed += sizeof(uint32_t) + (size_t)crates * sizeof(plat_saved_body);
    needs->reserve = (size_t)platforms * sizeof(plat_saved_body);
    return true;
}

static plat_id add_copy_of(plat_world *world, const plat_object *object)
{
    plat_object_def def;
    plat_id id = 0;
    plat_zero(&def, sizeof def);
    def.kind = object->kind;
    def.box = object->body.box;
    def.one_way = object->one_way;
    def.layers = object->layers;
    def.passes = object->body.passes;
    def.push_speed = object->push_speed;
    def.patrol_frames = object->patrol_frames;
    def.path = object->path;
    plat_world_add(world, &def, &id);
    plat_object *copy = &world->objects[id];
    copy->body = object->body;
    copy->patrol_clock = object->patrol_clock;
    copy->leg = object->leg;
    copy->friction = object->friction;
    copy->crushes = object->crushes;
    plat_body_record(&copy->body, NULL);
    plat_body_changed(&copy->body);
    return id;
}

static plat_saved_body *recorded_frame(const plat_solids_copy *solids, uint32_t frame)
{
    return solids->recording - ((size_t)frame + 1) * (size_t)solids->platform_count;
}

/* Records one more frame, until the platforms repeat. Comparing each frame with the one half as far
 * in finds any cycle, even one that the first frames are not part of. */
static void record_platforms(plat_hero_game *game)
{
    plat_solids_copy *solids = game->solids;
    uint32_t frame = solids->recorded;
    plat_saved_body *now = recorded_frame(solids, frame);
    for (plat_id i = 0; i < solids->platform_count; i++) {
        const plat_object *platform = &solids->platforms[i];
        plat_saved_body_write(&now[i], &platform->body, platform->patrol_clock);
        now[i].contacts = platform->leg;
    }
    if (frame && plat_route_same_bytes(now, recorded_frame(solids, frame / 2),
                                       (size_t)solids->platform_count * sizeof *now)) {
        solids->period = frame - frame / 2;
        return;
    }
    solids->recorded++;
    game->search->ceiling = (uint8_t *)now;
    if (solids->platform_count)
        plat_world_step(&solids->world);
}

static void load_platforms(plat_solids_copy *solids)
{
    const plat_saved_body *saved = recorded_frame(solids, solids->phase);
    for (plat_id i = 0; i < solids->platform_count; i++) {
        if (solids->awake[i] == PLAT_NO_ID)
            continue;
        plat_object *platform = &solids->objects[solids->awake[i]];
        platform->patrol_clock = plat_saved_body_read(&saved[i], &platform->body);
        platform->leg = platform->body.contacts;
        platform->body.contacts = 0;
    }
}

static void empty_played_world(plat_hero_game *game)
{
    plat_solids_copy *solids = game->solids;
    plat_world_def def = {&game->map, solids->objects, solids->object_count};
    plat_world_init(&solids->played, &def);
}

static bool should_be_awake(const plat_solids_copy *solids, plat_id platform)
{
    return plat_track_is_near(&solids->platforms[platform], &solids->woken_at,
                              WAKING_TILES * (int32_t)solids->tile);
}

/* Returns whether it has filled the hero's world anew, with platforms that are yet to be loaded. */
static bool wake_platforms(plat_hero_game *game)
{
    plat_solids_copy *solids = game->solids;
    solids->woken_at = game->hero->box;
    plat_id same = 0;
    while (same < solids->platform_count &&
           should_be_awake(solids, same) == (solids->awake[same] != PLAT_NO_ID))
        same++;
    if (same == solids->platform_count)
        return false;
    plat_object hero;
    hero = solids->objects[0];
    empty_played_world(game);
    add_copy_of(&solids->played, &hero);
    for (plat_id i = 0; i < solids->platform_count; i++)
        solids->awake[i] = should_be_awake(solids, i)
                               ? add_copy_of(&solids->played, &solids->platforms[i])
                               : PLAT_NO_ID;
    return true;
}

/* The most that any side of the hero has moved since platforms were woken. */
static int32_t hero_strayed_by(const plat_hero_game *game)
{
    const plat_rect *now = &game->hero->box, *then = &game->solids->woken_at;
    int32_t across = (int32_t)now->x - then->x, down = (int32_t)now->y - then->y;
    int32_t grown = PLAT_MAX(now->width - then->width, now->height - then->height);
    return PLAT_MAX(PLAT_ABS(across), PLAT_ABS(down)) + PLAT_MAX(grown, 0);
}

static bool has_wrapping_edge(const plat_edges *edges)
{
    return edges->left == PLAT_EDGE_WRAP || edges->right == PLAT_EDGE_WRAP ||
           edges->top == PLAT_EDGE_WRAP || edges->bottom == PLAT_EDGE_WRAP;
}

/* The hero and the crates keep their order, which decides who is pushed first. */
static void copy_objects(plat_hero_game *game, const plat_world *world)
{
    plat_solids_copy *solids = game->solids;
    empty_played_world(game);
    for (plat_id id = 0; id < world->count; id++) {
        const plat_object *it = &world->objects[id];
        if (&it->body == game->search->def.body) {
            game->hero = &solids->objects[add_copy_of(&solids->played, it)].body;
        } else if (it->kind == PLAT_OBJECT_PLATFORM) {
            solids->awake[add_copy_of(&solids->world, it)] =
                solids->may_sleep ? PLAT_NO_ID : add_copy_of(&solids->played, it);
        } else if (is_loose_crate(world, id)) {
            add_copy_of(&solids->played, it);
        }
    }
}

void plat_solids_copy_init(plat_hero_game *game, uint8_t *memory)
{
    const plat_route_def *def = &game->search->def;
    const plat_world *world = plat_world_of(def->map);
    plat_solids_copy *solids = game->solids = plat_route_take(&memory, 1, sizeof *solids);
    plat_zero(solids, sizeof *solids);
    count_solids(world, &solids->platform_count, &solids->crate_count);
    size_t platforms = (size_t)solids->platform_count;
    solids->object_count = (plat_id)(solids->platform_count + solids->crate_count + 1);
    solids->platforms = plat_route_take(&memory, platforms, sizeof(plat_object));
    solids->objects = plat_route_take(&memory, (size_t)solids->object_count, sizeof(plat_object));
    solids->awake = plat_route_take(&memory, platforms, sizeof(plat_id));
    solids->recording = (plat_saved_body *)game->search->ceiling;
    solids->map = game->map;
    solids->tile = PLAT_MAX(PLAT_MAX(game->map.tile_width, game->map.tile_height), SMALLEST_TILE);
    plat_world_def platforms_def = {&solids->map, solids->platforms, solids->platform_count};
    if (platforms)
        plat_world_init(&solids->world, &platforms_def);

    /* A platform that is far from the hero may yet move a crate, or be near across an edge. */
    for (plat_id id = 0; id < world->count; id++)
        if (&world->objects[id].body == def->body)
            solids->may_sleep = !solids->crate_count && !has_wrapping_edge(&game->map.edges);
    copy_objects(game, world);
    if (solids->may_sleep)
        wake_platforms(game);
    record_platforms(game);
}

void plat_solids_copy_step(plat_hero_game *game)
{
    plat_solids_copy *solids = game->solids;
    plat_world_step(&solids->played);
    if (++solids->phase == solids->recorded && !solids->period)
        record_platforms(game);
    if (solids->phase == solids->recorded)
        solids->phase -= solids->period;
}

/* Whether the hero's last step was so long that it may have met a platform that was asleep. */
static bool outran_waking(const plat_solids_copy *solids, int32_t strayed)
{
    int32_t reach = strayed + STRAYING_TILES * solids->tile;
    for (plat_id i = 0; reach > WAKING_TILES * solids->tile && i < solids->platform_count; i++)
        if (solids->awake[i] == PLAT_NO_ID &&
            plat_track_is_near(&solids->platforms[i], &solids->woken_at, reach))
            return true;
    return false;
}

bool plat_solids_copy_follow(plat_hero_game *game)
{
    plat_solids_copy *solids = game->solids;
    int32_t strayed = solids->may_sleep ? hero_strayed_by(game) : 0;
    if (strayed <= STRAYING_TILES * solids->tile)
        return true;
    if (outran_waking(solids, strayed))
        return false;
    if (wake_platforms(game))
        load_platforms(solids);
    return true;
}

void *plat_solids_copy_pack(const plat_solids_copy *solids, void *packed)
{
    uint32_t *phase = packed;
    *phase = solids->phase;
    plat_saved_body *saved = (plat_saved_body *)(phase + 1);
    for (plat_id id = 0; solids->crate_count && id < solids->played.count; id++)
        if (solids->objects[id].kind == PLAT_OBJECT_CRATE)
            plat_saved_body_write(saved++, &solids->objects[id].body, 0);
    return saved;
}

const void *plat_solids_copy_unpack(plat_hero_game *game, const void *packed)
{
    plat_solids_copy *solids = game->solids;
    const uint32_t *phase = packed;
    solids->phase = *phase;
    const plat_saved_body *saved = (const plat_saved_body *)(phase + 1);
    for (plat_id id = 0; solids->crate_count && id < solids->played.count; id++)
        if (solids->objects[id].kind == PLAT_OBJECT_CRATE)
            plat_saved_body_read(saved++, &solids->objects[id].body);
    if (solids->may_sleep && hero_strayed_by(game) > STRAYING_TILES * solids->tile)
        wake_platforms(game);
    load_platforms(solids);
    return saved;
}
