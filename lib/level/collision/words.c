#include "collision/words.h"

#include "collision/tile_fields.h"

#include <string.h>

enum { LONGEST_NAME = 64 };

/* The sorts of word that mean something only with others. They follow the `PLAT_SAYS_` bits. */
enum {
    MATERIAL = 1 << 17,
    GROUND = 1 << 18,
    MARKED = 1 << 19,
    HERO = 1 << 20,
    START = 1 << 21,
    SPAWN = 1 << 22,
    MOVING = 1 << 23,
    NOT = 1 << 24,
    END = 1 << 25,
    SIDE = 1 << 26,
    SIGHT = 1 << 27, /* Scenery, unless it is what a wall or a platform is made of. */
    CLAIMS = MATERIAL | GROUND | MARKED
};

/* The sorts of word: their bits, their standard tile if any, and the words. Each may also be
 * written as a plural, or as several words: `one way`. */
/* clang-format off */
#define SORTS(SORT) \
    SORT(MARKED, 0, \
         "collision colision collission collide collider collidable collideable colliding " \
         "solid blocked blocking impassable colisiones colisao kollision") \
    SORT(MARKED | PLAT_SAYS_PROP, 0, "obstacle") \
    SORT(GROUND, 0, "ground wall floor ceiling terrain sol suelo piso chao boden") \
    SORT(MATERIAL, 0, "block brick dirt earth rock stone") \
    SORT(MATERIAL | PLAT_SAYS_PLATFORM, 0, "platform plateform plataforma plateforme") \
    SORT(PLAT_SAYS_STUFF, 0, \
         "grass sand snow mud soil wood metal steel concrete normal default unbreakable") \
    SORT(PLAT_SAYS_OFF, 0, "none empty air") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_ONE_WAY, \
         "oneway jumpthrough jumpthru semisolid semicollision passthrough dropthrough " \
         "fallthrough") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_LADDER, "ladder climbable") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_WATER, "water") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_HAZARD, \
         "hazard spike lava acid kill killing death deadly lethal danger dangerous donttouch " \
         "trap damage hurt pit deadzone") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_EXIT, "exit goal win finish") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_ICE, "ice slippery") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_CONVEYOR_LEFT, "conveyorleft") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_CONVEYOR_RIGHT, "conveyorright") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_RISE, "sloperise") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_FALL, "slopefall") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_RISE_LOW, "sloperiselow") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_RISE_HIGH, "sloperisehigh") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_FALL_LOW, "slopefalllow") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_FALL_HIGH, "slopefallhigh") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_CEILING_LEFT, "ceilingleft") \
    SORT(PLAT_SAYS_TYPE, PLAT_TILE_CEILING_RIGHT, "ceilingright") \
    SORT(PLAT_SAYS_SLOPE, 0, "slope ramp lslope rslope") \
    SORT(END, 0, "end") \
    SORT(PLAT_SAYS_SPRING, 0, "spring springboard trampoline bouncer bouncepad jumppad") \
    SORT(PLAT_SAYS_LIFT, 0, "lift elevator") \
    SORT(MOVING, 0, "moving") \
    SORT(PLAT_SAYS_PATH, 0, "path route waypoint patrol movement") \
    SORT(PLAT_SAYS_MOTION, 0, "speed velocity vx vy dx dy changex changey distance") \
    SORT(HERO, 0, "player hero") \
    SORT(START, 0, "start starting begin") \
    SORT(SPAWN, 0, "spawn") \
    SORT(PLAT_SAYS_SCENERY, 0, \
         "background backround bg backdrop backwall scenery decor decoration decorative deco " \
         "decal detail embellishment cosmetic extra overlay parallax shadow lighting fondo") \
    SORT(SIGHT, 0, \
         "light fog sky cloud mountain tree bush bushes plant flower foliage vegetation leaves") \
    SORT(PLAT_SAYS_DEPTH, 0, \
         "foreground fg fore front back above below behind art graphic visual") \
    SORT(PLAT_SAYS_MAIN, 0, "main world level map tilemap stage") \
    SORT(PLAT_SAYS_THING, 0, \
         "enemy enemies monster mob boss npc creature bat slime zombie skeleton spider ghost " \
         "spawner item pickup collectible collectable coin gem diamond star fruit heart key " \
         "powerup treasure chest flag door portal checkpoint respawn sign torch torches lever " \
         "switch switches button camera text label note dialog dialogue event sound particle") \
    SORT(PLAT_SAYS_PROP, 0, "crate barrel") \
    SORT(PLAT_SAYS_ZONE, 0, "trigger sensor zone area region") \
    SORT(NOT, 0, "no non not") \
    SORT(SIDE, 0, "left right up down top bottom") \
    SORT(0, 0, "is has layer tile object point line position pos marker grid intgrid static")
/* clang-format on */

/* All the words are one string, so that one search finds any of them. */
#define AS_WORDS(bits, type, words) words " "
#define AS_SORT(bits, type, words) {bits, type, sizeof(words)},
static const char vocabulary[] = " " SORTS(AS_WORDS);
static const struct sort {
    uint32_t bits;
    uint8_t type;
    uint16_t length; /* Of its part of the vocabulary. */
} sorts[] = {SORTS(AS_SORT)};

static const struct sort *sort_of(const char *word)
{
    const struct sort *sort = sorts;
    for (size_t at = (size_t)(word - vocabulary) - 1; at >= sort->length; sort++)
        at -= sort->length;
    return sort;
}

/* A name's letters in small case, without its digits, spaces and signs. */
typedef struct letters {
    char text[LONGEST_NAME + 1];
    bool starts_word[LONGEST_NAME + 1];
    size_t count;
} letters;

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_small(char c)
{
    return (c >= 'a' && c <= 'z') || (unsigned char)c > 127;
}

/* Words are parted by anything but a letter, and by capitals: `oneWay`, `NPCSpawn`. */
static bool find_letters(const char *name, letters *found)
{
    for (size_t i = 0; name[i]; i++) {
        if (i == LONGEST_NAME)
            return false;
        bool capital = is_capital(name[i]);
        if (!capital && !is_small(name[i]))
            continue;
        bool after_small = i && is_small(name[i - 1]), after_capital = i && is_capital(name[i - 1]);
        found->starts_word[found->count] =
            capital ? !after_capital || is_small(name[i + 1]) : !after_small && !after_capital;
        found->text[found->count++] = (char)(capital ? name[i] - 'A' + 'a' : name[i]);
    }
    found->starts_word[found->count] = true;
    return true;
}

/* Finds the longest known word at `at`, and returns its length with any plural's `s`, or 0. One
 * that runs on into the name's next word must take all of that. */
static size_t longest_word(const letters *name, size_t at, const struct sort **found)
{
    const char *text = name->text + at;
    const char opening[] = {' ', text[0], text[1], '\0'};
    size_t longest = 0;
    for (const char *word = vocabulary; text[1] && (word = strstr(word, opening));) {
        size_t length = 0;
        bool runs_on = false;
        for (word++; word[length] == text[length]; length++)
            runs_on |= length && name->starts_word[at + length];
        if (word[length] != ' ')
            continue;
        length += text[length] == 's' && name->starts_word[at + length + 1];
        if (length > longest && (!runs_on || name->starts_word[at + length])) {
            longest = length;
            *found = sort_of(word);
        }
    }
    return longest;
}

/* What some words add up to. */
typedef struct phrase {
    uint32_t bits;
    uint32_t last; /* Those of the last word that is more than a filler. */
    plat_tile_type type;
} phrase;

/* Adds one word, or several that are run together, and returns where the next begins. */
static size_t add_word(const letters *name, size_t start, phrase *sum)
{
    phrase more = *sum;
    const struct sort *sort = NULL;
    for (size_t at = start, length; (length = longest_word(name, at, &sort));) {
        more.bits |= sort->bits;
        if (sort->bits & ~(uint32_t)(SIDE | PLAT_SAYS_ZONE | PLAT_SAYS_MAIN))
            more.last = sort->bits;
        plat_add_fields(&more.type, &plat_standard_types[sort->type]);
        at += length;
        if (name->starts_word[at]) {
            *sum = more;
            return at;
        }
    }
    size_t end = start + 1;
    while (!name->starts_word[end])
        end++;
    /* A single letter only tells things apart, as a digit does. */
    if (end - start > 1) {
        sum->bits |= PLAT_SAYS_UNKNOWN;
        sum->last = PLAT_SAYS_UNKNOWN;
    }
    return end;
}

static uint8_t start_of(uint32_t bits)
{
    bool unknown = bits & PLAT_SAYS_UNKNOWN, place = bits & (START | SPAWN);
    if (bits & (CLAIMS | PLAT_SAYS_TYPE | PLAT_SAYS_DEPTH | PLAT_SAYS_PATH | END))
        return PLAT_START_NONE;
    if (bits & HERO)
        return place || !unknown ? PLAT_START_HERO : PLAT_START_NONE;
    if (!place)
        return PLAT_START_NONE;
    return unknown ? PLAT_START_GUESS : bits & START ? PLAT_START_START : PLAT_START_SPAWN;
}

static plat_meaning saying(uint32_t says)
{
    return (plat_meaning){.says = says & PLAT_SAYS_ALL};
}

static plat_meaning terrain_of(const phrase *words)
{
    uint32_t bits = words->bits;
    plat_meaning meaning = saying(bits);
    meaning.type = words->type;
    if (bits & (PLAT_SAYS_TYPE | PLAT_SAYS_SPRING)) {
        /* In `spike collision` and `ice block`, the second word adds nothing. */
        meaning.says |= PLAT_SAYS_TYPE;
        meaning.says &= ~(uint32_t)PLAT_SAYS_PLATFORM;
    } else if (bits & CLAIMS) {
        meaning.claim = bits & MARKED   ? PLAT_CLAIM_MARKED
                        : bits & GROUND ? PLAT_CLAIM_GROUND
                                        : PLAT_CLAIM_MATERIAL;
        meaning.marks = (bits & MARKED) != 0;
        /* `collides up` may well be one-way, but which way? */
        meaning.says |= (bits & MARKED) && (bits & SIDE) ? PLAT_SAYS_UNKNOWN : 0;
    } else {
        return meaning;
    }
    meaning.says &= ~(uint32_t)(PLAT_SAYS_SCENERY | PLAT_SAYS_DEPTH | PLAT_SAYS_MAIN |
                                PLAT_SAYS_ZONE | (bits & MARKED ? 0 : PLAT_SAYS_PROP));
    return meaning;
}

static plat_meaning meaning_of(phrase *words)
{
    if (words->bits & SIGHT)
        words->bits |= words->last & CLAIMS ? PLAT_SAYS_UNKNOWN : PLAT_SAYS_SCENERY;
    uint32_t bits = words->bits;
    if (bits & PLAT_SAYS_THING) /* A `coin block` is solid, but an `enemy wall` is not. */
        return saying(words->last & (MATERIAL | GROUND) ? PLAT_SAYS_UNKNOWN : PLAT_SAYS_THING);
    if (bits & NOT)
        return saying(bits & MARKED ? PLAT_SAYS_OFF : PLAT_SAYS_UNKNOWN);
    if ((bits & PLAT_SAYS_SCENERY) && !(bits & MARKED))
        return saying(PLAT_SAYS_SCENERY);
    if (start_of(bits))
        return (plat_meaning){.start = start_of(bits)};
    if (words->last == PLAT_SAYS_UNKNOWN && !(bits & MARKED))
        return saying(PLAT_SAYS_UNKNOWN | (bits & PLAT_SAYS_MOTION));
    if (bits & PLAT_SAYS_PATH)
        return saying(PLAT_SAYS_PATH);
    if ((bits & PLAT_SAYS_LIFT) || ((bits & MOVING) && (bits & CLAIMS)))
        return (plat_meaning){.says = PLAT_SAYS_LIFT, .type.stops = words->type.stops};
    if (bits & MOVING)
        return saying(PLAT_SAYS_THING | PLAT_SAYS_MOTION);
    /* `End` and `level end` are exits, but `platform end` is not. */
    bool only_end = (bits & ~(uint32_t)(PLAT_SAYS_MAIN | PLAT_SAYS_ZONE)) == END;
    if (words->last == END && !only_end && !(bits & PLAT_SAYS_TYPE))
        return saying(PLAT_SAYS_UNKNOWN);
    if (only_end)
        *words = (phrase){.bits = PLAT_SAYS_TYPE, .type = plat_standard_types[PLAT_TILE_EXIT]};
    return terrain_of(words);
}

plat_meaning plat_read_words(const char *name)
{
    letters found = {0};
    phrase words = {0};
    if (!find_letters(name, &found))
        return saying(PLAT_SAYS_UNKNOWN);
    for (size_t at = 0; at < found.count;)
        at = add_word(&found, at, &words);
    plat_meaning meaning = meaning_of(&words);
    const unsigned vague = PLAT_SAYS_UNKNOWN | PLAT_SAYS_MOTION;
    if (meaning.claim || meaning.start || plat_says(&meaning, ~vague))
        meaning.name = name;
    return meaning;
}
