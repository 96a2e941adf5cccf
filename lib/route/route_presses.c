/* Tidies a route and measures its presses. All of it is done by trial: change the buttons a little,
 * play them, and see whether they still win. */
#include "route/search.h"

enum {
    GRACE_FRAMES = 60, /* How long the last buttons stay down after a mistimed route has ended. */
    LOOK_FRAMES = 90,  /* How soon after a change a tidier route must have caught up. */
    LOOK_SLACK = 128   /* To within this distance. */
};

/* A change to a route, which is tried without writing it. Each range leaves out its end. */
typedef struct route_change {
    plat_buttons button;
    uint32_t up_from, up_to;     /* The button is let go in these frames, */
    uint32_t down_from, down_to; /* and then held in these. */
    uint32_t cut_from, cut_frames;
} route_change;

typedef struct route_trial {
    plat_search *search;
    const plat_buttons *buttons;
    uint32_t frames;
    const plat_route_node *start; /* Trials begin here. No change comes before it. */
    route_change change;
} route_trial;

static void begin_trials(route_trial *trial, plat_route *route, const plat_buttons *buttons,
                         uint32_t frames)
{
    PLAT_ASSERT(route && route->search && route->frames && buttons && frames);
    plat_zero(trial, sizeof *trial);
    trial->search = route->search;
    trial->buttons = buttons;
    trial->frames = frames;
    trial->start = trial->search->nodes.first;
    if (trial->search->swap)
        trial->search->swap(trial->search);
}

static void end_trials(const route_trial *trial)
{
    if (trial->search->swap)
        trial->search->swap(trial->search);
}

static void drop_change(route_trial *trial)
{
    plat_zero(&trial->change, sizeof trial->change);
}

static plat_buttons changed_buttons(const route_trial *trial, uint32_t frame)
{
    const route_change *change = &trial->change;
    if (frame >= change->cut_from)
        frame += change->cut_frames;
    plat_buttons buttons = trial->buttons[PLAT_MIN(frame, trial->frames - 1)];
    if (frame >= change->up_from && frame < change->up_to)
        buttons &= (plat_buttons)~change->button;
    if (frame >= change->down_from && frame < change->down_to)
        buttons |= change->button;
    return buttons;
}

/* Plays the changed route until it is decided, or up to a frame. Returns a PLAT_GAME_ value. */
static uint8_t play_trial(const route_trial *trial, uint32_t until)
{
    plat_search *search = trial->search;
    uint8_t outcome = PLAT_GAME_GOES_ON;
    plat_node_load(search, trial->start);
    while (outcome == PLAT_GAME_GOES_ON && search->frame < until) {
        /* A frame that is later than the route's last may need memory. */
        if (search->frame >= search->ending.frame && search->reserve && !plat_nodes_room(search))
            return PLAT_GAME_LOST;
        outcome = plat_search_play(search, changed_buttons(trial, search->frame));
    }
    return outcome;
}

/* Has trials begin at a frame, if there is room to save it. It drops the change. */
static void start_trials_at(route_trial *trial, uint32_t frame)
{
    drop_change(trial);
    if (trial->start->frame > frame)
        trial->start = trial->search->nodes.first;
    if (plat_nodes_room(trial->search) && play_trial(trial, frame) == PLAT_GAME_GOES_ON) {
        plat_node_save(trial->search, trial->search->spare);
        trial->start = trial->search->spare;
    }
}

/* Writes the change into `buttons`, which are the trial's, as a route of a new length. */
static void keep_change(route_trial *trial, plat_buttons *buttons, uint32_t frames)
{
    plat_buttons last = changed_buttons(trial, trial->frames);
    for (uint32_t frame = trial->start->frame; frame < frames; frame++)
        buttons[frame] = frame < trial->frames ? changed_buttons(trial, frame) : last;
    trial->frames = frames;
    drop_change(trial);
}

static bool has_button_down(const route_trial *trial, uint32_t frame, plat_buttons button)
{
    return frame < trial->frames && (trial->buttons[frame] & button);
}

/* Presses are in the order of their frames, and then of their buttons. */
static bool find_next_press(const route_trial *trial, plat_press *press)
{
    plat_buttons button = press->button ? (plat_buttons)(press->button << 1) : 1;
    for (uint32_t frame = press->frame; frame < trial->frames; frame++, button = 1) {
        plat_buttons pressed = trial->buttons[frame];
        if (frame)
            pressed &= (plat_buttons)~trial->buttons[frame - 1];
        while (button && !(pressed & button))
            button = (plat_buttons)(button << 1);
        if (!button)
            continue;
        press->button = button;
        press->frame = frame;
        for (press->frames = 1; has_button_down(trial, frame + press->frames, button);)
            press->frames++;
        return true;
    }
    return false;
}

/* Sets the change to one that moves the two ends of a press. One that lasts to the end still does.
 */
static void move_press(route_trial *trial, const plat_press *press, int start_by, int end_by)
{
    route_change *change = &trial->change;
    int32_t from = (int32_t)press->frame + start_by;
    int32_t to = (int32_t)(press->frame + press->frames) + end_by;
    drop_change(trial);
    change->button = press->button;
    change->up_from = press->frame;
    change->up_to = press->frame + press->frames;
    change->down_from = (uint32_t)PLAT_MAX(from, 0);
    change->down_to = (uint32_t)PLAT_MAX(to, 0);
    if (change->up_to == trial->frames)
        change->up_to = change->down_to = UINT32_MAX;
}

/* ---- Tidying ---- */

/* The distance left at a frame. It is 0 for a win, and the most there is for a loss. */
static uint32_t distance_after(const route_trial *trial, uint32_t frame)
{
    uint8_t outcome = play_trial(trial, PLAT_MIN(frame, trial->frames));
    if (outcome == PLAT_GAME_GOES_ON)
        return plat_distances_left(trial->search);
    return outcome == PLAT_GAME_WON ? 0 : UINT32_MAX;
}

/* Where the unchanged route is, a while after the frames that are about to be changed. */
typedef struct route_mark {
    uint32_t frame, distance;
} route_mark;

static void begin_tidying(route_trial *trial, uint32_t from, uint32_t to, route_mark *mark)
{
    start_trials_at(trial, from);
    mark->frame = to + LOOK_FRAMES;
    mark->distance = distance_after(trial, mark->frame) + LOOK_SLACK;
}

/* Keeps the change if it wins no later, or sooner if it is a cut. Most that do not have fallen
 * behind by the mark. */
static bool keep_if_no_worse(route_trial *trial, plat_buttons *buttons, const route_mark *mark)
{
    uint32_t cut = trial->change.cut_frames;
    if (distance_after(trial, mark->frame - cut) > mark->distance ||
        play_trial(trial, trial->frames - (cut != 0)) != PLAT_GAME_WON)
        return false;
    keep_change(trial, buttons, trial->search->frame);
    return true;
}

/* Tries to do without a press, then without the frames that it lasts, and then to hold it until
 * that button's next press. Returns whether the route changed. */
static bool tidy_press(route_trial *trial, plat_buttons *buttons, const plat_press *press)
{
    route_change *change = &trial->change;
    uint32_t end = press->frame + press->frames, again = end;
    while (again < trial->frames && again < end + LOOK_FRAMES &&
           !has_button_down(trial, again, press->button))
        again++;
    route_mark mark;
    begin_tidying(trial, press->frame, end, &mark);

    move_press(trial, press, 0, 0);
    change->down_to = 0;
    if (keep_if_no_worse(trial, buttons, &mark))
        return true;
    drop_change(trial);
    change->cut_from = press->frame;
    change->cut_frames = press->frames;
    if (press->frames < LOOK_FRAMES && keep_if_no_worse(trial, buttons, &mark))
        return true;
    if (!has_button_down(trial, again, press->button))
        return false;
    move_press(trial, press, 0, (int)(again - end));
    return keep_if_no_worse(trial, buttons, &mark);
}

/* Tries to do without a wait that comes just before a press. Returns whether it could. */
static bool tidy_wait(route_trial *trial, plat_buttons *buttons, plat_press *press)
{
    uint32_t from = press->frame;
    while (from && !buttons[from - 1])
        from--;
    if (from == press->frame)
        return false;
    route_mark mark;
    begin_tidying(trial, from, press->frame, &mark);
    trial->change.cut_from = from;
    trial->change.cut_frames = press->frame - from;
    if (!keep_if_no_worse(trial, buttons, &mark))
        return false;
    press->frame = from;
    return true;
}

uint32_t plat_route_tidy(plat_route *route, plat_buttons *buttons, uint32_t frames)
{
    route_trial trial;
    plat_press press;
    begin_trials(&trial, route, buttons, frames);
    plat_zero(&press, sizeof press);
    while (find_next_press(&trial, &press))
        if (tidy_wait(&trial, buttons, &press) || tidy_press(&trial, buttons, &press))
            press.button = 0; /* The presses of this frame are looked at again. */
    end_trials(&trial);
    return trial.frames;
}

/* ---- Margins ---- */

static uint32_t frames_before(uint32_t frame, uint32_t count)
{
    return frame > count ? frame - count : 0;
}

static bool wins_moved(route_trial *trial, const plat_press *press, int start_by, int end_by)
{
    move_press(trial, press, start_by, end_by);
    return play_trial(trial, trial->frames + GRACE_FRAMES) == PLAT_GAME_WON;
}

/* How many frames a press may move one way, up to `most`. Nothing comes before the first frame. */
static uint8_t leeway_of(route_trial *trial, const plat_press *press, int way, uint8_t most)
{
    for (uint8_t frames = 1; frames <= most && (way > 0 || frames <= press->frame); frames++)
        if (!wins_moved(trial, press, way * frames, way * frames))
            return (uint8_t)(frames - 1);
    return most;
}

static void measure_press(route_trial *trial, plat_press *press, uint8_t most)
{
    start_trials_at(trial, frames_before(press->frame, most));
    press->early = leeway_of(trial, press, -1, most);
    press->late = leeway_of(trial, press, 1, most);
}

bool plat_route_next_press(plat_route *route, const plat_buttons *buttons, uint32_t frames,
                           plat_press *press)
{
    route_trial trial;
    begin_trials(&trial, route, buttons, frames);
    bool found = find_next_press(&trial, press);
    if (found) {
        measure_press(&trial, press, PLAT_PRESS_MARGIN_MAX);
        drop_change(&trial);
        play_trial(&trial, press->frame);
        plat_hero_middle(trial.search, &press->place);
    }
    end_trials(&trial);
    return found;
}

/* The frames of margin that all presses together lack. It stops counting at `enough`, and begins
 * with the presses from `first`, where a change is most likely to have done harm. */
static uint32_t shortfall_of(route_trial *trial, uint8_t margin, uint32_t first, uint32_t enough)
{
    uint32_t shortfall = 0;
    for (uint8_t earlier = 0; earlier < 2; earlier++) {
        plat_press press;
        plat_zero(&press, sizeof press);
        press.frame = earlier ? 0 : first;
        while (shortfall < enough && find_next_press(trial, &press) &&
               (!earlier || press.frame < first)) {
            measure_press(trial, &press, margin);
            shortfall += (uint32_t)(2 * margin - press.early - press.late);
        }
    }
    return shortfall;
}

/* Moves the ends of a press for good, if the route wins so and falls less short. */
static bool retime(route_trial *trial, plat_buttons *buttons, size_t capacity, plat_press *press,
                   const int by[2], uint8_t margin, uint32_t *shortfall)
{
    int32_t from = (int32_t)press->frame + by[0];
    int32_t to = (int32_t)(press->frame + press->frames) + by[1];
    if (from < 0 || to <= from || (uint32_t)to > trial->frames)
        return false;
    /* It stays clear of that button's other presses, so that the move can be undone. */
    for (uint32_t frame = frames_before((uint32_t)from, 1); frame <= (uint32_t)to; frame++)
        if (frame - press->frame >= press->frames && has_button_down(trial, frame, press->button))
            return false;
    uint32_t first = PLAT_MIN(press->frame, (uint32_t)from), old_frames = trial->frames;
    start_trials_at(trial, first);
    if (!wins_moved(trial, press, by[0], by[1]) || trial->search->frame > capacity)
        return false;
    uint32_t frames = trial->search->frame;
    keep_change(trial, buttons, PLAT_MAX(frames, old_frames));
    trial->frames = frames;
    uint32_t now = shortfall_of(trial, margin, frames_before(first, GRACE_FRAMES), *shortfall);
    trial->start = trial->search->nodes.first;
    if (now < *shortfall) {
        *shortfall = now;
        press->frame = (uint32_t)from;
        return true;
    }
    trial->frames = old_frames;
    bool to_the_end = press->frame + press->frames == old_frames;
    for (uint32_t frame = first; frame < old_frames; frame++) {
        if (frame - press->frame < press->frames)
            buttons[frame] |= press->button;
        else if (frame >= (uint32_t)from && (to_the_end || frame < (uint32_t)to))
            buttons[frame] &= (plat_buttons)~press->button;
    }
    return false;
}

/* Tries a press earlier and later, then longer and shorter, by more and more. */
static void widen_press(route_trial *trial, plat_buttons *buttons, size_t capacity,
                        plat_press *press, uint8_t margin, uint32_t *shortfall)
{
    static const int8_t ways[][2] = {{-1, -1}, {1, 1}, {0, 1}, {0, -1}, {-1, 0}};
    for (int frames = margin; frames <= 8 * margin; frames *= 2) {
        for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
            int by[2];
            by[0] = ways[i][0] * frames;
            by[1] = ways[i][1] * frames;
            if (retime(trial, buttons, capacity, press, by, margin, shortfall))
                return;
        }
    }
}

uint32_t plat_route_widen(plat_route *route, plat_buttons *buttons, uint32_t *frames,
                          size_t capacity, uint8_t margin)
{
    route_trial trial;
    plat_press press;
    PLAT_ASSERT(frames && *frames <= capacity && margin <= PLAT_PRESS_MARGIN_MAX);
    begin_trials(&trial, route, buttons, *frames);
    uint32_t shortfall = shortfall_of(&trial, margin, 0, UINT32_MAX);
    plat_zero(&press, sizeof press);
    while (shortfall && find_next_press(&trial, &press)) {
        measure_press(&trial, &press, margin);
        if (press.early + press.late < 2 * margin)
            widen_press(&trial, buttons, capacity, &press, margin, &shortfall);
    }
    *frames = trial.frames;
    end_trials(&trial);
    return shortfall;
}
