/* The simulation: the private copy of the game on which a search plays. */
#include "route/search.h"
#include "world/attachment.h"

bool plat_sim_takes(const plat_object *object, const plat_body *hero)
{
    return (object->kind & PLAT_ROLES_SOLID && object->acts_as != PLAT_OBJECT_SENSOR) ||
           &object->body == hero;
}

static void save_body(const plat_body *body, uint16_t extra, plat_saved_body *saved)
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

static uint16_t load_body(plat_body *body, const plat_saved_body *saved)
{
    body->box.x = saved->x;
    body->box.y = saved->y;
    body->vx = saved->vx;
    body->vy = saved->vy;
    body->sub_x = saved->sub_x;
    body->sub_y = saved->sub_y;
    body->contacts = saved->contacts;
    if (!PLAT_WITH_GUARDS)
        plat_body_changed(body);
    return saved->extra;
}

static inline bool is_same_body(const plat_saved_body *a, const plat_saved_body *b)
{
    return a->x == b->x && a->y == b->y && a->vx == b->vx && a->vy == b->vy &&
           a->sub_x == b->sub_x && a->sub_y == b->sub_y && a->contacts == b->contacts &&
           a->extra == b->extra;
}

static bool are_same_bodies(const plat_saved_body *a, const plat_saved_body *b, plat_id count)
{
    for (; count; count--)
        if (!is_same_body(a++, b++))
            return false;
    return true;
}

static uint32_t mix_body(uint32_t hash, const plat_saved_body *body)
{
    hash = plat_route_mix(hash, (uint32_t)body->x << 16 ^ (uint32_t)body->y);
    hash = plat_route_mix(hash, (uint32_t)body->vx << 16 ^ (uint16_t)body->vy);
    hash = plat_route_mix(hash, (uint32_t)body->sub_x << 16 ^ (uint16_t)body->sub_y);
    return plat_route_mix(hash, (uint32_t)body->extra << 8 | body->contacts);
}

static void save_objects(const plat_sim *sim, uint8_t kind, plat_saved_body *saved)
{
    for (const plat_object *it = sim->objects; it != sim->objects + sim->object_count; it++) {
        if (it->kind != kind)
            continue;
        save_body(&it->body, it->patrol_clock, saved);
        /* A platform touches nothing, so that byte is free for the leg of its path. */
        if (kind == PLAT_OBJECT_PLATFORM)
            saved->contacts = it->leg;
        saved++;
    }
}

static void load_objects(plat_sim *sim, uint8_t kind, const plat_saved_body *saved)
{
    for (plat_object *it = sim->objects; it != sim->objects + sim->object_count; it++) {
        if (it->kind != kind)
            continue;
        it->patrol_clock = load_body(&it->body, saved++);
        if (kind == PLAT_OBJECT_PLATFORM) {
            it->leg = it->body.contacts;
            it->body.contacts = 0;
        }
    }
}

static plat_saved_body *recorded_frame(const plat_sim *sim, uint32_t frame)
{
    return sim->recording - (size_t)frame * (size_t)sim->platform_count;
}

/* Records one more frame, until the platforms repeat. Comparing each frame with the one half as far
 * in finds any cycle, even one that the first frames are not part of. */
static void record_platforms(plat_sim *sim)
{
    uint32_t frame = sim->recorded;
    plat_saved_body *now = recorded_frame(sim, frame);
    save_objects(sim, PLAT_OBJECT_PLATFORM, now);
    if (frame && are_same_bodies(now, recorded_frame(sim, frame / 2), sim->platform_count))
        sim->period = frame - frame / 2;
    else
        sim->recorded++;
}

/* The frame of the recording that shows the platforms as they are in any frame of the game. */
static uint32_t recording_phase(const plat_sim *sim, uint32_t frame)
{
    if (frame < sim->recorded)
        return frame;
    uint32_t cycle_start = sim->recorded - sim->period;
    return cycle_start + (frame - cycle_start) % sim->period;
}

/* Widens one axis of a platform's box to cover its patrol. A rough answer is good enough. */
static void widen_to_patrol(const plat_object *platform, plat_speed speed, plat_coord limit,
                            plat_coord *start, plat_coord *length)
{
    if (!speed)
        return;
    int32_t from = 0, to = limit;
    if (platform->patrol_frames) {
        int32_t behind = *start - (int32_t)speed * platform->patrol_clock / 256;
        int32_t ahead = behind + (int32_t)speed * platform->patrol_frames / 256;
        int32_t low = PLAT_MIN(behind, ahead), high = PLAT_MAX(behind, ahead) + *length;
        if (low >= 0 && high <= limit) {
            from = low;
            to = high;
        }
    }
    *start = (plat_coord)from;
    *length = (plat_coord)(to - from);
}

static void find_track(const plat_object *platform, const plat_map *map, plat_rect *track)
{
    *track = platform->body.box;
    if (platform->path) {
        track->x = track->y = 0;
        track->width = map->width;
        track->height = map->height;
        return;
    }
    widen_to_patrol(platform, platform->body.vx, map->width, &track->x, &track->width);
    widen_to_patrol(platform, platform->body.vy, map->height, &track->y, &track->height);
}

/* Copies the solids and the hero in their order, which decides who is pushed first. */
static void copy_world(plat_sim *sim, const plat_world *world, const plat_body *hero)
{
    static const plat_object_def placeholder = {.kind = PLAT_OBJECT_BODY, .box = {0, 0, 1, 1}};
    plat_world_def def = {&sim->map, sim->objects, sim->object_count};
    plat_rect *track = sim->tracks;
    plat_world_init(&sim->world, &def);
    for (const plat_object *it = world->objects; it != world->objects + world->count; it++) {
        if (!plat_sim_takes(it, hero))
            continue;
        plat_id id = 0;
        plat_world_add(&sim->world, &placeholder, &id);
        plat_object *copy = &sim->objects[id];
        *copy = *it;
        copy->holding = copy->carrier = copy->crusher = PLAT_NO_ID;
        plat_body_record(&copy->body, NULL);
        plat_body_changed(&copy->body);
        if (&it->body == hero)
            sim->hero = &copy->body;
        else if (it->kind == PLAT_OBJECT_PLATFORM)
            find_track(it, &sim->map, track++);
    }
    plat_world_refresh(&sim->world);
}

void plat_sim_init(plat_sim *sim, const plat_route_def *def)
{
    sim->map = *def->map;
    sim->feel = *def->control->feel;
    sim->control = *def->control;
    sim->control.feel = &sim->feel;
    /* A hero that is in no world stays out of this one too. */
    sim->hero = &sim->objects[sim->object_count].body;
    *sim->hero = *def->body;
    plat_body_record(sim->hero, NULL);
    plat_world_detach(&sim->map);
    if (PLAT_WITH_WORLD && sim->object_count)
        copy_world(sim, plat_world_of(def->map), def->body);
    plat_body_changed(sim->hero);
    record_platforms(sim);
}

void plat_sim_step(plat_sim *sim, plat_buttons buttons)
{
    if (PLAT_WITH_WORLD && sim->object_count)
        plat_world_step(&sim->world);
    plat_control_step(&sim->control, sim->hero, &sim->map, buttons);
    if (++sim->frame == sim->recorded && !sim->period)
        record_platforms(sim);
}

static inline plat_saved_body *crates_of(const plat_route_node *node)
{
    return (plat_saved_body *)(node + 1);
}

/* The packed controller, as words so that it is quick to compare and to hash. */
static inline uint32_t *control_of(const plat_sim *sim, const plat_route_node *node)
{
    return (uint32_t *)(crates_of(node) + sim->crate_count);
}

/* Leaves out what cannot change the future, so that states that differ only in that are equal. */
void plat_sim_save(const plat_sim *sim, plat_route_node *node)
{
    uint32_t *control = control_of(sim, node);
    node->frame = sim->frame;
    node->held = sim->control.held & (sim->outlook.moves | PLAT_BUTTON_JUMP);
    node->facing = sim->outlook.facing ? sim->control.facing : PLAT_RIGHT;
    node->gravity_direction = sim->hero->gravity_direction;
    node->width = sim->hero->box.width;
    node->height = sim->hero->box.height;
    control[sim->control_words - 1] = 0;
    plat_control_pack(&sim->control, (uint8_t *)control);
    save_body(sim->hero, sim->hero->traits & sim->outlook.traits, &node->hero);
    if (sim->crate_count)
        save_objects(sim, PLAT_OBJECT_CRATE, crates_of(node));
}

void plat_sim_load(plat_sim *sim, const plat_route_node *node)
{
    sim->frame = node->frame;
    sim->control.held = node->held;
    sim->control.facing = node->facing;
    plat_control_unpack(&sim->control, (const uint8_t *)control_of(sim, node));
    sim->hero->gravity_direction = node->gravity_direction;
    sim->hero->box.width = node->width;
    sim->hero->box.height = node->height;
    sim->hero->traits = load_body(sim->hero, &node->hero);
    if (sim->crate_count)
        load_objects(sim, PLAT_OBJECT_CRATE, crates_of(node));
    if (sim->platform_count)
        load_objects(sim, PLAT_OBJECT_PLATFORM,
                     recorded_frame(sim, recording_phase(sim, node->frame)));
}

bool plat_sim_same_state(const plat_sim *sim, const plat_route_node *a, const plat_route_node *b)
{
    for (uint8_t i = 0; i < sim->control_words; i++)
        if (control_of(sim, a)[i] != control_of(sim, b)[i])
            return false;
    return is_same_body(&a->hero, &b->hero) && a->held == b->held && a->facing == b->facing &&
           a->gravity_direction == b->gravity_direction && a->width == b->width &&
           a->height == b->height &&
           are_same_bodies(crates_of(a), crates_of(b), sim->crate_count) &&
           recording_phase(sim, a->frame) == recording_phase(sim, b->frame);
}

uint32_t plat_sim_hash_state(const plat_sim *sim, const plat_route_node *node)
{
    uint32_t hash = mix_body(recording_phase(sim, node->frame), &node->hero);
    for (plat_id i = 0; i < sim->crate_count; i++)
        hash = mix_body(hash, &crates_of(node)[i]);
    for (uint8_t i = 0; i < sim->control_words; i++)
        hash = plat_route_mix(hash, control_of(sim, node)[i]);
    return plat_route_mix(hash, (uint32_t)node->held << 8 | node->facing);
}
