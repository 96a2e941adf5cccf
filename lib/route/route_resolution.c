/* The guesswork that makes a search quick: how states are rounded, and which buttons are tried.
 * None of it bears on the exact resolution, so a poor guess costs time but cannot make an answer
 * wrong. */
#include "route/search.h"

/* How a state is rounded to a key. The unit is a distance; see plat_resolution_unit(). */
typedef struct rounding {
    uint8_t place;       /* Positions are rounded to the unit, halved this many times. */
    uint8_t speed;       /* Speeds are rounded to a unit in eight frames, halved this many times. */
    uint8_t hold_frames; /* Frames between changes of buttons. */
} rounding;

static const rounding roundings[] = {
    {0, 0, 8}, {1, 1, 4}, {2, 2, 2}, {3, 3, 1},                       /* In the air. */
    {0, 0, 4}, {2, 0, 2}, {3, 1, 1}, {5, 1, 1}, {6, 2, 1}, {7, 4, 1}, /* With footing. */
};

/* The rounding for each resolution, in the air and with footing. Where a jump begins matters most,
 * and there are few such places, so they are refined sooner than the air. */
static const uint8_t rounding_numbers[2][PLAT_EXACT_RESOLUTION] = {{0, 0, 1, 1, 2, 3},
                                                                   {4, 5, 6, 7, 8, 9}};

/* How near, in units, a platform must be for its place to be part of a key. */
enum { NEAR_TRACK_UNITS = 6, NEAR_PLATFORM_UNITS = 2 };

/* The buttons that do nothing but start a move. */
#define ACTION_BUTTONS (PLAT_BUTTON_DASH | PLAT_BUTTON_GAME)

/* The unit is about eight frames of walking. This returns it as a power of two of 1/256 pixel. */
uint8_t plat_resolution_unit(const plat_sim *sim)
{
    const plat_feel *feel = &sim->feel;
    int32_t unit = PLAT_MAX((int32_t)feel->walk_speed * 8, (int32_t)feel->jump_speed * 2);
    unit = PLAT_MAX(unit, (int32_t)sim->map.tile_height * 64);
    uint8_t shift = 8;
    while (unit >> (shift + 1))
        shift++;
    return shift;
}

static bool hero_is_near(const plat_search *search, const plat_rect *area, uint8_t units)
{
    const plat_rect *box = &search->sim.hero->box;
    int32_t reach = (int32_t)units << (search->unit_shift - 8);
    return box->x - reach < area->x + area->width && area->x < box->x + box->width + reach &&
           box->y - reach < area->y + area->height && area->y < box->y + box->height + reach;
}

bool plat_is_near_track(const plat_search *search)
{
    for (plat_id i = 0; i < search->sim.platform_count; i++)
        if (hero_is_near(search, &search->sim.tracks[i], NEAR_TRACK_UNITS))
            return true;
    return false;
}

static uint32_t mix_place(uint32_t key, const plat_body *body, uint8_t shift)
{
    key = plat_route_mix(key, (((uint32_t)body->box.x << 8) + (uint32_t)body->sub_x) >> shift);
    return plat_route_mix(key, (((uint32_t)body->box.y << 8) + (uint32_t)body->sub_y) >> shift);
}

/* Rounds toward zero, so that slow speeds in both directions have the same key. */
static uint32_t rounded_speed(plat_speed speed, uint8_t shift)
{
    return (uint16_t)(speed < 0 ? -(-(int32_t)speed >> shift) : (int32_t)speed >> shift);
}

/* Mixes in the crates, and the platforms that are near. For a hero who can stand and wait, a
 * platform counts as near whenever its track is. */
static uint32_t mix_solids(const plat_search *search, uint32_t key, uint8_t shift)
{
    const plat_sim *sim = &search->sim;
    bool waiting = plat_control_has_footing(&sim->control, sim->hero) || plat_sim_has_foothold(sim);
    const plat_rect *track = sim->tracks;
    for (const plat_object *it = sim->objects; it != sim->objects + sim->object_count; it++) {
        const plat_body *body = &it->body;
        if (it->kind == PLAT_OBJECT_CRATE) {
            key = mix_place(key, body, shift);
        } else if (it->kind == PLAT_OBJECT_PLATFORM) {
            if (waiting ? hero_is_near(search, track, NEAR_TRACK_UNITS)
                        : hero_is_near(search, &body->box, NEAR_PLATFORM_UNITS))
                key = mix_place(key + (body->vx < 0) + 2U * (body->vy < 0), body, shift);
            track++;
        }
    }
    return key;
}

static uint8_t rounding_at(const plat_sim *sim, uint8_t resolution)
{
    return rounding_numbers[plat_control_has_footing(&sim->control, sim->hero)][resolution];
}

/* What the moves can use where the hero is now. */
static void look_around_hero(const plat_sim *sim, plat_outlook *here)
{
    *here = sim->outlook;
    if (!here->terrain)
        return;
    plat_rect around;
    around = sim->hero->box;
    around.y--;
    around.height += 2;
    plat_control_outlook(&sim->control, plat_body_traits_in(sim->hero, &sim->map, &around), here);
}

/* False only if pressing jump would certainly start nothing. */
static bool jump_may_matter(const plat_sim *sim, const plat_outlook *here)
{
    return here->move_jumps || (here->moves & PLAT_BUTTON_JUMP) ||
           plat_control_can_jump(&sim->control, sim->hero);
}

/* A button that is already held cannot be pressed, so that is part of what the hero can do. */
static uint32_t abilities_of_hero(const plat_sim *sim, uint8_t frames)
{
    plat_buttons held = sim->control.held & (ACTION_BUTTONS | PLAT_BUTTON_JUMP);
    if (held & PLAT_BUTTON_JUMP) {
        plat_outlook here;
        look_around_hero(sim, &here);
        if (!jump_may_matter(sim, &here))
            held ^= PLAT_BUTTON_JUMP;
    }
    return plat_route_mix(plat_control_summary(&sim->control, frames) * 3 +
                              sim->hero->gravity_direction,
                          held | (sim->hero->contacts & PLAT_CONTACT_GROUND));
}

uint32_t plat_resolution_key(const plat_search *search, uint8_t resolution)
{
    const plat_sim *sim = &search->sim;
    const plat_body *hero = sim->hero;
    uint8_t number = rounding_at(sim, resolution);
    const rounding *round = &roundings[number];
    uint8_t speed_shift = (uint8_t)(search->unit_shift - 3 - round->speed);

    uint32_t key = plat_route_mix(number, abilities_of_hero(sim, round->hold_frames));
    key = plat_route_mix(key, rounded_speed(hero->vx, speed_shift) << 16 |
                                  rounded_speed(hero->vy, speed_shift));
    key = mix_place(key, hero, (uint8_t)(search->unit_shift - round->place));
    if (sim->object_count)
        key = mix_solids(search, key, (uint8_t)(speed_shift + 3));
    return plat_route_mix(key, 0);
}

bool plat_resolution_is_finer(const plat_sim *sim, uint8_t resolution)
{
    return resolution == PLAT_EXACT_RESOLUTION ||
           rounding_at(sim, resolution) != rounding_at(sim, (uint8_t)(resolution - 1));
}

uint8_t plat_resolution_hold_frames(const plat_sim *sim, uint8_t resolution)
{
    return resolution == PLAT_EXACT_RESOLUTION
               ? 1
               : roundings[rounding_at(sim, resolution)].hold_frames;
}

plat_buttons plat_resolution_choices(const plat_sim *sim, uint8_t resolution)
{
    if (resolution == PLAT_EXACT_RESOLUTION)
        return sim->outlook.buttons;
    plat_outlook here;
    look_around_hero(sim, &here);
    plat_buttons choices = here.moves | (here.buttons & (PLAT_HORIZONTAL | PLAT_BUTTON_RUN));
    if (choices & PLAT_VERTICAL)
        choices |= PLAT_VERTICAL;
    if (jump_may_matter(sim, &here) || plat_control_is_jumping(&sim->control))
        choices |= PLAT_BUTTON_JUMP;
    if (sim->hero->contacts & PLAT_CONTACT_GROUND)
        choices |= PLAT_FEET(sim->hero);
    return choices;
}

bool plat_resolution_tries(const plat_attempt *attempt, plat_buttons buttons)
{
    uint8_t horizontal = buttons & PLAT_BUTTONS_HORIZONTAL,
            vertical = buttons & PLAT_BUTTONS_VERTICAL;
    if (horizontal == PLAT_BUTTONS_HORIZONTAL || vertical == PLAT_BUTTONS_VERTICAL)
        return false;
    if (attempt->resolution == PLAT_EXACT_RESOLUTION)
        return true;
    /* Run is tried only with a direction. At the two coarsest resolutions, the hero never walks. */
    if (buttons & PLAT_BUTTON_RUN
            ? !horizontal
            : horizontal && attempt->resolution < 2 && (attempt->choices & PLAT_BUTTON_RUN))
        return false;
    if ((buttons & PLAT_BUTTON_DASH) && ((buttons & PLAT_BUTTON_JUMP) || !(horizontal | vertical)))
        return false;
    if (buttons & PLAT_BUTTON_JUMP)
        return !vertical || (vertical == attempt->feet && !horizontal);
    /* Up and down are both among the choices only where a move reads them. */
    return !vertical || (attempt->choices & PLAT_VERTICAL) == PLAT_VERTICAL;
}
