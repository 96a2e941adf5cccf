/* A move of the game's own in a controller's table. The move itself is in rope_swing.c. */
#include "rope_swing.h"
#include "sketch.h"

static const char level[] = "################################"
                            "................................"
                            "................................"
                            "................................"
                            "................................"
                            "................................"
                            "................................"
                            "................................"
                            "######....................######"
                            "######....................######"
                            "######....................######"
                            "######....................######";

static const plat_point hooks[] = {{92, 8}, {168, 8}};
static const rope_settings rope = {hooks, 2, .reach = 56, .pump = PLAT_SPEED(0.02)};
static const plat_move_row moves[] = {{&rope_swing, PLAT_BUTTON_GAME, &rope}};

enum { TRAIL = 200 };

static plat_tile cells[ROWS * COLUMNS];
static plat_map map;
static plat_body hero;
static plat_feel feel;
static plat_control control;
static plat_point trail[TRAIL];
static int frame, swings;

static void spawn(void)
{
    plat_body_init(&hero, &(plat_rect){.x = 8, .y = 56, .width = 6, .height = 8});
    plat_control_init_moves(&control, &hero, &feel, moves, 1);
}

static void step(plat_buttons buttons)
{
    plat_control_step(&control, &hero, &map, buttons);
    if (control.events & EVENT_ROPED)
        swings++;
    trail[frame++ % TRAIL] = (plat_point){hero.box.x + hero.box.width / 2, hero.box.y};
    if (hero.box.y + hero.box.height == HEIGHT)
        spawn();
}

static void draw(void)
{
    sketch_map(&map);
    for (int i = 0; i < TRAIL && i < frame; i++)
        sketch_box(&(plat_rect){trail[i].x, trail[i].y, 1, 1}, GREY);
    for (size_t i = 0; i < rope.hook_count; i++)
        sketch_box(&(plat_rect){hooks[i].x - 2, hooks[i].y, 4, 3}, RED);
    if (control.pose == POSE_SWING) {
        const int16_t *tied = plat_control_move_state(&control, &rope_swing);
        int dx = hero.box.x + hero.box.width / 2 - tied[ROPE_X], dy = hero.box.y - tied[ROPE_Y];
        for (int i = 0; i < 64; i++)
            sketch_box(&(plat_rect){tied[ROPE_X] + dx * i / 64, tied[ROPE_Y] + dy * i / 64, 1, 1},
                       GOLD);
    }
    sketch_box(&hero.box, WHITE);
    sketch_status("%d swings, %s", swings, hero.box.x >= 26 * TILE ? "across" : "not across");
}

int main(int argc, char **argv)
{
    sketch_level(&map, cells, level);
    plat_feel_modern(&feel, TILE);
    spawn();
    return sketch_run(argc, argv, "Arrows move, Z jumps, hold V to swing", step, draw);
}
