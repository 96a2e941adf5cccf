#include "tour.h"

enum {
    L = PLAT_BUTTON_LEFT,
    R = PLAT_BUTTON_RIGHT,
    U = PLAT_BUTTON_UP,
    D = PLAT_BUTTON_DOWN,
    J = PLAT_BUTTON_JUMP,
    S = PLAT_BUTTON_RUN,
    X = PLAT_BUTTON_DASH,
    GROUND = PLAT_CONTACT_GROUND,
    LONGEST_LEG = 1200
};

/* clang-format off */
#define LAND(keys) {keys, TOUCHING, GROUND}
#define RISE(keys) {keys, FOR, 1}, {(keys) | J, FALLING, 0}
#define JUMP(keys) RISE(keys), LAND(keys)
#define KICK(keys) RISE(keys), {keys, TOUCHING, keys}
#define NEXT_STAGE(keys) {keys, LEFT_OF, 0}

const leg dsi_tour[] = {
    LAND(0), {R, RIGHT_OF, 30}, LAND(0),
    {R, RIGHT_OF, 150}, JUMP(0), {R | S, TOUCHING, R}, JUMP(R | S),
    {R | S, BELOW, 600}, {L, BELOW, 900}, LAND(R),
    {R | S, TOUCHING, R}, JUMP(0), {L | S, TOUCHING, L}, JUMP(0), {R, FOR, 500},
    {0, END, 0}};

const leg playground_tour[] = {
    /* Slopes, half blocks and cobbles. */
    {R, TOUCHING, R}, JUMP(R), {R, RIGHT_OF, 376}, {0, FOR, 10},
    /* Up through a one-way floor, down through it, and a prize block. */
    RISE(0), JUMP(0), {D | J, FOR, 2}, LAND(0), {R, RIGHT_OF, 468}, {0, FOR, 10}, JUMP(0),
    /* The ladder, the shaft, the gate, the ice and the belts. */
    {R, RIGHT_OF, 557}, {0, FOR, 10}, {U, ABOVE, 131}, {R, RIGHT_OF, 584}, {0, BELOW, 190},
    {R, RIGHT_OF, 820}, {R, LEFT_OF, 800},
    /* That was the spikes. Now over them, on to the spring. */
    {R, RIGHT_OF, 826}, {R | J, RIGHT_OF, 866}, {R, RIGHT_OF, 880}, {0, ABOVE, 130}, {R, RIGHT_OF, 900}, LAND(R),
    {R, RIGHT_OF, 1010}, {D, FOR, 30}, {R | U, RIGHT_OF, 1068}, JUMP(R | U), NEXT_STAGE(R),
    /* The cave: push the crate to the wall, climb both, and crawl. */
    {R, RIGHT_OF, 68}, {R, FOR, 10}, JUMP(R), JUMP(R), {R, RIGHT_OF, 138}, LAND(R),
    {R | D, RIGHT_OF, 188}, {R, RIGHT_OF, 243},
    /* The beam, the ram and the blinking blocks. */
    {R, RIGHT_OF, 273}, JUMP(R), {R, RIGHT_OF, 332}, {0, LEFT_OF, 328},
    {R | S, RIGHT_OF, 436},
    /* Wait for the slime, and come down on it. */
    {0, MEETING, 5}, JUMP(0),
    /* The heights: the ferry and the dash. */
    NEXT_STAGE(R), {R, RIGHT_OF, 18}, {0, MEETING, 6}, {R, FOR, 22}, {0, RIGHT_OF, 100},
    RISE(R), RISE(R), LAND(0), {R, RIGHT_OF, 202}, RISE(R | S), {R | X, FOR, 12}, JUMP(R | S),
    /* Up the shaft, from wall to wall, and in at the door. */
    {R, RIGHT_OF, 412}, {R, TOUCHING, R}, RISE(R), KICK(L), KICK(R),
    RISE(R), RISE(R), {R, RIGHT_OF, 466}, LAND(0), {U, FOR, 1},
    /* The loop: over the crumbling floor, ahead of the camera, across the seam, and out again. */
    {R, RIGHT_OF, 305}, RISE(R), RISE(R), LAND(R),
    {R, RIGHT_OF, 400}, JUMP(R), {R, LEFT_OF, 100}, {R, RIGHT_OF, 34}, {U, FOR, 1}, {0, FOR, 30},
    {0, END, 0}};
/* clang-format on */

/* Whether a platform or a slime is just ahead of the hero's feet. */
static bool meets_object(const game_scene *scene, int gap)
{
    const plat_rect *hero = &scene->hero->box;
    plat_rect ahead = {hero->x + hero->width + gap, hero->y + hero->height - 1, 1, 4};
    for (plat_id id = 1; id < scene->world->count; id++)
        if (scene->world->objects[id].kind & (PLAT_OBJECT_PLATFORM | PLAT_OBJECT_BODY) &&
            plat_rect_overlaps(&ahead, &scene->world->objects[id].body.box))
            return true;
    return false;
}

static bool has_ended(const leg *now, int frames, const game_scene *scene)
{
    const plat_body *hero = scene->hero;
    switch (now->until) {
    case RIGHT_OF:
        return hero->box.x > now->value;
    case LEFT_OF:
        return hero->box.x < now->value;
    case ABOVE:
        return hero->box.y < now->value;
    case BELOW:
        return hero->box.y > now->value;
    case TOUCHING:
        return hero->contacts & now->value;
    case FALLING:
        return hero->vy >= 0;
    case MEETING:
        return meets_object(scene, now->value);
    default:
        return frames == now->value;
    }
}

const leg *tour_run(const game *played, const leg *legs, void (*frame)(plat_buttons buttons))
{
    for (; legs->until != END; legs++)
        for (int frames = 1;; frames++) {
            frame(legs->buttons);
            game_scene scene = played->scene();
            if (has_ended(legs, frames, &scene))
                break;
            if (frames == LONGEST_LEG)
                return legs;
        }
    return NULL;
}
