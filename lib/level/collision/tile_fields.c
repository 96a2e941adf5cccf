#include "collision/tile_fields.h"

#include "common/formats.h"
#include "common/names.h"
#include "common/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* The traits that have no tile of their own, by the names that a text level gives them. */
static plat_traits trait_called(const char *name)
{
    for (const plat_flag_name *trait = plat_trait_names; trait->name; trait++)
        if (trait->bits >= PLAT_TRAIT_NO_DROP && plat_same_name(name, trait->name))
            return trait->bits;
    return 0;
}

/* A list such as `game0, nodrop`, in which `0` is short for `game0`. */
static plat_traits traits_in(const char *list)
{
    plat_traits traits = 0;
    for (size_t length; *list; list += length + (list[length] != '\0')) {
        char word[32];
        length = strcspn(list, " ,|");
        snprintf(word, sizeof word, "%s%.*s", length == 1 ? "game" : "",
                 (int)(length < 20 ? length : 20), list);
        traits |= trait_called(word);
    }
    return traits;
}

/* The signed numbers are speeds, in pixels a frame. */
static bool read_number(const char *name, double number, plat_tile_type *type)
{
    plat_speed speed = (plat_speed)fmax(-PLAT_SPEED_MAX, fmin(PLAT_SPEED_MAX, round(number * 256)));
    bool whole = number >= 1 && number <= UINT16_MAX && number == floor(number);
    if (speed < 0 && plat_same_name(name, "bounce"))
        return false;
    for (const plat_type_field *field = plat_type_fields; field->name; field++) {
        if (!field->of_shape && plat_same_name(name, field->name) &&
            (field->is_signed ? speed != 0 : whole)) {
            plat_set_type_field(type, field, field->is_signed ? speed : (int)number);
            return true;
        }
    }
    return false;
}

static bool read_facing(const char *value, plat_tile_type *type)
{
    for (const plat_flag_name *side = plat_stop_names; side->name; side++) {
        if (plat_same_name(value, side->name) && side->bits != PLAT_SOLID) {
            type->facing = (uint8_t)side->bits;
            return true;
        }
    }
    return false;
}

bool plat_read_field(const char *name, const char *value, plat_tile_type *type)
{
    if (plat_same_name(name, "facing"))
        return read_facing(value, type);
    plat_traits traits = 0;
    if (plat_same_name(name, "trait") || plat_same_name(name, "traits"))
        traits = traits_in(value);
    else if (plat_same_name(value, "true"))
        traits = trait_called(name);
    type->traits |= traits;
    double number = 0;
    const char *end = traits ? NULL : plat_scan_number(value, &number);
    return traits || (end && !*end && read_number(name, number, type));
}

void plat_add_fields(plat_tile_type *type, const plat_tile_type *more)
{
    plat_tile_type sum = more->shape ? *more : *type;
    sum.stops = type->stops && more->stops ? type->stops & more->stops : type->stops | more->stops;
    sum.traits = type->traits | more->traits;
    for (const plat_type_field *field = plat_type_fields; field->name; field++) {
        int value = plat_type_field_value(more, field);
        if (!field->of_shape)
            plat_set_type_field(&sum, field, value ? value : plat_type_field_value(type, field));
    }
    sum.facing = type->facing | more->facing;
    *type = sum;
}

static uint8_t swap_sides(uint8_t sides, uint8_t a, uint8_t b)
{
    return !(sides & a) != !(sides & b) ? sides ^ (a | b) : sides;
}

static uint8_t flip_sides(uint8_t sides, plat_gid gid)
{
    if (gid & PLAT_FLIP_DIAGONAL)
        sides = swap_sides(swap_sides(sides, PLAT_DOWN, PLAT_RIGHT), PLAT_UP, PLAT_LEFT);
    if (gid & PLAT_FLIP_X)
        sides = swap_sides(sides, PLAT_LEFT, PLAT_RIGHT);
    return gid & PLAT_FLIP_Y ? swap_sides(sides, PLAT_UP, PLAT_DOWN) : sides;
}

static void flip_speeds(plat_speed *x, plat_speed *y, plat_gid gid)
{
    int across = gid & PLAT_FLIP_DIAGONAL ? *y : *x, down = gid & PLAT_FLIP_DIAGONAL ? *x : *y;
    *x = (plat_speed)(gid & PLAT_FLIP_X ? -across : across);
    *y = (plat_speed)(gid & PLAT_FLIP_Y ? -down : down);
}

void plat_flip_fields(plat_tile_type *type, plat_gid gid)
{
    type->stops = flip_sides(type->stops, gid);
    type->facing = flip_sides(type->facing, gid);
    type->conveyor = (plat_speed)(gid & PLAT_FLIP_X ? -type->conveyor : type->conveyor);
    flip_speeds(&type->wind_x, &type->wind_y, gid);
    flip_speeds(&type->spring_x, &type->spring_y, gid);
}

static uint32_t mix(uint32_t key, int value)
{
    return (key + (uint32_t)value) * 0x9E3779B1U;
}

uint32_t plat_fields_key(uint32_t key, const plat_tile_type *type)
{
    key = mix(mix(key, type->stops), type->traits);
    for (const plat_type_field *field = plat_type_fields; field->name; field++)
        if (!field->of_shape)
            key = mix(key, plat_type_field_value(type, field));
    return key << 1 | 1;
}

const char *plat_type_name(const plat_tile_type *type)
{
    static const char *const slopes[] = {"slope-rise",      "slope-fall",     "slope-rise-low",
                                         "slope-rise-high", "slope-fall-low", "slope-fall-high",
                                         "ceiling-left",    "ceiling-right"};
    static const char *const traits[] = {"ladder", "water", "hazard", "exit", "ice"};
    for (size_t i = 0; type->shape && i < PLAT_COUNT_OF(slopes); i++) {
        const plat_tile_type *slope = &plat_standard_types[PLAT_TILE_RISE + i];
        if (type->shape == slope->shape && type->left == slope->left &&
            type->right == slope->right && type->unit == slope->unit)
            return slopes[i];
    }
    for (size_t i = 0; i < PLAT_COUNT_OF(traits); i++)
        if (type->traits >> i & 1)
            return traits[i];
    if (type->bounce || type->spring_x || type->spring_y)
        return "spring";
    if (type->conveyor)
        return type->conveyor < 0 ? "conveyor-left" : "conveyor-right";
    return type->stops == PLAT_SOLID ? "solid" : type->stops ? "one-way" : "none";
}
