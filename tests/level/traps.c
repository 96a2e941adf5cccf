/* Traps, against a walk through every state of a small level. */
#include "level/scratch.h"

#include <platcore/level_solve.h>

#include <stdlib.h>
#include <string.h>

SCRATCH_SUITE(traps);

enum { COLUMNS = 9, ROWS = 6, TILE = 8, STATES = 1 << 14, SLOTS = 4 * STATES, CHOICES = 6 };
enum { WON = -1, LOST = -2 };

typedef struct state {
    plat_body hero;
    plat_control control;
    uint64_t digest;
    int next[CHOICES];
    bool can_win;
} state;

static state states[STATES];
static int state_count, slots[SLOTS];

static int number_of(state *s)
{
    s->control.events = s->control.pressed = s->control.held = 0;
    s->digest = (uint64_t)plat_control_hash(&s->control, plat_body_hash(&s->hero, 1)) << 32 |
                plat_control_hash(&s->control, plat_body_hash(&s->hero, 2));
    size_t slot = s->digest % SLOTS;
    while (slots[slot] && states[slots[slot] - 1].digest != s->digest)
        slot = (slot + 1) % SLOTS;
    if (!slots[slot]) {
        cr_assert_lt(state_count, STATES);
        states[state_count] = *s;
        slots[slot] = ++state_count;
    }
    return slots[slot] - 1;
}

static void mark_states_that_can_win(void)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (state *s = states + state_count; s-- != states;)
            for (int i = 0; i < CHOICES && !s->can_win; i++)
                if (s->next[i] == WON || (s->next[i] >= 0 && states[s->next[i]].can_win))
                    changed = s->can_win = true;
    }
}

/* The feel jumps for as long as the button is down, so the last buttons are no part of a state. */
static void walk_every_state(const plat_play *play)
{
    static const plat_buttons sideways[] = {0, PLAT_BUTTON_LEFT, PLAT_BUTTON_RIGHT};
    plat_map map;
    plat_map_init(&map, &play->level->map);
    state_count = 0;
    memset(slots, 0, sizeof slots);
    number_of(&(state){.hero = *play->hero, .control = play->control});
    for (state *from = states; from < states + state_count; from++)
        for (int choice = 0; choice < CHOICES; choice++) {
            state s = *from;
            plat_control_step(&s.control, &s.hero, &map,
                              sideways[choice / 2] | (choice % 2 ? PLAT_BUTTON_JUMP : 0));
            from->next[choice] = s.hero.traits & PLAT_TRAIT_HAZARD ? LOST
                                 : s.hero.traits & PLAT_TRAIT_EXIT ? WON
                                                                   : number_of(&s);
        }
    mark_states_that_can_win();
}

/* Ground of random heights that falls toward the exit on the whole, with a few pits in it. */
static plat_level *random_level(unsigned seed)
{
    char rows[ROWS][COLUMNS + 1];
    for (int column = 0; column <= COLUMNS; column++) {
        seed = seed * 1103515245 + 12345;
        int top = column % 2 && seed >> 16 & 1 ? ROWS - 1 : 2 + (int)(seed >> 20 & 1);
        for (int row = 0; row < ROWS; row++)
            rows[row][column] = (char)(column == COLUMNS ? '\n' : row < top ? '.' : '#');
    }
    rows[1][0] = 'P';
    rows[1][COLUMNS - 1] = 'E';
    return open_level("a.txt", formatted("feel: calc\nedges: solid solid solid solid\n%.*s",
                                         (int)sizeof rows, (const char *)rows));
}

Test(traps, are_just_the_cells_where_brute_force_can_strand_a_standing_hero)
{
    int traps = 0, safe = 0;
    for (unsigned seed = 1; seed <= 12; seed++) {
        plat_level *level = random_level(seed * 2654435761U);
        plat_solution solution;
        cr_assert(plat_level_solve(level, &(plat_solve_options){.traps = true}, &solution, NULL));
        plat_play *play = plat_play_new(level, NULL);
        walk_every_state(play);
        cr_assert_eq(solution.result, states[0].can_win ? PLAT_ROUTE_FOUND : PLAT_ROUTE_IMPOSSIBLE);
        bool strands[ROWS * COLUMNS] = {0};
        for (const state *s = states; s < states + state_count && states[0].can_win; s++) {
            const plat_rect *box = &s->hero.box;
            if (s->hero.contacts & PLAT_CONTACT_GROUND && !s->can_win)
                strands[(box->y + box->height / 2) / TILE * COLUMNS +
                        (box->x + box->width / 2) / TILE] = true;
        }
        for (int cell = 0; cell < ROWS * COLUMNS; cell++) {
            cr_expect_neq(solution.cells[cell], PLAT_CELL_LIKELY_TRAP);
            cr_expect_eq(solution.cells[cell] == PLAT_CELL_PROVEN_TRAP, strands[cell],
                         "seed %u, cell %d", seed, cell);
            traps += strands[cell];
            safe += solution.cells[cell] == PLAT_CELL_REACHED;
        }
        plat_solution_free(&solution);
        plat_play_free(play);
    }
    cr_assert(traps > 5 && safe > 50, "%d traps", traps);
}
