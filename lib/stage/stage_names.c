/* Finding a project's parts by name, and reading its properties. */
#include <platcore/stage.h>

static char plain_letter(char c)
{
    if (c == '-' || c == '_')
        return ' ';
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static bool names_match(const char *a, const char *b)
{
    for (; plain_letter(*a) == plain_letter(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

uint16_t plat_project_stage(const plat_project *project, const char *name)
{
    for (uint16_t i = 0; i < project->stage_count; i++)
        if (names_match(project->stages[i].name, name))
            return i;
    return PLAT_NOT_FOUND;
}

uint16_t plat_project_class(const plat_project *project, const char *name)
{
    for (uint16_t i = 0; project->classes && i < project->class_count; i++)
        if (names_match(project->classes[i], name))
            return i;
    return PLAT_NOT_FOUND;
}

plat_tile plat_project_tile(const plat_project *project, uint16_t type)
{
    for (size_t i = 0; project->tiles && i < project->tile_count; i++)
        if (project->tiles[i].type == type && project->tiles[i].id <= PLAT_GID_MASK)
            return (plat_tile)i;
    return 0;
}

uint16_t plat_stage_find_layer(const plat_stage_def *def, const char *name)
{
    for (uint16_t i = 0; i < def->layer_count; i++)
        if (names_match(def->layers[i].name, name))
            return i;
    return PLAT_NOT_FOUND;
}

const plat_link *plat_entity_link(const plat_entity *entity, const char *name)
{
    for (uint16_t i = 0; i < entity->link_count; i++)
        if (!name || names_match(entity->links[i].name, name))
            return &entity->links[i];
    return NULL;
}

const char *plat_property_text(plat_property_list properties, const char *name)
{
    const char *value = NULL;
    for (; properties && *properties; properties += 2)
        if (names_match(*properties, name))
            value = properties[1];
    return value;
}

static bool is_decimal_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* A decimal, whose whole part saturates. */
typedef struct split_decimal {
    bool negative;
    int32_t whole;
    uint16_t fraction; /* In 1/512, rounded down. */
} split_decimal;

static bool split_at_point(const char *text, split_decimal *number)
{
    if (!text)
        return false;
    number->negative = *text == '-';
    text += number->negative;
    const char *first = text;
    for (number->whole = 0; is_decimal_digit(*text); text++) {
        int digit = *text - '0';
        number->whole =
            number->whole > (INT32_MAX - digit) / 10 ? INT32_MAX : number->whole * 10 + digit;
    }
    const char *point = text;
    if (*text == '.')
        for (text++; is_decimal_digit(*text);)
            text++;
    if (*text || text - first == (*point == '.'))
        return false;
    /* Long multiplication, from the last digit to the first. */
    number->fraction = 0;
    while (--text > point)
        number->fraction = (uint16_t)((number->fraction + (*text - '0') * 512) / 10);
    return true;
}

int32_t plat_property_int(plat_property_list properties, const char *name, int32_t fallback)
{
    const char *text = plat_property_text(properties, name);
    split_decimal number;
    if (split_at_point(text, &number))
        return number.negative ? -number.whole : number.whole;
    if (text && names_match(text, "true"))
        return 1;
    return text && names_match(text, "false") ? 0 : fallback;
}

plat_speed plat_property_speed(plat_property_list properties, const char *name, plat_speed fallback)
{
    split_decimal number;
    if (!split_at_point(plat_property_text(properties, name), &number))
        return fallback;
    int speed = PLAT_SPEED_MAX;
    if (number.whole < PLAT_SPEED_MAX / 256)
        speed = (int)number.whole * 256 + (int)((number.fraction + 1U) / 2);
    return (plat_speed)(number.negative ? -speed : speed);
}
