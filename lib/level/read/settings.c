#include "read/settings.h"

#include "common/formats.h"
#include "common/lines.h"
#include "common/names.h"
#include "common/tokens.h"
#include "read/build.h"
#include "read/cell_setting.h"
#include "read/path_setting.h"

#include <platcore/camera.h>
#include <platcore/control.h>

#include <stdio.h>
#include <string.h>

enum { KEY_SIZE = 64 };

/* A preset is scaled to the tile and then changed by other keys, wherever each of them stands. */
enum { FIRST_TILE, THEN_PRESET, THEN_OTHERS, THEN_FEEL };

/* Each of these reads a whole value, and changes the level only if it is good. */
typedef bool value_reader(plat_loader *loader, const char *text);

static bool take_pair(const char **text, int32_t low, int32_t high, plat_coord *x, plat_coord *y)
{
    int32_t first, second;
    if (!plat_take_whole(text, low, high, &first) || !plat_take_whole(text, low, high, &second))
        return false;
    *x = (plat_coord)first;
    *y = (plat_coord)second;
    return true;
}

static bool read_pair(const char *text, int32_t low, int32_t high, plat_coord *x, plat_coord *y)
{
    plat_point pair;
    if (!take_pair(&text, low, high, &pair.x, &pair.y) || !plat_no_more_tokens(text))
        return false;
    *x = pair.x;
    *y = pair.y;
    return true;
}

static bool read_tile(plat_loader *loader, const char *text)
{
    plat_point size;
    if (!read_pair(text, 1, 256, &size.x, &size.y))
        return false;
    loader->level->map.tile_width = (int16_t)size.x;
    loader->level->map.tile_height = (int16_t)size.y;
    return true;
}

static bool read_feel(plat_loader *loader, const char *text)
{
    for (size_t i = 0; plat_feel_preset_name(i); i++) {
        if (plat_take_word(&text, plat_feel_preset_name(i))) {
            loader->level->feel_name = plat_feel_preset_name(i);
            return plat_no_more_tokens(text);
        }
    }
    return false;
}

static bool read_body(plat_loader *loader, const char *text)
{
    plat_rect *hero = &loader->level->hero;
    return read_pair(text, 1, 32000, &hero->width, &hero->height);
}

static bool read_start(plat_loader *loader, const char *text)
{
    plat_rect *hero = &loader->level->hero;
    if (!read_pair(text, -PLAT_COORD_MAX, PLAT_COORD_MAX, &hero->x, &hero->y))
        return false;
    loader->has_start = true;
    return true;
}

static bool read_view(plat_loader *loader, const char *text)
{
    return read_pair(text, 1, PLAT_VIEW_MAX, &loader->level->view.x, &loader->level->view.y);
}

static bool read_edges(plat_loader *loader, const char *text)
{
    uint8_t rules[4];
    for (size_t i = 0; i < PLAT_COUNT_OF(rules); i++) {
        if (!plat_take_choice(&text, plat_edge_names, PLAT_COUNT_OF(plat_edge_names), &rules[i]))
            return false;
    }
    if (!plat_no_more_tokens(text))
        return false;
    loader->level->map.edges = (plat_edges){rules[0], rules[1], rules[2], rules[3]};
    return true;
}

static bool read_platform(plat_loader *loader, const char *text)
{
    plat_level *level = loader->level;
    plat_rect box;
    int32_t vx, vy, frames;
    if (!take_pair(&text, -PLAT_COORD_MAX, PLAT_COORD_MAX, &box.x, &box.y) ||
        !take_pair(&text, 1, 32000, &box.width, &box.height) ||
        !plat_take_fixed(&text, -PLAT_SPEED_MAX, PLAT_SPEED_MAX, &vx) ||
        !plat_take_fixed(&text, -PLAT_SPEED_MAX, PLAT_SPEED_MAX, &vy) ||
        !plat_take_whole(&text, 0, UINT16_MAX, &frames))
        return false;
    bool one_way = plat_take_word(&text, "oneway");
    if (!plat_no_more_tokens(text))
        return false;
    plat_object_def *platform = PLAT_APPEND(loader, level->platforms, level->platform_count);
    if (platform)
        *platform = (plat_object_def){.kind = PLAT_OBJECT_PLATFORM,
                                      .box = box,
                                      .vx = (plat_speed)vx,
                                      .vy = (plat_speed)vy,
                                      .one_way = one_way,
                                      .patrol_frames = (uint16_t)frames};
    return platform != NULL;
}

static const struct key {
    const char *name;
    uint8_t pass;
    bool editor_decides; /* Whether a Tiled or LDtk level has this already. */
    value_reader *read;
    const char *usage;
} keys[] = {
    {"tile", FIRST_TILE, true, read_tile, "a width and a height of 1 to 256 pixels"},
    {"feel", THEN_PRESET, false, read_feel,
     "modern, plain, dsi, calc, plumber, climber, blaster, explorer, speedster, flipper or "
     "overhead"},
    {"body", THEN_OTHERS, false, read_body, "a width and a height of 1 to 32000 pixels"},
    {"start", THEN_OTHERS, false, read_start, "x and y in whole pixels"},
    {"view", THEN_OTHERS, false, read_view, "a width and a height of 1 to 32000 pixels"},
    {"edges", THEN_OTHERS, false, read_edges,
     "solid, open or wrap for each of left, right, top and bottom"},
    {"platform", THEN_OTHERS, false, read_platform,
     "x y width height vx vy frames [oneway], with speeds up to 127 and frames up to 65535"},
    {"path", THEN_OTHERS, true, plat_read_path_setting, PLAT_PATH_USAGE},
    {"cell", THEN_OTHERS, true, plat_read_cell_setting, PLAT_CELL_USAGE},
};

static bool read_field(plat_feel *feel, const plat_feel_field *field, const char *text)
{
    static const char *const flags[] = {"false", "true", "off", "on", "no", "yes"};
    int32_t value = 0;
    uint8_t flag;
    if (field->kind == PLAT_FIELD_FLAG && plat_take_choice(&text, flags, 6, &flag))
        value = flag % 2;
    else if (!(field->kind == PLAT_FIELD_FIXED ? plat_take_fixed
                                               : plat_take_whole)(&text, 0, field->max, &value))
        return false;
    return plat_no_more_tokens(text) && plat_feel_set(feel, field, value) == PLAT_OK;
}

static const char *field_usage(plat_loader *loader, const plat_feel_field *field)
{
    if (field->kind == PLAT_FIELD_FLAG)
        return "true or false";
    if (field->kind == PLAT_FIELD_COUNT)
        return plat_load_format(loader, "a whole number from 0 to %d", field->max);
    return plat_load_format(loader, "a decimal from 0 to %s", plat_to_decimal(field->max).text);
}

typedef struct setting {
    const char *name, *value;
    int line;
    bool from_option;
} setting;

static bool is_foreign(const plat_loader *loader, const setting *it)
{
    return !it->from_option && plat_is_from_editor(loader->level);
}

/* `usage` is null when the value was good. */
static bool report(plat_loader *loader, const setting *it, const char *usage)
{
    if (!is_foreign(loader, it))
        return !usage ||
               plat_load_fail(loader, it->line, "%s%s takes %s, not \"%.80s\"",
                              it->from_option ? "--set " : "", it->name, usage, it->value);
    if (usage)
        plat_load_warn(loader, it->line, "the property %s is ignored: it takes %s, not \"%.80s\"",
                       it->name, usage, it->value);
    else
        plat_load_explain(loader, "the map's property %s sets that to %.80s", it->name, it->value);
    return true;
}

static bool apply_key(plat_loader *loader, const setting *it, const struct key *key)
{
    if (key->editor_decides && plat_is_from_editor(loader->level))
        return !it->from_option ||
               plat_load_fail(loader, 0, "--set %s is not for Tiled or LDtk levels", key->name);
    return report(loader, it, key->read(loader, it->value) ? NULL : key->usage);
}

static const plat_feel_field *field_called(const char *name)
{
    for (size_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++)
        if (plat_same_name(name, plat_feel_fields[i].name))
            return &plat_feel_fields[i];
    return NULL;
}

static bool apply(plat_loader *loader, const setting *it, int pass)
{
    for (const struct key *key = keys; key < keys + PLAT_COUNT_OF(keys); key++) {
        if (plat_same_name(it->name, key->name))
            return key->pass != pass || apply_key(loader, it, key);
    }
    const plat_feel_field *field = field_called(it->name);
    if (pass != (field ? THEN_FEEL : THEN_OTHERS))
        return true;
    if (field) {
        bool good = read_field(&loader->level->feel, field, it->value);
        return report(loader, it, good ? NULL : field_usage(loader, field));
    }
    return is_foreign(loader, it) ||
           plat_load_fail(loader, it->line,
                          "unknown key \"%s\"%s; the keys are tile, body, start, feel, edges, "
                          "platform, path, view, cell and the fields of a feel, such as gravity",
                          it->name, it->from_option ? " in --set" : "");
}

static bool apply_option(plat_loader *loader, const char *option, int pass)
{
    char name[KEY_SIZE];
    const char *equals = strchr(option, '=');
    if (!equals)
        return plat_load_fail(loader, 0, "--set takes key=value, not \"%.80s\"", option);
    int length = (int)(equals - option);
    while (length && option[length - 1] == ' ')
        length--;
    snprintf(name, sizeof name, "%.*s", length, option);
    return apply(loader, &(setting){name, equals + 1, 0, true}, pass);
}

static bool apply_options(plat_loader *loader, int pass)
{
    for (size_t i = 0; i < loader->options->setting_count; i++) {
        if (!apply_option(loader, loader->options->settings[i], pass))
            return false;
    }
    return true;
}

static bool apply_all(plat_loader *loader, int pass)
{
    const plat_properties *properties = &loader->level->properties;
    for (size_t i = 0; i < properties->count; i++) {
        const plat_property *it = &properties->items[i];
        if (!apply(loader, &(setting){it->name, it->value, it->line, false}, pass))
            return false;
    }
    return apply_options(loader, pass);
}

/* Whether a held jump from a floor rises by a tile. A feel that cannot be played is let be. */
static bool clears_a_tile(const plat_level *level)
{
    enum { ROWS = 4, SETTLING_FRAMES = 2, FRAMES = 600 };
    static const plat_tile cells[ROWS];
    const plat_map_def room = {.const_cells = cells,
                               .columns = 1,
                               .rows = ROWS,
                               .tile_width = level->map.tile_width,
                               .tile_height = level->map.tile_height};
    const plat_rect start = {0, (plat_coord)(ROWS * room.tile_height - 1), 1, 1};
    plat_map map;
    plat_body body;
    plat_control control;
    if (plat_map_init(&map, &room) != PLAT_OK || plat_body_init(&body, &start) != PLAT_OK ||
        plat_control_init(&control, &body, &level->feel) != PLAT_OK)
        return true;
    for (int frame = 0; frame < FRAMES && start.y - body.box.y < room.tile_height; frame++)
        plat_control_step(&control, &body, &map, frame < SETTLING_FRAMES ? 0 : PLAT_BUTTON_JUMP);
    return start.y - body.box.y >= room.tile_height;
}

/* A game's own `gravity` is in its own units, and may leave the hero unable to jump. Then none of
 * the map's properties set the feel, and this warns. */
static bool properties_ruin_jump(plat_loader *loader)
{
    plat_level *level = loader->level;
    const plat_feel preset = level->feel;
    plat_name_list names = {0};
    int line = 0;
    for (size_t i = 0; plat_is_from_editor(level) && i < level->properties.count; i++) {
        const plat_property *it = &level->properties.items[i];
        const plat_feel_field *field = field_called(it->name);
        if (field && read_field(&level->feel, field, it->value)) {
            plat_list_name(&names, it->name);
            line = line ? line : it->line;
        }
    }
    bool ruined = names.count && apply_options(loader, THEN_FEEL) && !clears_a_tile(level);
    level->feel = preset;
    ruined = ruined && apply_options(loader, THEN_FEEL) && clears_a_tile(level);
    level->feel = preset;
    if (ruined)
        plat_load_warn(loader, line,
                       "the map's %s would keep a jump from clearing a tile, so the feel is left "
                       "as it was; to set it anyway, pass --set NAME=VALUE",
                       names.text);
    return ruined;
}

bool plat_apply_settings(plat_loader *loader)
{
    plat_level *level = loader->level;
    level->feel_name = PLAT_DEFAULT_FEEL;
    if (!apply_all(loader, FIRST_TILE) || !apply_all(loader, THEN_PRESET))
        return false;
    plat_status status = plat_feel_preset(&level->feel, level->feel_name, level->map.tile_height);
    /* A build that cannot play this feel can still read the level, and refuses to start it. */
    if (status != PLAT_OK && status != PLAT_ERR_UNSUPPORTED)
        return plat_load_fail(loader, 0, "the feel %s: %s", level->feel_name,
                              plat_status_text(status));
    return apply_all(loader, THEN_OTHERS) &&
           (properties_ruin_jump(loader) ? apply_options : apply_all)(loader, THEN_FEEL);
}

bool plat_read_setting_lines(plat_loader *loader, const char *text)
{
    plat_properties *properties = &loader->level->properties;
    for (plat_line line = plat_lines(text); plat_next_line(&line) && !loader->failed;) {
        if (line.comment == line.start)
            continue;
        if (!plat_line_colon(&line))
            break;
        char name[KEY_SIZE];
        const char *value = plat_line_value(&line);
        plat_line_key(&line, name, sizeof name);
        plat_load_add_property(loader, properties, name,
                               plat_load_text(loader, value, (size_t)(line.comment - value)),
                               line.number);
    }
    return !loader->failed;
}
