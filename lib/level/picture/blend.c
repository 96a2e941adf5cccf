/* Blend modes, by the formulas of the W3C's "Compositing and Blending". */
#include "picture/picture.h"

#include <math.h>

/* Colours here run from 0 to 1. */
static double screen(double under, double over)
{
    return under + over - under * over;
}

static double hard_light(double base, double light)
{
    return light <= 0.5 ? base * 2 * light : screen(base, 2 * light - 1);
}

static double soft_light(double under, double over)
{
    if (over <= 0.5)
        return under - (1 - 2 * over) * under * (1 - under);
    double lit = under <= 0.25 ? ((16 * under - 12) * under + 4) * under : sqrt(under);
    return under + (2 * over - 1) * (lit - under);
}

static double dodge(double under, double over)
{
    return under <= 0 ? 0 : under >= 1 - over ? 1 : under / (1 - over);
}

static double combine(uint8_t mode, double under, double over)
{
    switch (mode) {
    case PLAT_BLEND_ADD:
        return fmin(1, under + over);
    case PLAT_BLEND_MULTIPLY:
        return under * over;
    case PLAT_BLEND_SCREEN:
        return screen(under, over);
    case PLAT_BLEND_OVERLAY:
        return hard_light(over, under);
    case PLAT_BLEND_DARKEN:
        return fmin(under, over);
    case PLAT_BLEND_LIGHTEN:
        return fmax(under, over);
    case PLAT_BLEND_COLOUR_DODGE:
        return dodge(under, over);
    case PLAT_BLEND_COLOUR_BURN:
        return 1 - dodge(1 - under, 1 - over);
    case PLAT_BLEND_HARD_LIGHT:
        return hard_light(under, over);
    case PLAT_BLEND_SOFT_LIGHT:
        return soft_light(under, over);
    case PLAT_BLEND_DIFFERENCE:
        return fabs(under - over);
    case PLAT_BLEND_EXCLUSION:
        return under + over - 2 * under * over;
    default:
        return over;
    }
}

/* Where nothing is behind, the colour stays as it is. */
static uint8_t channel(uint8_t mode, uint8_t under, uint8_t under_alpha, uint8_t over)
{
    double combined = combine(mode, under / 255.0, over / 255.0);
    return (uint8_t)lround(combined * under_alpha + over * (255 - under_alpha) / 255.0);
}

plat_pixel plat_blend_mode(uint8_t mode, plat_pixel under, plat_pixel over)
{
    return (plat_pixel){channel(mode, under.red, under.alpha, over.red),
                        channel(mode, under.green, under.alpha, over.green),
                        channel(mode, under.blue, under.alpha, over.blue), over.alpha};
}
