#include "collision/meaning.h"

#include "common/names.h"
#include "common/number.h"

#include <math.h>
#include <string.h>

enum { LONGEST_NAME = 64, MAX_OVERRIDES = 256, STEPS_PER_NAME = 500 };

static const char *const claims[] = {
    [PLAT_CLAIM_MATERIAL] = " platform block brick dirt earth rock stone ",
    [PLAT_CLAIM_GROUND] = " ground wall floor ceiling terrain ",
    [PLAT_CLAIM_MARKED] = " collision collide collider collidable solid blocked obstacle ",
};

static const struct {
    const char *name, *others;
} standard[PLAT_STANDARD_TYPE_COUNT] = {
    {"none", " none empty air nocollision "},
    {"solid", ""},
    {"one-way", " oneway onewayplatform jumpthrough jumpthru semisolid "},
    {"ladder", " ladder climbable "},
    {"slope-rise", " sloperise "},
    {"slope-fall", " slopefall "},
    {"slope-rise-low", " sloperiselow "},
    {"slope-rise-high", " sloperisehigh "},
    {"slope-fall-low", " slopefalllow "},
    {"slope-fall-high", " slopefallhigh "},
    {"ceiling-left", " ceilingleft "},
    {"ceiling-right", " ceilingright "},
    {"water", " water "},
    {"hazard", " hazard spike lava kill death deadly danger donttouch "},
    {"exit", " exit goal win finish "},
    {"ice", " ice slippery "},
    {"conveyor-left", " conveyorleft "},
    {"conveyor-right", " conveyorright "},
};

/* A name in small letters, without its digits, spaces and signs. */
typedef struct plain_name {
    char text[LONGEST_NAME + 1];
} plain_name;

static plain_name plain_name_of(const char *name)
{
    plain_name plain = {""};
    size_t length = 0;
    for (size_t i = 0; name[i]; i++) {
        unsigned char c = (unsigned char)name[i], small = c | ('a' - 'A');
        if (i == LONGEST_NAME)
            return (plain_name){""};
        if (c > 127 || (small >= 'a' && small <= 'z'))
            plain.text[length++] = (char)small;
    }
    return plain;
}

static bool among(const plain_name *plain, const char *list)
{
    size_t length = strlen(plain->text);
    for (const char *at = list; length && (at = strstr(at, plain->text)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static bool drop_start(plain_name *plain, const char *start)
{
    size_t length = strlen(plain->text), part = strlen(start);
    if (part >= length || strncmp(plain->text, start, part) != 0)
        return false;
    memmove(plain->text, plain->text + part, length - part + 1);
    return true;
}

static bool drop_end(plain_name *plain, const char *end)
{
    size_t length = strlen(plain->text), part = strlen(end);
    if (part >= length || strcmp(plain->text + length - part, end) != 0)
        return false;
    plain->text[length - part] = '\0';
    return true;
}

/* Takes off an ending or a beginning that adds nothing, and returns whether there was one. */
static bool shorten(plain_name *plain)
{
    return drop_start(plain, "is") || drop_start(plain, "main") || drop_end(plain, "s") ||
           drop_end(plain, "layer") || drop_end(plain, "tile") || drop_end(plain, "zone") ||
           drop_end(plain, "area") || drop_end(plain, "map") || drop_end(plain, "object") ||
           drop_end(plain, "point") || drop_end(plain, "position") || drop_start(plain, "player");
}

static plat_meaning known_meaning(const char *name)
{
    plain_name plain = plain_name_of(name);
    bool of_player = strstr(plain.text, "player") || strstr(plain.text, "hero");
    do {
        for (size_t claim = PLAT_CLAIM_MATERIAL; claim < PLAT_COUNT_OF(claims); claim++)
            if (among(&plain, claims[claim]))
                return (plat_meaning){
                    .claim = (uint8_t)claim, .platform = among(&plain, " platform "), .name = name};
        for (size_t id = 0; id < PLAT_STANDARD_TYPE_COUNT; id++)
            if (among(&plain, standard[id].others))
                return (plat_meaning){
                    .type = plat_standard_types[id], .special = id, .off = !id, .name = name};
        if (among(&plain, " start spawn player hero herostart herospawn "))
            return (plat_meaning){.start = of_player ? 3 : 2, .name = name};
    } while (shorten(&plain));
    return (plat_meaning){0};
}

static void add_type(plat_tile_type *type, const plat_tile_type *more)
{
    plat_tile_type sum = more->shape ? *more : *type;
    sum.stops = type->stops && more->stops ? type->stops & more->stops : type->stops | more->stops;
    sum.traits = type->traits | more->traits;
    sum.conveyor = (plat_speed)(more->conveyor ? more->conveyor : type->conveyor);
    sum.bounce = (plat_speed)(more->bounce ? more->bounce : type->bounce);
    *type = sum;
}

static void add(plat_meaning *meaning, const plat_meaning *more)
{
    if (meaning->from_option && !more->from_option)
        return;
    if (more->from_option && !meaning->from_option)
        *meaning = (plat_meaning){0};
    if (more->name && (!meaning->name || more->special ||
                       (!meaning->special && (more->off || more->claim > meaning->claim))))
        meaning->name = more->name;
    add_type(&meaning->type, &more->type);
    meaning->special |= more->special;
    meaning->off = more->off || (meaning->off && more->claim < PLAT_CLAIM_MARKED);
    meaning->platform |= more->platform;
    meaning->from_option |= more->from_option;
    meaning->claim = more->claim > meaning->claim ? more->claim : meaning->claim;
    meaning->start = more->start > meaning->start ? more->start : meaning->start;
}

static plat_meaning meaning_of(plat_collision *job, const char *name)
{
    if (!*name || !plat_count_work(job, STEPS_PER_NAME + 20 * job->override_count))
        return (plat_meaning){0};
    for (size_t i = 0; i < job->override_count; i++) {
        if (plat_same_name(name, job->overrides[i].name)) {
            job->overrides[i].used = true;
            return job->overrides[i].meaning;
        }
    }
    return known_meaning(name);
}

void plat_add_name(plat_collision *job, plat_meaning *meaning, const char *name)
{
    plat_meaning more = meaning_of(job, name);
    add(meaning, &more);
}

void plat_add_overrides(plat_collision *job, plat_meaning *meaning, const char *path, double number)
{
    plat_count_work(job, 20 * job->override_count);
    for (size_t i = 0; i < job->override_count; i++) {
        plat_override *override = &job->overrides[i];
        if (path ? plat_path_ends_with(path, override->name) ||
                       plat_path_starts_with(path, override->name)
                 : number >= override->low && number <= override->high) {
            override->used = true;
            add(meaning, &override->meaning);
        }
    }
}

/* `conveyor` and `bounce`, in pixels per frame. */
static plat_meaning speed_meaning(const plat_property *property)
{
    plat_meaning meaning = {0};
    double pixels = 0;
    const char *end = plat_scan_number(property->value, &pixels);
    plat_speed speed = (plat_speed)fmax(-PLAT_SPEED_MAX, fmin(PLAT_SPEED_MAX, round(pixels * 256)));
    if (end && !*end && plat_same_name(property->name, "conveyor"))
        meaning.type.conveyor = speed;
    if (end && !*end && speed > 0 && plat_same_name(property->name, "bounce"))
        meaning.type.bounce = speed;
    if (meaning.type.conveyor || meaning.type.bounce) {
        meaning.type.stops = PLAT_SOLID;
        meaning.special = true;
        meaning.name = property->name;
    }
    return meaning;
}

static plat_meaning property_meaning(plat_collision *job, const plat_property *property)
{
    const plain_name name = plain_name_of(property->name), value = plain_name_of(property->value);
    plat_meaning meaning = meaning_of(job, property->name);
    bool on_collision = meaning.claim >= PLAT_CLAIM_MARKED;
    if (among(&value, " true yes ") || strcmp(property->value, "1") == 0)
        return meaning.name ? meaning : speed_meaning(property);
    if (among(&value, " false no ") || strcmp(property->value, "0") == 0)
        return (plat_meaning){.off = on_collision, .name = on_collision ? property->name : NULL};
    if (!*property->value ||
        !(on_collision || among(&name, " type class kind collisiontype data ")))
        return speed_meaning(property);
    plat_meaning named = meaning_of(job, property->value);
    if (!named.special && !named.off)
        add(&named, &meaning);
    return named;
}

void plat_add_marks(plat_collision *job, plat_meaning *meaning, const char *type,
                    const plat_properties *properties)
{
    plat_add_name(job, meaning, type);
    for (size_t i = 0; i < properties->count && !job->loader->failed; i++) {
        plat_meaning more = property_meaning(job, &properties->items[i]);
        add(meaning, &more);
    }
}

const char *plat_type_name(const plat_tile_type *type)
{
    for (size_t id = 0; id < PLAT_STANDARD_TYPE_COUNT; id++) {
        const plat_tile_type *other = &plat_standard_types[id];
        if (type->stops == other->stops && type->traits == other->traits &&
            type->shape == other->shape && type->left == other->left &&
            type->right == other->right && type->unit == other->unit &&
            type->conveyor == other->conveyor && !type->bounce)
            return standard[id].name;
    }
    return "a type of their own";
}

static const char *trimmed(plat_loader *loader, const char *start, const char *end)
{
    start += strspn(start, " ");
    while (end > start && end[-1] == ' ')
        end--;
    return plat_load_text(loader, start, start < end ? (size_t)(end - start) : 0);
}

/* `7` or `7-12`. */
static void read_range(plat_override *override)
{
    double low = 0, high;
    const char *end = plat_scan_number(override->name, &low);
    high = low;
    if (end && *end == '-')
        end = plat_scan_number(end + 1, &high);
    override->low = end && !*end ? low : 1;
    override->high = end && !*end ? high : 0;
}

static bool read_meaning(plat_collision *job, const char *text, int line, plat_meaning *meaning)
{
    *meaning = known_meaning(text);
    if (meaning->claim) {
        meaning->type.stops = meaning->platform ? PLAT_ONE_WAY : PLAT_SOLID;
        meaning->special = true;
        meaning->claim = PLAT_CLAIM_NONE;
    }
    if (meaning->name)
        return true;
    plat_name_list names = {0};
    for (size_t id = 0; id < PLAT_STANDARD_TYPE_COUNT; id++)
        plat_list_name(&names, standard[id].name);
    return plat_load_fail(job->loader, line, "collision: \"%.40s\" is not one of %s or \"start\"",
                          text, names.text);
}

bool plat_read_overrides(plat_collision *job, const char *text, int line)
{
    plat_loader *loader = job->loader;
    job->overrides = plat_load_scratch(loader, MAX_OVERRIDES, sizeof *job->overrides);
    for (const char *end; job->overrides && *text; text = end + (*end == ',')) {
        end = text + strcspn(text, ",");
        if (job->override_count == MAX_OVERRIDES)
            return plat_load_fail(loader, line, "collision: more than %d names", MAX_OVERRIDES);
        const char *sign = text + strcspn(text, ",=");
        plat_override *override = &job->overrides[job->override_count];
        override->name = trimmed(loader, text, sign);
        override->meaning = (plat_meaning){.claim = PLAT_CLAIM_CHOSEN};
        if (sign < end &&
            !read_meaning(job, trimmed(loader, sign + 1, end), line, &override->meaning))
            return false;
        if (!*override->name)
            continue;
        override->meaning.from_option = true;
        override->meaning.name = override->name;
        override->used = sign == end && plat_same_name(override->name, "shapes");
        read_range(override);
        job->shapes_chosen |= override->used;
        job->chosen |= sign == end;
        job->override_count++;
    }
    return !loader->failed;
}
