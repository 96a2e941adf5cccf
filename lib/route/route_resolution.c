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

/* The buttons that do nothing but start a move. */
#define ACTION_BUTTONS (PLAT_BUTTON_DASH | PLAT_BUTTON_GAME)

/* The unit is about eight frames of walking, as a power of two of 1/256 pixel. A hero with no
 * controller is taken to cross a cell in that time. */
void plat_resolution_init(plat_search *search)
{
    const plat_map *map = search->map;
    plat_speed top = (plat_speed)(map->tile_width * 32);
    int32_t unit = (int32_t)top * 8;
    if (search->control) {
        const plat_feel *feel = search->control->feel;
        top = PLAT_MAX(feel->walk_speed, feel->run_speed);
        unit = PLAT_MAX((int32_t)feel->walk_speed * 8, (int32_t)feel->jump_speed * 2);
    }
    unit = PLAT_MAX(unit, (int32_t)map->tile_height * 64);
    search->pace = (uint16_t)(top / map->tile_width);
    search->unit_shift = 8;
    while (unit >> (search->unit_shift + 1))
        search->unit_shift++;
}

bool plat_hero_is_standing(const plat_search *search)
{
    const plat_body *hero = search->hero;
    if ((hero->contacts & PLAT_CONTACT_GROUND) ||
        (PLAT_WITH_FORCES && hero->gravity_direction == PLAT_GRAVITY_NONE))
        return true;
    if (!PLAT_WITH_ASSISTS || !search->control)
        return false;
    const plat_move *move = plat_control_move(search->control);
    return move && (move->flags & PLAT_MOVE_FOOTHOLD);
}

bool plat_hero_has_footing(const plat_search *search)
{
    return search->control ? plat_control_has_footing(search->control, search->hero)
                           : plat_hero_is_standing(search);
}

void plat_hero_middle(const plat_search *search, plat_point *middle)
{
    const plat_rect *box = &search->hero->box;
    middle->x = (plat_coord)(box->x + (box->width >> 1));
    middle->y = (plat_coord)(box->y + (box->height >> 1));
}

/* Rounds toward zero, so that slow speeds in both directions have the same key. */
static uint32_t rounded_speed(plat_speed speed, uint8_t shift)
{
    return (uint16_t)(speed < 0 ? -(-(int32_t)speed >> shift) : (int32_t)speed >> shift);
}

static uint8_t rounding_at(const plat_search *search, uint8_t resolution)
{
    return rounding_numbers[plat_hero_has_footing(search)][resolution];
}

/* What the moves can use where the hero is now. */
static void look_around_hero(const plat_search *search, plat_outlook *here)
{
    *here = search->outlook;
    if (!PLAT_WITH_ASSISTS || !here->terrain)
        return;
    plat_rect around;
    around = search->hero->box;
    around.y--;
    around.height += 2;
    plat_control_outlook(search->control, plat_body_traits_in(search->hero, search->map, &around),
                         here);
}

/* False only if pressing jump would certainly start nothing. */
static bool jump_may_matter(const plat_search *search, const plat_outlook *here)
{
    return here->move_jumps || (here->moves & PLAT_BUTTON_JUMP) ||
           plat_control_can_jump(search->control, search->hero);
}

/* A button that is already held cannot be pressed, so that is part of what the hero can do. */
static uint32_t abilities_of_hero(const plat_search *search, uint8_t frames)
{
    plat_buttons held = search->control->held & (ACTION_BUTTONS | PLAT_BUTTON_JUMP);
    if (held & PLAT_BUTTON_JUMP) {
        plat_outlook here;
        look_around_hero(search, &here);
        if (!jump_may_matter(search, &here))
            held ^= PLAT_BUTTON_JUMP;
    }
    return plat_route_mix(plat_control_summary(search->control, frames), held);
}

uint32_t plat_resolution_key(const plat_search *search, uint8_t resolution)
{
    const plat_body *hero = search->hero;
    uint8_t number = rounding_at(search, resolution);
    const rounding *round = &roundings[number];
    uint8_t speed_shift = (uint8_t)(search->unit_shift - 3 - round->speed);

    uint32_t key = (uint32_t)search->goals_left << 16 | (uint16_t)(number << 8) |
                   (hero->contacts & PLAT_CONTACT_GROUND) | hero->gravity_direction;
    if (search->control)
        key = plat_route_mix(key, abilities_of_hero(search, round->hold_frames));
    if (search->game.summary)
        key = plat_route_mix(plat_route_mix(key, 0), search->game.summary(search->game.state));
    key = plat_route_mix(key, rounded_speed(hero->vx, speed_shift) << 16 |
                                  rounded_speed(hero->vy, speed_shift));
    key = plat_mix_place(key, hero, (uint8_t)(search->unit_shift - round->place));
    if (PLAT_WITH_WORLD)
        key = plat_mix_objects(search, key, (uint8_t)(speed_shift + 3),
                               plat_hero_has_footing(search) || plat_hero_is_standing(search),
                               resolution != 0);
    return plat_route_mix(key, 0);
}

bool plat_resolution_is_finer(const plat_search *search, uint8_t resolution)
{
    return resolution == PLAT_EXACT_RESOLUTION ||
           rounding_at(search, resolution) != rounding_at(search, (uint8_t)(resolution - 1));
}

uint8_t plat_resolution_hold_frames(const plat_search *search, uint8_t resolution)
{
    return resolution == PLAT_EXACT_RESOLUTION
               ? 1
               : roundings[rounding_at(search, resolution)].hold_frames;
}

/* The game's buttons that the controller has no use for. Nothing is known of what they do. */
static plat_buttons other_buttons(const plat_search *search)
{
    return search->game.buttons & (plat_buttons)~search->outlook.buttons;
}

plat_buttons plat_resolution_choices(const plat_search *search, uint8_t resolution)
{
    if (resolution == PLAT_EXACT_RESOLUTION || !search->control)
        return search->game.buttons;
    plat_outlook here;
    look_around_hero(search, &here);
    plat_buttons choices = here.moves | (here.buttons & (PLAT_HORIZONTAL | PLAT_BUTTON_RUN));
    if (choices & PLAT_VERTICAL)
        choices |= PLAT_VERTICAL;
    if (jump_may_matter(search, &here) || plat_control_is_jumping(search->control))
        choices |= PLAT_BUTTON_JUMP;
    if (search->hero->contacts & PLAT_CONTACT_GROUND)
        choices |= PLAT_FEET(search->hero);
    return (choices | other_buttons(search)) & search->game.buttons;
}

bool plat_resolution_tries(const plat_search *search)
{
    const plat_attempt *attempt = &search->attempt;
    plat_buttons buttons = attempt->buttons;
    if (!(~buttons & PLAT_HORIZONTAL) || !(~buttons & PLAT_VERTICAL))
        return false;
    if (attempt->resolution == PLAT_EXACT_RESOLUTION)
        return true;
    buttons &= search->outlook.buttons;
    plat_buttons choices = attempt->choices & search->outlook.buttons;
    uint8_t horizontal = buttons & PLAT_HORIZONTAL, vertical = buttons & PLAT_VERTICAL;
    /* Run is tried only with a direction. At the two coarsest resolutions, the hero never walks. */
    if (buttons & PLAT_BUTTON_RUN
            ? !horizontal
            : horizontal && attempt->resolution < 2 && (choices & PLAT_BUTTON_RUN))
        return false;
    if ((buttons & PLAT_BUTTON_DASH) && attempt->resolution < 2 &&
        ((buttons & PLAT_BUTTON_JUMP) || !(horizontal | vertical)))
        return false;
    if (buttons & PLAT_BUTTON_JUMP)
        return !vertical || (vertical == PLAT_FEET(search->hero) && !horizontal);
    /* Up and down are both among the choices only where a move reads them. */
    return !vertical || (choices & PLAT_VERTICAL) == PLAT_VERTICAL;
}
