#include "collision/meaning.h"

#include "collision/overrides.h"
#include "collision/tile_fields.h"
#include "collision/words.h"
#include "common/names.h"

#include <string.h>

enum { KNOWN_NAMES = 64, STEPS_PER_NAME = 500 };

/* A level uses a few names many times over, so the last ones read are kept. */
struct plat_known_name {
    const char *name;
    plat_meaning meaning;
};

/* A higher source replaces a lower one. Otherwise `more` is the more particular of the two. */
static void add(plat_meaning *meaning, const plat_meaning *more)
{
    const unsigned firm = PLAT_SAYS_TYPE | PLAT_SAYS_OFF;
    if (more->source < meaning->source)
        return;
    if (more->source > meaning->source)
        *meaning = (plat_meaning){0};
    if (more->name && (!meaning->name || plat_says(more, PLAT_SAYS_TYPE) ||
                       (!plat_says(meaning, PLAT_SAYS_TYPE) &&
                        (plat_says(more, firm) || more->claim > meaning->claim))))
        meaning->name = more->name;
    if (more->claim >= PLAT_CLAIM_MARKED)
        meaning->says &= ~(uint32_t)PLAT_SAYS_OFF;
    plat_add_fields(&meaning->type, &more->type);
    meaning->label = meaning->label ? meaning->label : more->label;
    meaning->says |= more->says;
    meaning->settled |= more->settled;
    meaning->marks = (uint8_t)(meaning->marks + more->marks);
    meaning->source = more->source;
    meaning->claim = more->claim > meaning->claim ? more->claim : meaning->claim;
    meaning->start = more->start > meaning->start ? more->start : meaning->start;
}

/* An override that gives only fields, such as `box=game0`, leaves the rest to the rule. */
static bool gives_only_fields(const plat_meaning *meaning)
{
    return !meaning->says && !meaning->claim && !meaning->start;
}

static void add_override(plat_meaning *meaning, plat_override *override)
{
    override->used = true;
    if (gives_only_fields(&override->meaning))
        plat_add_fields(&meaning->type, &override->meaning.type);
    else
        add(meaning, &override->meaning);
    meaning->settled = true;
}

static plat_meaning read_name(plat_collision *job, const char *name)
{
    plat_meaning meaning = plat_read_words(name);
    if (meaning.name || meaning.says)
        meaning.label = name;
    plat_count_work(job, STEPS_PER_NAME + 20 * job->override_count);
    for (size_t i = 0; i < job->override_count; i++)
        if (plat_override_names(job->overrides[i].name, name))
            add_override(&meaning, &job->overrides[i]);
    return meaning;
}

plat_meaning plat_name_meaning(plat_collision *job, const char *name)
{
    if (!job->known_names)
        job->known_names = plat_load_scratch(job->loader, KNOWN_NAMES, sizeof *job->known_names);
    size_t length = strlen(name);
    if (!length || !job->known_names || !plat_count_work(job, 20 + length))
        return (plat_meaning){0};
    struct plat_known_name *known =
        &job->known_names[plat_table_key(0, name, length) / 2 % KNOWN_NAMES];
    if (!known->name || strcmp(known->name, name) != 0)
        *known = (struct plat_known_name){name, read_name(job, name)};
    return known->meaning;
}

static bool is_one_of(const char *text, const char *const *words)
{
    while (*words && !plat_same_name(text, *words))
        words++;
    return *words != NULL;
}

/* A flag's name is trusted less than a class: `coin` may be what a block holds. */
static plat_meaning flag_meaning(plat_meaning named)
{
    bool terrain = named.claim || plat_says(&named, PLAT_SAYS_TYPE | PLAT_SAYS_OFF);
    if (named.source || named.claim == PLAT_CLAIM_MARKED || named.start >= PLAT_START_SPAWN ||
        (terrain && !plat_says(&named, PLAT_SAYS_UNKNOWN)))
        return named;
    return (plat_meaning){.label = named.label,
                          .settled = named.settled,
                          .type = terrain ? (plat_tile_type){0} : named.type,
                          .says = named.says & (PLAT_SAYS_MOTION | PLAT_SAYS_SLOPE)};
}

static plat_meaning property_meaning(plat_collision *job, const plat_property *property)
{
    static const char *const yes[] = {"true", "yes", "1", NULL};
    static const char *const no[] = {"false", "no", "0", NULL};
    static const char *const class_names[] = {"type", "class", "kind", "data", NULL};
    const char *dot = strrchr(property->name, '.'), *name = dot ? dot + 1 : property->name;
    const char *value = property->value;

    plat_meaning meaning = {0};
    if (plat_read_field(name, value, &meaning.type)) {
        bool surface = meaning.type.conveyor || meaning.type.bounce;
        meaning.type.stops = surface ? PLAT_SOLID : 0;
        meaning.says = surface ? PLAT_SAYS_TYPE : 0;
        meaning.name = surface ? name : NULL;
        return meaning;
    }
    const plat_meaning named = plat_name_meaning(job, name);
    bool on_collision = named.claim >= PLAT_CLAIM_MARKED;
    /* Where properties had no types, an empty one was a flag. */
    if (is_one_of(value, yes) || (on_collision && !*value))
        return flag_meaning(named);
    if (is_one_of(value, no)) {
        bool off = on_collision && !plat_says(&named, PLAT_SAYS_UNKNOWN);
        return (plat_meaning){.says = off ? PLAT_SAYS_OFF : 0, .name = off ? name : NULL};
    }
    if (!on_collision && !is_one_of(name, class_names)) {
        bool moves = *value && plat_says(&named, PLAT_SAYS_MOTION | PLAT_SAYS_PATH);
        return (plat_meaning){.says = (moves ? PLAT_SAYS_MOTION : 0) |
                                      (*value ? named.says & PLAT_SAYS_SLOPE : 0)};
    }
    meaning = plat_name_meaning(job, value);
    if (on_collision && !plat_says(&meaning, PLAT_SAYS_TYPE | PLAT_SAYS_OFF))
        add(&meaning, &(plat_meaning){.claim = named.claim, .name = name, .source = named.source});
    return meaning;
}

static void add_name(plat_collision *job, plat_meaning *meaning, const char *name)
{
    const plat_meaning more = plat_name_meaning(job, name);
    add(meaning, &more);
}

static void add_properties(plat_collision *job, plat_meaning *meaning,
                           const plat_properties *properties)
{
    for (size_t i = 0; i < properties->count && !job->loader->failed; i++) {
        plat_meaning more = property_meaning(job, &properties->items[i]);
        /* On a lift, `start` says that it runs from the start. */
        if (meaning->name && !more.source)
            more.start = PLAT_START_NONE;
        add(meaning, &more);
    }
}

static plat_meaning tileset_meaning(plat_collision *job, plat_gid gid)
{
    const plat_tileset *set = plat_level_tileset(job->loader->level, gid);
    plat_meaning meaning = {0};
    if (set) {
        add_name(job, &meaning, set->type);
        add_properties(job, &meaning, &set->properties);
    }
    /* What all the tiles of a set share does not tell one from another. */
    meaning.label = NULL;
    meaning.says &= ~(uint32_t)PLAT_SAYS_UNKNOWN;
    return meaning;
}

static plat_meaning tile_meaning(plat_collision *job, plat_gid gid)
{
    const plat_tile_info *tile = plat_level_tile(job->loader->level, gid);
    plat_meaning meaning = tileset_meaning(job, gid);
    if (tile && plat_count_work(job, tile->shape_count)) {
        add_name(job, &meaning, tile->type);
        add_properties(job, &meaning, &tile->properties);
    }
    return meaning;
}

static plat_meaning value_meaning(plat_collision *job, const plat_layer *layer, uint32_t number)
{
    plat_count_work(job, layer->value_count);
    for (size_t i = 0; i < layer->value_count; i++) {
        if (layer->values[i].value != number)
            continue;
        const plat_meaning own = plat_name_meaning(job, layer->values[i].name);
        plat_meaning group = plat_name_meaning(job, layer->values[i].group);
        bool vague = !own.name || own.says == PLAT_SAYS_STUFF;
        group.label = own.label ? own.label : group.label;
        return (vague && group.name && !own.source) || group.source > own.source ? group : own;
    }
    return (plat_meaning){0};
}

plat_meaning plat_cell_meaning(plat_collision *job, const plat_layer *layer, uint32_t number)
{
    bool tiles = layer->kind == PLAT_LAYER_TILES;
    plat_meaning meaning = tiles ? tile_meaning(job, number) : value_meaning(job, layer, number);
    const char *label = meaning.label;
    number &= tiles ? PLAT_GID_MASK : UINT32_MAX;
    plat_count_work(job, 20 * job->override_count);
    for (size_t i = 0; i < job->override_count; i++) {
        plat_override *override = &job->overrides[i];
        if (number >= override->low && number <= override->high &&
            (!override->layer || plat_override_names_layer(override->layer, layer->name)))
            add_override(&meaning, override);
    }
    meaning.label = label;
    return meaning;
}

/* Whether an object with this class is the game's own: an `enemy`, or a `FallingPlatform`. */
static bool is_own_class(const plat_meaning *class)
{
    if (class->source || class->claim == PLAT_CLAIM_MARKED || plat_says(class, PLAT_SAYS_TYPE))
        return false;
    return plat_says(class, PLAT_SAYS_UNKNOWN | PLAT_SAYS_THING | PLAT_SAYS_PROP);
}

plat_meaning plat_object_meaning(plat_collision *job, const plat_level_object *object)
{
    /* An LDtk entity's name is a serial number. */
    bool has_name = job->loader->level->format == PLAT_FORMAT_TILED;
    plat_meaning name = plat_name_meaning(job, has_name ? object->name : "");
    plat_meaning meaning = plat_name_meaning(job, object->type);
    /* Some engines know an object by its name, and give it no class. */
    bool own = is_own_class(meaning.label ? &meaning : &name);
    bool spawns = meaning.start == PLAT_START_SPAWN;
    if (spawns && name.label && !name.start)
        meaning.start = plat_says(&name, PLAT_SAYS_THING) ? PLAT_START_NONE : PLAT_START_UNLIKELY;
    /* A class outranks a name: an enemy called Spike is no hazard, nor a wall called Door a door.
     */
    if (!name.source && meaning.label &&
        (own || (meaning.name && !plat_says(&meaning, PLAT_SAYS_ZONE))) &&
        (own || spawns || !plat_says(&name, PLAT_SAYS_TYPE | PLAT_SAYS_PLATFORM)))
        name = (plat_meaning){.start = name.start == PLAT_START_HERO ? name.start : 0};
    add(&meaning, &name);
    /* It already has its tile's class and properties. */
    const plat_meaning set = tileset_meaning(job, object->gid);
    add(&meaning, &set);
    add_properties(job, &meaning, &object->properties);
    if (own && !meaning.source)
        meaning.says |= PLAT_SAYS_OWN_CLASS;
    return meaning;
}

/* A layer whose own name says nothing firm has its group's. LDtk has levels in place of groups. */
static plat_meaning path_meaning(plat_collision *job, const char *path)
{
    const unsigned weak = PLAT_SAYS_UNKNOWN | PLAT_SAYS_STUFF | PLAT_SAYS_DEPTH | PLAT_SAYS_MAIN;
    plat_meaning meaning = {0};
    for (size_t end = strlen(path); end && !job->loader->failed;) {
        size_t start = end;
        while (start && path[start - 1] != '/')
            start--;
        const plat_meaning part =
            plat_name_meaning(job, plat_load_text(job->loader, path + start, end - start));
        if (part.source || part.claim || part.start || plat_says(&part, ~weak))
            return part;
        meaning = path[end] ? meaning : part;
        end = start && job->loader->level->format == PLAT_FORMAT_TILED ? start - 1 : 0;
    }
    return meaning;
}

plat_meaning plat_layer_meaning(plat_collision *job, const plat_layer *layer)
{
    const char *path = *layer->name ? layer->name : "unnamed";
    plat_meaning meaning = path_meaning(job, path);
    add_name(job, &meaning, layer->type);
    add_properties(job, &meaning, &layer->properties);
    plat_count_work(job, (20 + strlen(path)) * job->override_count);
    for (size_t i = 0; i < job->override_count; i++)
        if (plat_override_names_layer(job->overrides[i].name, path))
            add_override(&meaning, &job->overrides[i]);
    return meaning;
}
