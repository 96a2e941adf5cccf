#include "play.h"

#include "effects.h"

enum { MERCY_FRAMES = 100, GEM_SCORE = 10, BOMBS_IN_A_BOX = 3, SPARE_BOMB_FRAMES = 300 };

plat_point centre_of(const plat_rect *box)
{
    return (plat_point){box->x + box->width / 2, box->y + box->height / 2};
}

static plat_point feet_of(const plat_rect *box)
{
    return (plat_point){box->x + box->width / 2, box->y + box->height};
}

plat_object *play_add(play *p, uint16_t tag, plat_point feet, plat_coord width, plat_coord height)
{
    plat_object_def def = {.kind = PLAT_OBJECT_BODY,
                           .box = {feet.x - width / 2, feet.y - height, width, height},
                           .layers = tag,
                           .tag = tag};
    plat_id id;
    if (plat_world_add(&p->world, &def, &id) != PLAT_OK)
        return NULL;
    p->minds[id] = (mind){.facing = PLAT_LEFT};
    return &p->objects[id];
}

static void start_camera(play *p, plat_coord width, plat_coord height)
{
    plat_camera_def def = {.width = width,
                           .height = height,
                           .dead_zone = {width / 2 - 12, height / 4, 24, height * 2 / 5},
                           .look_ahead = {width / 6, 0},
                           .ground_line = height * 2 / 3,
                           .smoothing = 200};
    plat_camera_init(&p->camera, &p->cave.map, &def);
    plat_camera_snap(&p->camera, p->hero);
}

void play_start(play *p, uint32_t seed, plat_coord view_width, plat_coord view_height)
{
    cave_generate(&p->cave, seed);
    plat_world_init(&p->world, &(plat_world_def){&p->cave.map, p->objects, MAX_OBJECTS});
    for (int i = 0; i < p->cave.lift_count; i++)
        plat_world_add(&p->world, &p->cave.lifts[i], NULL);

    p->hero = &play_add(p, TAG_HERO, feet_of(&p->cave.start), HERO_WIDTH, HERO_HEIGHT)->body;
    cave_feel(&p->feel);
    plat_control_init(&p->control, p->hero, &p->feel);
    p->touches = (plat_touches){.items = p->touched,
                                .capacity = sizeof p->touched / sizeof p->touched[0],
                                .wanted = CAVE_PICKUP};
    plat_body_record(p->hero, &p->touches);

    p->safe_place = (plat_point){p->cave.start.x, p->cave.start.y};
    p->begun = false;
    p->mercy = p->bomb_wait = p->wake_turn = 0;
    p->blasted = (plat_rect){0};
    start_camera(p, view_width, view_height);
    for (int turn = 0; turn < WAKE_TURNS; turn++)
        creatures_wake(p);
    effects_clear_particles();
}

void play_hurt(play *p, plat_point from)
{
    if (p->mercy)
        return;
    p->mercy = MERCY_FRAMES;
    p->tally.lives--;
    plat_control_knock(&p->control, p->hero,
                       from.x > centre_of(&p->hero->box).x ? PLAT_LEFT : PLAT_RIGHT);
    plat_camera_shake(&p->camera, 3, 0, 12);
    effects_burst(BURST_SPARKS, centre_of(&p->hero->box));
    effects_sound(p->tally.lives ? SOUND_HURT : SOUND_OVER);
}

static void cue_effects(const play *p)
{
    if (p->hero->contacts & PLAT_CONTACT_BOUNCED)
        effects_sound(SOUND_BOUNCE);
    if (p->control.events & PLAT_EVENT_JUMPED)
        effects_sound(SOUND_JUMP);
    if (p->control.events & PLAT_EVENT_LANDED) {
        effects_sound(SOUND_LAND);
        effects_burst(BURST_DUST, feet_of(&p->hero->box));
    }
}

static void pick_up(play *p)
{
    for (const plat_touch *t = p->touched; t < p->touched + p->touches.count; t++) {
        if (t->tile == CAVE_GEM)
            p->tally.score += GEM_SCORE;
        else
            p->tally.bombs += BOMBS_IN_A_BOX;
        plat_map_set(&p->cave.map, t->column, t->row, CAVE_AIR);
        effects_burst(BURST_SPARKS, cave_cell_centre(t->column, t->row));
        effects_sound(SOUND_GEM);
    }
    if (p->tally.bombs > MAX_BOMBS)
        p->tally.bombs = MAX_BOMBS;
}

/* A hero with no bombs is given one after a while, so no crater is a trap. */
static void use_bombs(play *p)
{
    p->bomb_wait = p->tally.bombs ? 0 : p->bomb_wait + 1;
    if (p->bomb_wait == SPARE_BOMB_FRAMES)
        p->tally.bombs = 1;
    if (p->tally.bombs && p->control.pressed & (PLAT_BUTTON_RUN | PLAT_BUTTON_DASH))
        bomb_throw(p);
}

static void mind_the_spikes(play *p)
{
    plat_point feet = feet_of(&p->hero->box);
    if (p->hero->traits & PLAT_TRAIT_HAZARD) {
        play_hurt(p, feet);
        if (p->tally.lives)
            plat_body_place(p->hero, p->safe_place.x, p->safe_place.y);
    } else if (p->hero->contacts & PLAT_CONTACT_GROUND &&
               cave_is_rock(&p->cave, feet.x / CAVE_TILE, feet.y / CAVE_TILE)) {
        p->safe_place = (plat_point){p->hero->box.x, p->hero->box.y};
    }
}

static void meet_creature(play *p, plat_coord feet_before)
{
    plat_id id;
    size_t count;
    plat_world_query(&p->world, &p->hero->box, TAG_CREATURES, &id, 1, &count);
    if (!count)
        return;
    plat_point creature = centre_of(&p->objects[id].body.box);
    if (feet_before <= creature.y && feet_of(&p->hero->box).y > feet_before) {
        creature_defeat(p, id);
        p->hero->vy =
            (plat_speed)(p->control.held & PLAT_BUTTON_JUMP ? PLAT_SPEED(-5.5) : PLAT_SPEED(-3.5));
    } else {
        play_hurt(p, creature);
    }
}

void play_step(play *p, plat_buttons buttons)
{
    plat_coord feet_before = feet_of(&p->hero->box).y;
    p->begun = p->begun || buttons;
    plat_world_step(&p->world);
    plat_control_step(&p->control, p->hero, &p->cave.map, buttons);
    cue_effects(p);
    pick_up(p);
    use_bombs(p);
    mind_the_spikes(p);
    p->mercy -= p->mercy > 0;

    p->blasted = (plat_rect){0};
    for (plat_id id = 0; id < p->world.count; id++) {
        if (p->objects[id].kind != PLAT_OBJECT_BODY)
            continue;
        if (p->objects[id].tag == TAG_BOMB)
            bomb_step(p, id);
        else if (p->objects[id].tag & TAG_CREATURES && p->begun)
            creature_step(p, id);
    }
    meet_creature(p, feet_before);

    plat_camera_follow(&p->camera, p->hero);
    creatures_wake(p);
}

bool play_at_exit(const play *p)
{
    return p->hero->traits & PLAT_TRAIT_EXIT;
}

/* The cells are left out, as too slow for every frame. What changes them is in. */
plat_hash play_hash(const play *p)
{
    plat_hash hash = plat_world_hash(&p->world, 0);
    hash = plat_control_hash(&p->control, hash);
    hash = plat_camera_hash(&p->camera, hash);
    hash = plat_hash_int(hash, p->tally.score);
    hash = plat_hash_int(hash, p->tally.lives);
    return plat_hash_int(hash, p->tally.bombs);
}
