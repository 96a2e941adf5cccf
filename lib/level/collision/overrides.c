#include "collision/overrides.h"

#include "collision/tile_fields.h"
#include "collision/words.h"
#include "common/lines.h"
#include "common/names.h"
#include "common/number.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_MEANING = 64 };

const char *const plat_meaning_names[] = {
    "none",
    "solid",
    "one-way",
    "ladder",
    "hazard",
    "water",
    "exit",
    "start",
    "ice",
    "spring",
    "moving-platform",
    "path",
    "slope-rise",
    "slope-fall",
    "slope-rise-low",
    "slope-rise-high",
    "slope-fall-low",
    "slope-fall-high",
    "ceiling-left",
    "ceiling-right",
    "conveyor-left",
    "conveyor-right",
    NULL,
};

static bool same_letter(char a, char b)
{
    return a == b || ((a | ' ') == (b | ' ') && (a | ' ') >= 'a' && (a | ' ') <= 'z');
}

/* What follows an override's name at the start of `text`, or null if it does not start so. */
static const char *after(const char *text, const char *override)
{
    for (; *override; text++, override++)
        if (!*text || (*override != '?' && !same_letter(*text, *override)))
            return NULL;
    return text;
}

bool plat_override_names(const char *override, const char *name)
{
    const char *rest = after(name, override);
    return rest && !*rest;
}

bool plat_override_names_layer(const char *override, const char *path)
{
    size_t whole = strlen(path), part = strlen(override);
    const char *rest = after(path, override);
    return (rest && (!*rest || *rest == '/')) ||
           (part < whole && path[whole - part - 1] == '/' && after(path + whole - part, override));
}

/* Those that part overrides, begin a comment, or mean something to a shell between quotes. */
static bool needs_hiding(const char *name, size_t i)
{
    return strchr(",=;#\"$`\\!", name[i]) || (unsigned char)name[i] < ' ' ||
           (name[i] == ' ' && (!i || !name[i + 1]));
}

const char *plat_name_for_override(plat_loader *loader, const char *name)
{
    char *copy = NULL;
    for (size_t i = 0; name[i] && !loader->failed; i++) {
        if (!needs_hiding(name, i))
            continue;
        if (!copy && (copy = plat_load_alloc(loader, strlen(name) + 1, 1)))
            memcpy(copy, name, strlen(name) + 1);
        if (copy)
            copy[i] = '?';
    }
    return copy ? copy : name;
}

static void trim(const char **start, const char **end)
{
    while (*start < *end && (**start == ' ' || **start == '\t'))
        ++*start;
    while (*start < *end && ((*end)[-1] == ' ' || (*end)[-1] == '\t'))
        --*end;
}

plat_override_text plat_split_override(const char *start, const char *stop)
{
    const char *comma = memchr(start, ',', (size_t)(stop - start)), *end = comma ? comma : stop;
    const char *sign = memchr(start, '=', (size_t)(end - start));
    plat_override_text text = {.name = start, .name_end = sign ? sign : end, .end = end};
    trim(&text.name, &text.name_end);
    if (sign) {
        text.meaning = sign + 1;
        text.meaning_end = end;
        trim(&text.meaning, &text.meaning_end);
    }
    return text;
}

const char *plat_end_of_overrides(const plat_line *line)
{
    const char *start = line->start, *end = memchr(start, '#', (size_t)(line->comment - start));
    if (!end)
        return line->comment;
    trim(&start, &end);
    return end;
}

/* Moves fields such as `game0` and `tag 7` from a meaning's text into `type`, and leaves blanks. */
static bool take_fields(char *text, plat_tile_type *type)
{
    bool found = false;
    for (char *at = text + strspn(text, " "); *at; at += strcspn(at, " "), at += strspn(at, " ")) {
        char name[LONGEST_MEANING + 1] = "", value[LONGEST_MEANING + 1] = "";
        int one = 0, two = 0;
        if (sscanf(at, "%64s%n %64s%n", name, &one, value, &two) < 1)
            break;
        int length = plat_read_field(name, "true", type)  ? one
                     : plat_read_field(name, value, type) ? two
                                                          : 0;
        memset(at, ' ', (size_t)length);
        found |= length > 0;
    }
    return found;
}

bool plat_read_meaning(const char *text, plat_meaning *meaning)
{
    char words[LONGEST_MEANING + 1];
    plat_tile_type fields = {0};
    if (snprintf(words, sizeof words, "%s", text) > LONGEST_MEANING)
        return false;
    /* `mixed` changes nothing: it only agrees with the rule. */
    bool only_fields = plat_same_name(text, "mixed") ||
                       (take_fields(words, &fields) && !words[strspn(words, " ")]);
    *meaning = plat_read_words(only_fields ? "" : words);
    meaning->name = NULL;
    if (meaning->claim || (only_fields && (fields.conveyor || fields.bounce))) {
        meaning->type.stops = plat_says(meaning, PLAT_SAYS_PLATFORM) ? PLAT_ONE_WAY : PLAT_SOLID;
        meaning->says = (meaning->says & PLAT_SAYS_UNKNOWN) | PLAT_SAYS_TYPE;
        meaning->claim = PLAT_CLAIM_NONE;
    }
    plat_add_fields(&meaning->type, &fields);
    if (meaning->start >= PLAT_START_SPAWN)
        meaning->start = PLAT_START_TOLD;
    const unsigned definite = PLAT_SAYS_TYPE | PLAT_SAYS_OFF | PLAT_SAYS_LIFT | PLAT_SAYS_PATH;
    return !plat_says(meaning, PLAT_SAYS_UNKNOWN) &&
           (only_fields || meaning->start == PLAT_START_TOLD || plat_says(meaning, definite));
}

/* `7`, `7-12` or `Layer:7-12`. */
static void read_range(plat_loader *loader, plat_override *override)
{
    const char *colon = strrchr(override->name, ':');
    double low = 0, high;
    const char *end = plat_scan_number(colon ? colon + 1 : override->name, &low);
    high = low;
    if (end && *end == '-')
        end = plat_scan_number(end + 1, &high);
    override->low = end && !*end ? low : 1;
    override->high = end && !*end ? high : 0;
    if (colon)
        override->layer = plat_load_text(loader, override->name, (size_t)(colon - override->name));
}

static bool refuse_meaning(plat_loader *loader, int line, const char *text)
{
    plat_name_list names = {0};
    for (const char *const *name = plat_meaning_names; *name; name++)
        plat_list_name(&names, *name);
    return plat_load_fail(loader, line, "collision: \"%.40s\" is not one of %s", text, names.text);
}

typedef struct source {
    uint8_t which;
    bool may_choose;
    size_t count;
} source;

static bool add_override(plat_collision *job, source *from, const plat_override_text *text,
                         int line)
{
    plat_loader *loader = job->loader;
    plat_meaning meaning = {.claim = PLAT_CLAIM_CHOSEN};
    if (++from->count > PLAT_MOST_OVERRIDES)
        return plat_load_fail(loader, line, "collision: more than %d names", PLAT_MOST_OVERRIDES);
    if (text->meaning) {
        const char *words =
            plat_load_text(loader, text->meaning, (size_t)(text->meaning_end - text->meaning));
        if (!plat_read_meaning(words, &meaning))
            return refuse_meaning(loader, line, words);
    }
    if (text->name == text->name_end || (!text->meaning && !from->may_choose))
        return true;
    plat_override *override = PLAT_APPEND_SCRATCH(loader, job->overrides, job->override_count);
    if (!override)
        return false;
    override->name = plat_load_text(loader, text->name, (size_t)(text->name_end - text->name));
    override->line = line;
    override->meaning = meaning;
    override->meaning.source = from->which;
    override->meaning.name = override->meaning.label = override->name;
    override->used = !text->meaning && plat_same_name(override->name, "shapes");
    read_range(loader, override);
    /* The file may name what this level lacks, so this slip would otherwise pass in silence. */
    if (!text->meaning && override->layer && from->which == PLAT_SOURCE_FILE &&
        plat_read_meaning(strrchr(override->name, ':') + 1, &meaning))
        return plat_load_fail(loader, line, "collision: write = between a name and its meaning");
    job->shapes_chosen |= override->used;
    job->chosen |= !text->meaning;
    return !loader->failed;
}

static bool add_list(plat_collision *job, source *from, const char *at, const char *stop, int line)
{
    while (at < stop) {
        const plat_override_text text = plat_split_override(at, stop);
        if (!add_override(job, from, &text, line))
            return false;
        at = text.end + (text.end < stop);
    }
    return true;
}

static bool add_text(plat_collision *job, uint8_t which, const char *text, int line)
{
    source from = {which, !job->chosen, 0};
    return !text || add_list(job, &from, text, text + strlen(text), line);
}

static bool add_file(plat_collision *job, bool may_choose)
{
    plat_loader *loader = job->loader;
    const char *level_path = loader->path;
    source from = {PLAT_SOURCE_FILE, may_choose && !job->chosen, 0};
    loader->path = loader->collision_path;
    for (plat_line line = plat_lines(loader->collision_text ? loader->collision_text : "");
         !loader->failed && plat_next_line(&line);)
        add_list(job, &from, line.start, plat_end_of_overrides(&line), line.number);
    loader->path = level_path;
    return !loader->failed;
}

/* A game may have a flag of the same name. */
static plat_property find_property(const plat_properties *properties)
{
    plat_property found = {0};
    for (size_t i = 0; i < properties->count; i++)
        if (plat_same_name(properties->items[i].name, "collision"))
            found = properties->items[i];
    if (found.value &&
        (plat_same_name(found.value, "true") || plat_same_name(found.value, "false")))
        found.value = NULL;
    return found;
}

bool plat_read_overrides(plat_collision *job, bool file_may_choose)
{
    const plat_property property = find_property(&job->loader->level->properties);
    return add_text(job, PLAT_SOURCE_OPTION, job->loader->options->collision, 0) &&
           add_file(job, file_may_choose) &&
           add_text(job, PLAT_SOURCE_PROPERTY, property.value, property.line);
}
