/* What the hero does, and what happens to it. */
#include "state.h"

enum { CROUCHING = 7, MOST_TOUCHES = 8, FURTHEST_PUSH = 16, CRUMBLE_FRAMES = 16 };

static const game_sound jump = {520, 6}, dash = {200, 8}, spring = {880, 12}, coin = {1400, 7},
                        ouch = {90, 20};

static void crouch_or_stand(playground *p, plat_body *hero, plat_buttons buttons)
{
    const plat_stage *stage = &p->here->stage;
    bool crouches = buttons & PLAT_BUTTON_DOWN && hero->contacts & PLAT_CONTACT_GROUND;
    plat_coord height = crouches ? CROUCHING : stage->def->hero.height;
    if (height != hero->box.height)
        plat_body_resize(hero, &stage->map, hero->box.width, height); /* A low roof refuses. */
}

static void use_touch(playground *p, const plat_touch *touch)
{
    plat_stage *stage = &p->here->stage;
    plat_traits traits = stage->map.types[touch->tile].traits;
    if (traits & TRAIT_COIN) {
        plat_stage_set(stage, touch->column, touch->row, 0);
        p->coins++;
    } else if (traits & TRAIT_PRIZE && touch->stopped & PLAT_UP) {
        plat_stage_set(stage, touch->column, touch->row, LEVELS_ART_STEEL);
        plat_camera_shake(&p->camera, 0, -2, 8);
        p->coins++;
    } else if (traits & TRAIT_CRUMBLES && touch->stopped & PLAT_DOWN &&
               p->clock % CRUMBLE_FRAMES == 0) {
        bool whole = plat_map_get(stage->layers, touch->column, touch->row) == LEVELS_ART_CRUMBLING;
        plat_stage_set(stage, touch->column, touch->row, whole ? LEVELS_ART_CRACKED : 0);
    }
}

static bool is_lost(const playground *p, const plat_body *hero)
{
    plat_point at;
    bool left_behind = !plat_camera_to_screen(&p->camera, &hero->box, &at) && at.x < 0 && p->sign &&
                       plat_property_speed(p->sign->properties, "scroll", 0);
    return left_behind || hero->traits & PLAT_TRAIT_HAZARD || hero->contacts & PLAT_CONTACT_CRUSHED;
}

static const game_sound *sound_of(const plat_control *control, const plat_body *hero)
{
    if (hero->contacts & PLAT_CONTACT_BOUNCED)
        return &spring;
    if (control->events & PLAT_EVENT_DASHED)
        return &dash;
    return control->events & PLAT_EVENT_JUMPED ? &jump : NULL;
}

const game_sound *rules_step(playground *p, plat_buttons buttons)
{
    static plat_touch items[MOST_TOUCHES];
    static plat_touches touches = {.items = items,
                                   .capacity = MOST_TOUCHES,
                                   .wanted = TRAIT_COIN | TRAIT_PRIZE | TRAIT_CRUMBLES};
    const plat_map *map = &p->here->stage.map;
    plat_body *hero = &p->objects[HERO].body;
    uint16_t coins = p->coins;

    crouch_or_stand(p, hero, buttons);
    plat_body_record(hero, &touches);
    plat_control_step(&p->control, hero, map, buttons);
    if (hero->contacts & PLAT_CONTACT_STUCK)
        plat_body_push_out(hero, map, FURTHEST_PUSH);
    for (int i = 0; i < touches.count; i++)
        use_touch(p, &items[i]);

    if (is_lost(p, hero)) {
        travel_by(p, &p->checkpoint);
        return &ouch;
    }
    return p->coins != coins ? &coin : sound_of(&p->control, hero);
}
