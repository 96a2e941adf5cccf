/* The route finder plays the game. From a saved state, called a node, it holds some buttons for a
 * few frames: an attempt. If that leads somewhere new, the result becomes another node. Nodes are
 * exact, so any chain of them replays.
 *
 * There are far too many states to keep them all. So a state is rounded to a key, and only the
 * first state with each key is kept. How much is rounded away is the resolution. A node is tried at
 * the coarsest resolution at which it is new, and later at each finer one. A hard jump thus costs a
 * fine search once, and the level beyond it is again crossed coarsely. The last resolution rounds
 * nothing and tries every button on every frame, so running out of nodes there proves that there is
 * no route.
 *
 * This file is the loop, which does one frame of play at a time. It calls:
 *
 *   route_nodes.c       the nodes, and the queues in which they wait
 *   route_resolution.c  keys, and the buttons that are worth trying
 *   route_solids.c      which of a world's objects matter to the hero
 *   route_distances.c   distances to the goals, which say what to try first
 *
 * It knows the game only as a plat_route_game. route_hero.c is the game of a hero alone, and
 * route_game.c saves the states of a game that cannot pack its own.
 */
#include "route/search.h"
#include "tilemap/edits.h"

enum {
    ATTEMPT_FRAMES_MAX = 300,
    WAIT_FRAMES_MAX = 1200,
    WAITING_RESOLUTION = 1, /* At finer ones, a wait ends at the first state that is not new. */
    KNOWN_KEYS_MAX = 4,     /* At this one, it passes a few. At the coarsest, a whole round. */
    CLEARED_BYTES_PER_STEP = 256,
    EXPLORING_RESOLUTION = 1 /* Once the answer is known, nothing finer is tried. */
};

static void collect_goals(plat_search *search)
{
    for (uint8_t i = 0; i < search->def.goal_count; i++) {
        uint16_t bit = (uint16_t)(1U << i);
        if (plat_rect_overlaps(&search->hero->box, &search->def.goals[i]))
            search->goals_left &= (uint16_t)~bit;
        if (search->def.in_order && (search->goals_left & bit))
            return;
    }
}

uint8_t plat_search_play(plat_search *search, plat_buttons buttons)
{
    uint8_t outcome = search->game.step(search->game.state, buttons);
    search->frame++;
    if (search->goals_left)
        collect_goals(search);
    if (outcome != PLAT_GAME_WON || !search->goals_left)
        return outcome;
    /* A game that is won too soon is over, but a hero alone just walks past the exit. */
    return search->swap ? PLAT_GAME_LOST : PLAT_GAME_GOES_ON;
}

static void begin_search(plat_search *search)
{
    /* A game may put any tile in its map. */
    if (search->control)
        plat_control_outlook(search->control, search->swap ? UINT16_MAX : search->distances.traits,
                             &search->outlook);
    if (!search->game.buttons)
        search->game.buttons = search->outlook.buttons;
    search->begun = true;
    plat_distances_mark_reached(search);
    search->attempt.resolution = search->coarsest;
    plat_nodes_keep(search, 0);
}

/* Does a step's worth of the work that comes before any play. */
static void prepare_search(plat_search *search)
{
    size_t left = (size_t)((uint8_t *)search->nodes.first - search->uncleared);
    if (left) {
        left = PLAT_MIN(left, CLEARED_BYTES_PER_STEP);
        plat_zero(search->uncleared, left);
        search->uncleared += left;
    } else if (!plat_distances_build(search)) {
        begin_search(search);
    }
}

/* Starts holding the attempt's buttons. The game is in its node's state. */
static void begin_attempt(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    bool unchanged = attempt->buttons == (attempt->from->buttons & attempt->choices);
    /* A take-off, or a flight that goes on as it was, is followed until it finds something.
     * Otherwise a jump that only just works could be lost to one that had the same key and fell
     * short. */
    attempt->follows_flight = unchanged || plat_hero_has_footing(search);
    /* A wait beside a platform is followed too, for a while, as it may be slow to line up. So is
     * any wait in a game with rules of its own, once the coarsest resolution has failed. */
    attempt->waits = unchanged && !attempt->buttons && attempt->resolution <= WAITING_RESOLUTION &&
                     ((search->swap && attempt->resolution) ||
                      (PLAT_WITH_WORLD && plat_hero_is_near_track(search)));
    attempt->known_keys = 0;
    attempt->checked_key = attempt->from_key;
    attempt->until_check = plat_resolution_hold_frames(search, attempt->resolution);
    attempt->frames = 0;
    attempt->checked_x = search->hero->box.x;
    attempt->stage = PLAT_ATTEMPT_RUNNING;
}

/* Begins the first attempt from a node that has been taken, and has the node wait for its next
 * turn. The game is in its state. */
static void try_node(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    plat_route_node *node = attempt->from;
    uint8_t resolution = attempt->resolution;
    attempt->choices = plat_resolution_choices(search, resolution);
    attempt->buttons = 0;
    if (resolution != PLAT_EXACT_RESOLUTION)
        attempt->from_key = plat_resolution_key(search, resolution);

    /* At first it only keeps to the buttons that led to it. For as long as that gains ground, no
     * others are tried, which is quick and makes for a calm route. */
    attempt->only_continues =
        !resolution && !search->def.effort && !(node->flags & PLAT_NODE_CONTINUED);
    node->flags |= PLAT_NODE_CONTINUED;
    if (attempt->only_continues) {
        attempt->buttons = node->buttons & attempt->choices;
        if (node->flags & PLAT_NODE_STANDING)
            attempt->buttons &= (plat_buttons)~PLAT_BUTTON_JUMP;
        plat_nodes_enqueue(search, node, 0);
    } else if (resolution != PLAT_EXACT_RESOLUTION && !search->def.effort) {
        do
            resolution++;
        while (!plat_resolution_is_finer(search, resolution));
        plat_nodes_enqueue(search, node, resolution);
    }
    begin_attempt(search);
}

/* Counts through the subsets of the choices. Returns false after the last. */
static bool next_buttons(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    if (attempt->only_continues)
        return false;
    do {
        attempt->buttons = (plat_buttons)((attempt->buttons - attempt->choices) & attempt->choices);
    } while (attempt->buttons && !plat_resolution_tries(search));
    return attempt->buttons != 0;
}

/* Returns false when there is nothing left to try. */
static bool next_attempt(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    if (next_buttons(search)) {
        plat_node_load(search, attempt->from);
        begin_attempt(search);
        return true;
    }
    bool answered = search->walled_off || search->ending.frame;
    if (!plat_nodes_take(search, answered ? EXPLORING_RESOLUTION : PLAT_EXACT_RESOLUTION))
        return false;
    if (attempt->from->flags & PLAT_NODE_PACKED) {
        plat_node_load(search, attempt->from);
        try_node(search);
    } else {
        plat_node_load(search, attempt->from->parent);
        attempt->choices = attempt->buttons = 0;
        attempt->stage = PLAT_ATTEMPT_CATCHING_UP;
    }
    return true;
}

/* Plays one frame of the way from its parent to a node that has not been packed. */
static void catch_up(plat_search *search)
{
    plat_route_node *node = search->attempt.from;
    plat_search_play(search, node->buttons);
    if (search->frame != node->frame)
        return;
    search->attempt.stage = PLAT_ATTEMPT_OVER;
    if (plat_nodes_pack(search, node))
        try_node(search);
}

/* Whether holding the same buttons for longer could still lead to another state. */
static bool is_changing(const plat_search *search)
{
    const plat_body *hero = search->hero;
    return hero->vx || (hero->vy && !(hero->contacts & PLAT_CONTACT_GROUND)) ||
           (search->control && plat_control_is_waiting(search->control));
}

/* Keeps the state if it is new. Returns whether the same buttons should be held for longer. */
static bool check_state(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    if (attempt->resolution == PLAT_EXACT_RESOLUTION) {
        plat_nodes_keep(search, 0);
        return false;
    }
    const plat_body *hero = search->hero;
    bool standing = plat_hero_is_standing(search), has_moved = hero->box.x != attempt->checked_x;
    attempt->checked_x = hero->box.x;
    attempt->until_check = plat_resolution_hold_frames(search, attempt->resolution);
    /* Each place for a crate multiplies the states, so at first one is pushed as far as it goes. */
    if (PLAT_WITH_WORLD && !attempt->resolution && standing && has_moved &&
        (hero->contacts & attempt->buttons & PLAT_HORIZONTAL) && attempt->frames < WAIT_FRAMES_MAX)
        return true;

    uint32_t key = plat_resolution_key(search, attempt->resolution);
    bool moved_on = key != attempt->from_key;
    if (moved_on && plat_nodes_keep(search, key))
        return false;
    if (attempt->waits && standing) {
        if (key != attempt->checked_key &&
            (!moved_on || (attempt->resolution && ++attempt->known_keys == KNOWN_KEYS_MAX)))
            return false;
        attempt->checked_key = key;
        return attempt->frames < WAIT_FRAMES_MAX;
    }
    if (attempt->frames >= ATTEMPT_FRAMES_MAX)
        return false;
    if (moved_on)
        return attempt->follows_flight && !standing;
    return has_moved || is_changing(search) ||
           (PLAT_WITH_WORLD && !attempt->buttons && plat_hero_is_near_track(search));
}

/* Plays one frame. Returns whether the attempt goes on. */
static bool play_frame(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    const plat_body *hero = search->hero;
    uint8_t contacts = hero->contacts, outcome = plat_search_play(search, attempt->buttons);
    attempt->frames++;
    search->nodes.queues[attempt->resolution].spent += attempt->resolution;
    if (outcome == PLAT_GAME_LOST)
        return false;
    plat_distances_mark_reached(search);
    if (outcome == PLAT_GAME_WON) {
        if (!search->ending.frame) {
            search->ending.parent = attempt->from;
            search->ending.buttons = attempt->buttons;
            search->ending.frame = search->frame;
        }
        return false;
    }
    if (search->frame == search->def.max_frames) {
        /* Only a breadth-first search knows that it could not have been here sooner. */
        search->unproven |= search->coarsest != PLAT_EXACT_RESOLUTION;
        return false;
    }
    /* Landing and leaving a ledge are good moments to change buttons. */
    bool turning_point = ((contacts ^ hero->contacts) & PLAT_CONTACT_GROUND) &&
                         (PLAT_FEET(hero) == PLAT_UP ? hero->vy <= 0 : hero->vy >= 0);
    return (--attempt->until_check && !turning_point) || check_state(search);
}

static uint8_t search_result(const plat_search *search, bool complete)
{
    if (search->ending.frame)
        return PLAT_ROUTE_FOUND;
    return (complete && !search->unproven) || search->walled_off ? PLAT_ROUTE_IMPOSSIBLE
                                                                 : PLAT_ROUTE_NOT_FOUND;
}

static uint8_t search_one_step(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    if (!search->begun) {
        prepare_search(search);
        return PLAT_ROUTE_SEARCHING;
    }
    if (search->nodes.count == search->nodes.limit ||
        plat_nodes_room(search) < search->nodes.node_size)
        return search_result(search, false);
    if (attempt->stage == PLAT_ATTEMPT_OVER && !next_attempt(search))
        return search_result(search, true);
    if (attempt->stage == PLAT_ATTEMPT_CATCHING_UP)
        catch_up(search);
    else if (!play_frame(search))
        attempt->stage = PLAT_ATTEMPT_OVER;
    return search->ending.frame && !search->def.explore ? PLAT_ROUTE_FOUND : PLAT_ROUTE_SEARCHING;
}

uint8_t plat_route_search(plat_route *route, uint32_t steps)
{
    PLAT_ASSERT(route && route->search);
    plat_search *search = route->search;
    if (route->result != PLAT_ROUTE_SEARCHING)
        return route->result;
    if (search->swap)
        search->swap(search);
    else if (PLAT_STAMP_OF(search->def.map) != search->stamp)
        route->result = PLAT_ROUTE_STALE;
    for (; steps && route->result == PLAT_ROUTE_SEARCHING; steps--)
        route->result = search_one_step(search);
    if (search->swap)
        search->swap(search);
    route->states = search->nodes.count;
    route->capacity = plat_nodes_capacity(search);
    route->nearest = search->nearest;
    route->frames = route->result == PLAT_ROUTE_STALE ? 0 : search->ending.frame;
    return route->result;
}

static void write_way_to(const plat_route_node *node, plat_buttons *buttons)
{
    for (size_t frame = (size_t)node->frame; frame; node = node->parent)
        while (frame > node->parent->frame)
            buttons[--frame] = node->buttons;
}

plat_status plat_route_buttons(const plat_route *route, plat_buttons *buttons, size_t capacity)
{
    if (!route || !buttons || !route->frames)
        return PLAT_ERR_MISSING;
    if (capacity < route->frames)
        return PLAT_ERR_FULL;
    write_way_to(&route->search->ending, buttons);
    return PLAT_OK;
}

void plat_route_state_at(const plat_route *route, uint32_t index, plat_route_state *state,
                         plat_buttons *buttons, size_t capacity)
{
    PLAT_ASSERT(route && index < route->states && state && (buttons || !capacity));
    const plat_nodes *nodes = &route->search->nodes;
    const plat_route_node *node =
        (const plat_route_node *)((const uint8_t *)nodes->first + (size_t)index * nodes->node_size);
    state->place = node->place;
    state->standing = node->flags & PLAT_NODE_STANDING;
    state->frames = node->frame;
    if (node->frame <= capacity)
        write_way_to(node, buttons);
}
