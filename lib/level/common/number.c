#include "common/number.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char *scan_sign(const char *text, double *sign)
{
    *sign = *text == '-' ? -1 : 1;
    return text + (*text == '-' || *text == '+');
}

static const char *scan_digits(const char *text, double *value)
{
    for (; *text >= '0' && *text <= '9'; text++)
        *value = *value * 10 + (*text - '0');
    return text;
}

const char *plat_scan_number(const char *text, double *number)
{
    double sign, digits = 0, exponent = 0, exponent_sign = 1;
    const char *start = scan_sign(text, &sign), *point = scan_digits(start, &digits);
    text = *point == '.' ? scan_digits(point + 1, &digits) : point;
    if (text - start == (*point == '.'))
        return NULL;
    double places = *point == '.' ? (double)(text - point - 1) : 0;
    if (*text == 'e' || *text == 'E')
        text = scan_digits(scan_sign(text + 1, &exponent_sign), &exponent);
    places -= exponent_sign * exponent;
    *number = sign * (places > 0 ? digits / pow(10, places) : digits * pow(10, -places));
    return fabs(*number) < INFINITY ? text : NULL;
}

plat_number_text plat_print_number(double number, int digits)
{
    plat_number_text printed;
    snprintf(printed.text, sizeof printed.text, "%.*g", digits, number);
    char *point = printed.text + strspn(printed.text, "-0123456789");
    const char *fraction = point + strcspn(point, "0123456789");
    if (*point != 'e' && *fraction) {
        *point = '.';
        memmove(point + 1, fraction, strlen(fraction) + 1);
    }
    return printed;
}

plat_coord plat_round_coord(double value)
{
    return (plat_coord)fmax(-PLAT_COORD_MAX, fmin(PLAT_COORD_MAX, floor(value + 0.5)));
}

static void include_span(plat_coord *start, plat_coord *length, plat_coord from, plat_coord count)
{
    plat_coord end =
        (plat_coord)(*start + *length > from + count ? *start + *length : from + count);
    if (from < *start)
        *start = from;
    *length = (plat_coord)(end - *start);
}

void plat_rect_include(plat_rect *box, const plat_rect *other)
{
    if (!box->width)
        *box = *other;
    include_span(&box->x, &box->width, other->x, other->width);
    include_span(&box->y, &box->height, other->y, other->height);
}
