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
 *   route_distances.c   distances to the goal, which say what to try first
 *   route_sim.c         the private copy of the game, and saving and loading its state
 */
#include "route/search.h"
#include "tilemap/edits.h"

enum {
    ATTEMPT_FRAMES_MAX = 300,
    WAIT_FRAMES_MAX = 1200,
    CLEARED_WORDS_PER_STEP = 64,
    EXPLORING_RESOLUTION = 1 /* Once the answer is known, nothing finer is tried. */
};

static void begin_search(plat_search *search)
{
    plat_control_outlook(&search->sim.control, search->distances.traits, &search->sim.outlook);
    search->sim.outlook.buttons |= PLAT_FEET(search->sim.hero);
    search->walled_off = plat_distances_walled_off(search);
    search->begun = true;
    plat_distances_mark_reached(search);
    plat_nodes_keep(search, plat_resolution_key(search, 0));
    search->attempt.choices = search->attempt.buttons = 0;
}

/* Does a step's worth of the work that comes before any play. */
static void prepare_search(plat_search *search)
{
    if (search->uncleared != search->clear_end) {
        for (uint8_t n = CLEARED_WORDS_PER_STEP; n && search->uncleared != search->clear_end; n--)
            *search->uncleared++ = 0;
    } else if (!plat_distances_build(search)) {
        begin_search(search);
    }
}

/* Counts through the subsets of the choices. Returns false after the last. */
static bool next_buttons(plat_attempt *attempt)
{
    do {
        attempt->buttons = (plat_buttons)((attempt->buttons - attempt->choices) & attempt->choices);
    } while (attempt->buttons && !plat_resolution_tries(attempt, attempt->buttons));
    return attempt->buttons != 0;
}

static bool take_next_node(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    bool answered = search->walled_off || search->ending.frame;
    if (!plat_nodes_take(search, answered ? EXPLORING_RESOLUTION : PLAT_EXACT_RESOLUTION))
        return false;
    attempt->feet = PLAT_FEET(search->sim.hero);
    attempt->choices = plat_resolution_choices(&search->sim, attempt->resolution);
    if (attempt->resolution != PLAT_EXACT_RESOLUTION)
        attempt->from_key = plat_resolution_key(search, attempt->resolution);
    return true;
}

static bool begin_attempt(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    plat_sim *sim = &search->sim;
    if (next_buttons(attempt))
        plat_sim_load(sim, plat_node_at(search, attempt->from));
    else if (!take_next_node(search))
        return false;
    bool unchanged =
        attempt->buttons == (plat_node_at(search, attempt->from)->buttons & attempt->choices);
    /* A take-off, or a flight that goes on as it was, is followed until it finds something.
     * Otherwise a jump that only just works could be lost to one that had the same key and fell
     * short. */
    attempt->follows_flight = unchanged || plat_control_has_footing(&sim->control, sim->hero);
    /* A wait beside a platform is followed too, as it may take several rounds to line up. */
    attempt->waits = unchanged && !attempt->buttons && plat_is_near_track(search);
    attempt->until_check = plat_resolution_hold_frames(sim, attempt->resolution);
    attempt->frames = 0;
    attempt->running = true;
    return true;
}

static bool has_left_map(const plat_body *hero, const plat_map *map)
{
    const plat_rect *box = &hero->box;
    return (hero->contacts & PLAT_CONTACT_OUT) &&
           (box->y >= 0 || (PLAT_WITH_FORCES && hero->gravity_direction != PLAT_GRAVITY_DOWN) ||
            box->x >= map->width || box->x + box->width <= 0);
}

static bool is_at_goal(const plat_search *search)
{
    const plat_body *hero = search->sim.hero;
    return search->goal.width ? plat_rect_overlaps(&hero->box, &search->goal)
                              : (hero->traits & PLAT_TRAIT_EXIT) != 0;
}

static bool is_flying(const plat_sim *sim)
{
    return !(sim->hero->contacts & PLAT_CONTACT_GROUND) && !plat_sim_has_foothold(sim) &&
           sim->hero->gravity_direction != PLAT_GRAVITY_NONE;
}

/* Whether holding the same buttons for longer could still lead to another state. */
static bool is_changing(const plat_sim *sim)
{
    return sim->hero->vx || plat_control_is_waiting(&sim->control) ||
           (sim->hero->vy && !(sim->hero->contacts & PLAT_CONTACT_GROUND));
}

/* Keeps the state if it is new. Returns whether the same buttons should be held for longer. */
static bool check_state(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    const plat_sim *sim = &search->sim;
    if (attempt->resolution == PLAT_EXACT_RESOLUTION) {
        plat_nodes_keep(search, 0);
        return false;
    }
    uint32_t key = plat_resolution_key(search, attempt->resolution);
    bool moved_on = key != attempt->from_key;
    if (moved_on && plat_nodes_keep(search, key))
        return false;
    attempt->until_check = plat_resolution_hold_frames(sim, attempt->resolution);
    if (attempt->waits && !is_flying(sim))
        return attempt->frames < WAIT_FRAMES_MAX;
    if (attempt->frames >= ATTEMPT_FRAMES_MAX)
        return false;
    if (moved_on)
        return attempt->follows_flight && is_flying(sim);
    return is_changing(sim) || (!attempt->buttons && plat_is_near_track(search));
}

/* Plays one frame. Returns whether the attempt goes on. */
static bool play_frame(plat_search *search)
{
    plat_attempt *attempt = &search->attempt;
    plat_sim *sim = &search->sim;
    const plat_body *hero = sim->hero;
    uint8_t contacts = hero->contacts;
    plat_sim_step(sim, attempt->buttons);
    attempt->frames++;
    search->nodes.queues[attempt->resolution].spent += attempt->resolution;
    if ((hero->traits & search->avoid) || (hero->contacts & PLAT_CONTACT_CRUSHED))
        return false;
    plat_distances_mark_reached(search);
    if (is_at_goal(search)) {
        if (!search->ending.frame) {
            search->ending.parent = attempt->from;
            search->ending.buttons = attempt->buttons;
            search->ending.frame = sim->frame;
        }
        return false;
    }
    if (has_left_map(hero, &sim->map))
        return false;
    /* Landing and leaving a ledge are good moments to change buttons. */
    bool turning_point = ((contacts ^ hero->contacts) & PLAT_CONTACT_GROUND) && hero->vy >= 0;
    return (--attempt->until_check && !turning_point) || check_state(search);
}

static uint8_t search_result(const plat_search *search, bool complete)
{
    if (search->ending.frame)
        return PLAT_ROUTE_FOUND;
    return complete || search->walled_off ? PLAT_ROUTE_IMPOSSIBLE : PLAT_ROUTE_NOT_FOUND;
}

static uint8_t search_one_step(plat_route *route)
{
    plat_search *search = route->search;
    if (!search->begun) {
        prepare_search(search);
        return PLAT_ROUTE_SEARCHING;
    }
    if (search->nodes.count >= route->capacity)
        return search_result(search, false);
    if (!search->attempt.running && !begin_attempt(search))
        return search_result(search, true);
    uint32_t recorded = search->sim.recorded;
    search->attempt.running = play_frame(search);
    if (recorded != search->sim.recorded)
        route->capacity = plat_nodes_capacity(search);
    return search->ending.frame && !search->explore ? PLAT_ROUTE_FOUND : PLAT_ROUTE_SEARCHING;
}

uint8_t plat_route_search(plat_route *route, uint32_t steps)
{
    PLAT_ASSERT(route && route->search);
    const plat_search *search = route->search;
    if (route->result == PLAT_ROUTE_SEARCHING && PLAT_STAMP_OF(search->map) != search->stamp)
        route->result = PLAT_ROUTE_STALE;
    for (; steps && route->result == PLAT_ROUTE_SEARCHING; steps--)
        route->result = search_one_step(route);
    route->states = search->nodes.count;
    route->frames = route->result == PLAT_ROUTE_STALE ? 0 : search->ending.frame;
    return route->result;
}

plat_status plat_route_buttons(const plat_route *route, plat_buttons *buttons, size_t capacity)
{
    if (!route || !buttons || !route->frames)
        return PLAT_ERR_MISSING;
    if (capacity < route->frames)
        return PLAT_ERR_FULL;
    const plat_route_node *node = &route->search->ending;
    for (uint32_t frame = route->frames; frame;) {
        const plat_route_node *parent = plat_node_at(route->search, node->parent);
        while (frame > parent->frame)
            buttons[--frame] = node->buttons;
        node = parent;
    }
    return PLAT_OK;
}
