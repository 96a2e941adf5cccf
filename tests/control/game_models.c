#include "control/game_models.h"

#include <math.h>

static double toward(double value, double target, double step)
{
    return value < target ? fmin(value + step, target) : fmax(value - step, target);
}

static bool takes_off(model_hero *hero, model_keys keys)
{
    bool jumps = keys.jump && !hero->jump_was_held && !hero->in_air;
    hero->jump_was_held = keys.jump;
    hero->in_air |= jumps;
    return jumps;
}

static void move_by(model_hero *hero, double dx)
{
    hero->x += dx;
    hero->height += hero->rise;
    if (hero->height <= 0 && hero->rise <= 0) {
        hero->height = hero->rise = 0;
        hero->in_air = false;
    }
}

/* Super Mario Bros. 3, small and without the P-meter. */
void model_plumber(model_hero *hero, model_keys keys)
{
    static const double bonus[] = {0, 0.125, 0.25, 0.5};
    double top = keys.run ? 2.5 : 1.5, forward = hero->vx * keys.way;
    if (keys.way && forward < 0)
        hero->vx += keys.way * 32 / 256.0;
    else if (keys.way && forward < top)
        hero->vx = toward(hero->vx, keys.way * top, 14 / 256.0);
    else if (!hero->in_air)
        hero->vx = toward(hero->vx, keys.way * top, 10 / 256.0);
    if (takes_off(hero, keys))
        hero->rise = 3.5 + bonus[(int)fabs(hero->vx)];
    if (hero->in_air)
        hero->rise = fmax(hero->rise - (keys.jump && hero->rise > 2 ? 1 : 5) / 16.0, -4);
    move_by(hero, hero->vx);
}

/* Celeste. */
void model_climber(model_hero *hero, model_keys keys)
{
    double rate = hero->vx * keys.way > 1.5 ? 1 / 9.0 : 1 / 3.6;
    hero->vx = toward(hero->vx, keys.way * 1.5, hero->in_air ? rate * 0.65 : rate);
    if (hero->in_air) {
        double gravity = keys.jump && fabs(hero->rise) < 2 / 3.0 ? 0.125 : 0.25;
        hero->rise = toward(hero->rise, keys.down ? -4 : -8 / 3.0, gravity);
    }
    if (takes_off(hero, keys)) {
        hero->vx += keys.way * 2 / 3.0;
        hero->frames = 12;
    }
    if (!keys.jump)
        hero->frames = 0;
    if (hero->frames) {
        hero->frames--;
        hero->rise = 1.75;
    }
    move_by(hero, hero->vx);
}

/* Mega Man 2. */
void model_blaster(model_hero *hero, model_keys keys)
{
    if (takes_off(hero, keys))
        hero->rise = 4 + 223 / 256.0;
    hero->frames = !keys.way ? 0 : hero->in_air ? 8 : hero->frames + 1;
    hero->vx = keys.way * (hero->in_air ? 1.3125 : hero->frames > 7 ? 1.375 : 0);
    if (!keys.jump && hero->rise > 2 + 31 / 256.0)
        hero->rise = 1;
    move_by(hero, hero->vx);
    if (hero->in_air)
        hero->rise = fmax(hero->rise - 0.25, -12);
}

/* Cave Story. */
void model_explorer(model_hero *hero, model_keys keys)
{
    const double unit = 1 / 512.0;
    if (hero->vx * keys.way < 812 * unit)
        hero->vx += keys.way * (hero->in_air ? 32 : 85) * unit;
    if (!hero->in_air)
        hero->vx = toward(hero->vx, 0, 51 * unit);
    if (takes_off(hero, keys))
        hero->rise = 1280 * unit;
    if (hero->in_air)
        hero->rise =
            fmax(hero->rise - (keys.jump && hero->rise > 0 ? 32 : 80) * unit, -1535 * unit);
    move_by(hero, fabs(hero->vx) > 51 * unit ? hero->vx : 0);
}

/* Sonic the Hedgehog. */
void model_speedster(model_hero *hero, model_keys keys)
{
    if (takes_off(hero, keys))
        hero->rise = 6.5;
    if (!keys.jump)
        hero->rise = fmin(hero->rise, 4);
    if (hero->in_air) {
        if (keys.way)
            hero->vx = toward(hero->vx, keys.way * 6, 24 / 256.0);
        if (hero->rise > 0 && hero->rise < 4)
            hero->vx -= hero->vx / 32;
    } else if (hero->vx * keys.way < 0) {
        hero->vx += keys.way * 0.5;
        if (hero->vx * keys.way >= 0)
            hero->vx = keys.way * 0.5;
    } else {
        hero->vx = toward(hero->vx, keys.way * 6, 12 / 256.0);
    }
    move_by(hero, hero->vx);
    if (hero->in_air)
        hero->rise -= 56 / 256.0;
}
