/* The levels' entities: what each class becomes when it wakes, and what it then does. */
#include "state.h"

enum { BEAM_FRAMES = 64, BLINK_FRAMES = 128, BEAM_REACH = 16 * TILE, WAKING_MARGIN = 32 };

static const game_sound stomp = {300, 6}, knock = {120, 12}, bell = {700, 10}, fanfare = {1040, 24};

const plat_entity *entity_of(const playground *p, plat_id id)
{
    plat_coord index = plat_spawner_index(&p->here->spawner, id);
    return index == PLAT_NO_SPAWN ? NULL : &p->here->stage.def->entities[index];
}

static plat_coord wake(void *user, plat_coord index)
{
    playground *p = user;
    const plat_entity *entity = &p->here->stage.def->entities[index];
    plat_object_def def = {.kind = PLAT_OBJECT_SENSOR, .box = entity->box, .layers = 1};
    if (entity->platform) {
        def = *entity->platform;
    } else if (entity->type == LEVELS_CLASS_CRATE) {
        def.kind = PLAT_OBJECT_CRATE;
    } else if (entity->type == LEVELS_CLASS_SLIME) {
        def.kind = PLAT_OBJECT_BODY;
        def.vx = plat_property_speed(entity->properties, "pace", 0);
    }
    plat_id id;
    return plat_world_add(&p->world, &def, &id) == PLAT_OK ? id : PLAT_NO_SPAWN;
}

static void put_to_sleep(void *user, plat_coord id)
{
    plat_world_remove(&((playground *)user)->world, id);
}

static const plat_rect *locate(void *user, plat_coord id)
{
    return &((playground *)user)->objects[id].body.box;
}

void things_init(playground *p, place *at)
{
    const plat_stage_def *def = at->stage.def;
    plat_spawner_init(&at->spawner, &(plat_spawner_def){.boxes = def->bounds,
                                                        .count = def->entity_count,
                                                        .slots = MOST_OBJECTS,
                                                        .margin = WAKING_MARGIN,
                                                        .map = &at->stage.map,
                                                        .wake = wake,
                                                        .sleep = put_to_sleep,
                                                        .locate = locate,
                                                        .user = p,
                                                        .words = at->spawner_words,
                                                        .word_count = sizeof at->spawner_words /
                                                                      sizeof(plat_coord)});
    /* Paths, rooms and the start have done their work once the level is loaded. */
    for (uint16_t i = 0; i < def->entity_count; i++)
        if (def->entities[i].role != PLAT_ROLE_NONE && !def->entities[i].platform)
            plat_spawner_set_gone(&at->spawner, i, true);
}

static void walk(plat_body *slime, const plat_map *map)
{
    plat_speed vx = slime->vx;
    plat_body_step(slime, map);
    bool turns = slime->contacts & (PLAT_CONTACT_LEFT | PLAT_CONTACT_RIGHT) ||
                 plat_body_at_ledge(slime, map, vx < 0 ? PLAT_LEFT : PLAT_RIGHT);
    slime->vx = (plat_speed)(turns ? -vx : vx);
}

static void blink(playground *p, const plat_rect *box)
{
    plat_stage *stage = &p->here->stage;
    plat_tile tile = p->stay / BLINK_FRAMES % 2 ? LEVELS_ART_STEEL : 0;
    plat_rect cells;
    plat_map_cells_under(&stage->map, box, &cells);
    if (plat_map_get(stage->layers, cells.x, cells.y) == tile)
        return;
    for (plat_coord row = cells.y; row < cells.y + cells.height; row++)
        for (plat_coord column = cells.x; column < cells.x + cells.width; column++)
            plat_stage_set(stage, column, row, tile);
}

bool things_beam(const playground *p, const plat_object *eye, plat_rect *beam)
{
    plat_point from = {eye->body.box.x + TILE / 2, eye->body.box.y + TILE};
    plat_hit hit;
    if (p->stay / BEAM_FRAMES % 2 ||
        !plat_map_cast_ray(&p->here->stage.map, &from, &(plat_point){0, BEAM_REACH}, &hit))
        return false;
    *beam = (plat_rect){from.x - 1, from.y, 2, hit.y + 1 - from.y};
    return true;
}

static const game_sound *knock_from(playground *p, const plat_rect *box)
{
    plat_body *hero = &p->objects[HERO].body;
    if (p->control.pose == PLAT_POSE_HURT)
        return NULL;
    bool leftward = 2 * hero->box.x + hero->box.width < 2 * box->x + box->width;
    plat_control_knock(&p->control, hero, leftward ? PLAT_LEFT : PLAT_RIGHT);
    plat_camera_shake(&p->camera, 3, 0, 12);
    return &knock;
}

static const game_sound *meet_slime(playground *p, plat_id id)
{
    plat_body *hero = &p->objects[HERO].body;
    if (hero->vy <= 0 || hero->contacts & PLAT_CONTACT_GROUND)
        return knock_from(p, &p->objects[id].body.box);
    hero->vy = PLAT_SPEED(-2.5);
    plat_spawner_remove(&p->here->spawner, id);
    return &stomp;
}

static const game_sound *meet_checkpoint(playground *p, plat_id id)
{
    const plat_link link = {.stage = p->here->stage.number,
                            .entity = (uint16_t)plat_spawner_index(&p->here->spawner, id)};
    bool is_new = link.stage != p->checkpoint.stage || link.entity != p->checkpoint.entity;
    p->checkpoint = link;
    return is_new ? &bell : NULL;
}

/* A sign is read by passing it at any height. */
static void read_sign(playground *p, const plat_entity *sign)
{
    const plat_rect *hero = &p->objects[HERO].body.box;
    if (sign == p->sign || hero->x > sign->box.x + 3 * TILE || hero->x + hero->width < sign->box.x)
        return;
    p->sign = sign;
    plat_camera_auto_scroll(&p->camera, plat_property_speed(sign->properties, "scroll", 0), 0);
}

static const game_sound *step_thing(playground *p, plat_id id, const plat_entity *entity)
{
    plat_object *object = &p->objects[id];
    plat_rect beam;
    switch (entity->type) {
    case LEVELS_CLASS_SIGN:
        read_sign(p, entity);
        return NULL;
    case LEVELS_CLASS_BLINKER:
        blink(p, &entity->box);
        return NULL;
    case LEVELS_CLASS_SLIME:
        walk(&object->body, &p->here->stage.map);
        return plat_world_overlaps(&p->world, HERO, id) ? meet_slime(p, id) : NULL;
    case LEVELS_CLASS_EYE:
        return things_beam(p, object, &beam) &&
                       plat_rect_overlaps(&beam, &p->objects[HERO].body.box)
                   ? knock_from(p, &beam)
                   : NULL;
    case LEVELS_CLASS_CHECKPOINT:
        return plat_world_overlaps(&p->world, HERO, id) ? meet_checkpoint(p, id) : NULL;
    default:
        return NULL;
    }
}

const game_sound *things_step(playground *p)
{
    const game_sound *sound = NULL;
    for (plat_id id = HERO + 1; id < p->world.count; id++) {
        const plat_entity *entity = entity_of(p, id);
        if (!entity)
            continue;
        if (entity->type == LEVELS_CLASS_DOOR && p->control.pressed & PLAT_BUTTON_UP &&
            entity->link_count && plat_world_overlaps(&p->world, HERO, id)) {
            travel_by(p, entity->links);
            return &fanfare;
        }
        const game_sound *own = step_thing(p, id, entity);
        sound = own ? own : sound;
    }
    return sound;
}
