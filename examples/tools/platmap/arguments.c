#include "arguments.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

const char usage[] =
    "usage: platmap info    FILE\n"
    "       platmap convert FILE --to text|csv|hex|c|h|packed|png [-o OUT]\n"
    "       platmap convert FILE... --all --to c|h [-o OUT]\n"
    "       platmap trace   LEVEL --keys \"R*30 RJ*10 .*20\"\n"
    "       platmap solve   LEVEL... [--time SECONDS] [--fastest] [--json]\n"
    "\n"
    "A level is a .txt, .csv, .hex, .plm, .tmx, .tmj, .json, .world or .ldtk file.\n"
    "\n"
    "Reading:\n"
    "  --set KEY=VALUE       override a key of the level; may be repeated\n"
    "  --level NAME          which level of an LDtk project or a world\n"
    "  --project FILE        Tiled's project, if not the nearest to the map\n"
    "  --layer NAME          the one layer to convert, or to collide with\n"
    "  --collision NAME[=MEANING],...\n"
    "                        the layers, classes or values that collide, as a\n"
    "                        collision.cfg beside the level also says\n"
    "  --size WxH            the size of a .hex file, in cells\n"
    "  --codec nibble|rows   the codec of hex, packed and C; C also takes none\n"
    "convert:\n"
    "  --name NAME           what the names in C start with\n"
    "  --all                 write every level of the files as one project\n"
    "  --omit PART,...       leave out of the C: project, layers, tiles, entities,\n"
    "                        details, bounds, properties, names\n"
    "  --graphics FORMAT     add the art to the C: 1bit, 4bit, gameboy or megadrive\n"
    "  --show art|collision|both\n"
    "                        what a PNG shows\n"
    "trace:\n"
    "  --keys SCRIPT         L R U D, J jump, S run, X dash, G game, . none;\n"
    "                        *n repeats\n"
    "  --keys-file FILE      the same, from a file\n"
    "solve:\n"
    "  --time SECONDS        the most processor time for each level\n"
    "  --fastest             seek the route of fewest frames\n"
    "  --margin FRAMES       every press must be free to be this early or late\n"
    "  --presses             list how early or late each press may be\n"
    "  --traps               list the places that the hero cannot finish from\n"
    "  --json                print one object for each level\n"
    "  --png OUT             draw the route, its tight places, the reach and traps\n"
    "  --memory MB           search more finely before giving up\n"
    "\n"
    "Exit status: 0 done, 1 no route, 2 bad input or usage.\n";

/* What getopt_long() returns for an argument that is not an option, and for each long option. */
enum {
    OPERAND = 1,
    SET = 256,
    LEVEL,
    PROJECT,
    LAYER,
    COLLISION,
    SIZE,
    CODEC,
    TO,
    NAME,
    ALL,
    OMIT,
    GRAPHICS,
    SHOW,
    KEYS,
    KEYS_FILE,
    PNG,
    MEMORY,
    TIME,
    FASTEST,
    MARGIN,
    PRESSES,
    TRAPS,
    JSON
};

static const struct option long_options[] = {
    {"set", required_argument, NULL, SET},
    {"level", required_argument, NULL, LEVEL},
    {"project", required_argument, NULL, PROJECT},
    {"layer", required_argument, NULL, LAYER},
    {"collision", required_argument, NULL, COLLISION},
    {"size", required_argument, NULL, SIZE},
    {"codec", required_argument, NULL, CODEC},
    {"to", required_argument, NULL, TO},
    {"name", required_argument, NULL, NAME},
    {"all", no_argument, NULL, ALL},
    {"omit", required_argument, NULL, OMIT},
    {"graphics", required_argument, NULL, GRAPHICS},
    {"show", required_argument, NULL, SHOW},
    {"keys", required_argument, NULL, KEYS},
    {"keys-file", required_argument, NULL, KEYS_FILE},
    {"png", required_argument, NULL, PNG},
    {"memory", required_argument, NULL, MEMORY},
    {"time", required_argument, NULL, TIME},
    {"fastest", no_argument, NULL, FASTEST},
    {"margin", required_argument, NULL, MARGIN},
    {"presses", no_argument, NULL, PRESSES},
    {"traps", no_argument, NULL, TRAPS},
    {"json", no_argument, NULL, JSON},
    {"help", no_argument, NULL, 'h'},
    {0},
};

static bool complain(const char *format, const char *word)
{
    fputs("platmap: ", stderr);
    fprintf(stderr, format, word);
    fputs("; see platmap --help\n", stderr);
    return false;
}

static int find_command(const char *word)
{
    static const struct {
        const char *name;
        int command;
    } commands[] = {{"info", INFO},   {"convert", CONVERT},  {"trace", TRACE},
                    {"solve", SOLVE}, {"--help", HELP},      {"-h", HELP},
                    {"help", HELP},   {"--version", VERSION}};
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(word, commands[i].name) == 0)
            return commands[i].command;
    }
    return 0;
}

/* Reads a number from 1 to `high`, and returns what follows it, or null. */
static const char *read_count(const char *text, long long high, long long *count)
{
    char *end;
    *count = strtoll(text, &end, 10);
    return *count >= 1 && *count <= high ? end : NULL;
}

static bool parse_size(plat_level_options *load, const char *text)
{
    long long columns, rows;
    const char *rest = read_count(text, PLAT_COORD_MAX, &columns);
    rest =
        rest && (*rest == 'x' || *rest == 'X') ? read_count(rest + 1, PLAT_COORD_MAX, &rows) : NULL;
    if (!rest || *rest)
        return complain("--size takes columns and rows, as in 12x8, not \"%s\"", text);
    load->columns = (plat_coord)columns;
    load->rows = (plat_coord)rows;
    return true;
}

static bool parse_memory(plat_solve_options *solve, const char *text)
{
    long long megabytes;
    const char *rest = read_count(text, (long long)(SIZE_MAX >> 20), &megabytes);
    if (!rest || *rest)
        return complain("--memory takes a whole number of megabytes, not \"%s\"", text);
    solve->memory = (size_t)megabytes << 20;
    return true;
}

static bool parse_time(arguments *parsed, const char *text)
{
    char *rest;
    parsed->seconds = strtod(text, &rest);
    return (!*rest && parsed->seconds > 0) ||
           complain("--time takes a number of seconds above 0, not \"%s\"", text);
}

static bool parse_margin(plat_solve_options *solve, const char *text)
{
    long long frames;
    const char *rest = read_count(text, PLAT_PRESS_MARGIN_MAX, &frames);
    if (!rest || *rest)
        return complain("--margin takes 1 to 8 frames, not \"%s\"", text);
    solve->margin = (uint8_t)frames;
    return true;
}

static int commands_that_take(int code)
{
    switch (code) {
    case TO:
    case 'o':
    case NAME:
    case ALL:
    case OMIT:
    case GRAPHICS:
    case SHOW:
        return CONVERT;
    case KEYS:
    case KEYS_FILE:
        return TRACE;
    case PNG:
    case MEMORY:
    case TIME:
    case FASTEST:
    case MARGIN:
    case PRESSES:
    case TRAPS:
    case JSON:
        return SOLVE;
    default:
        return INFO | CONVERT | TRACE | SOLVE;
    }
}

static bool take(arguments *parsed, int code, const char *value, const char **settings)
{
    switch (code) {
    case OPERAND:
        parsed->paths[parsed->path_count++] = value;
        parsed->path = parsed->paths[0];
        break;
    case SIZE:
        return parse_size(&parsed->load, value);
    case MEMORY:
        return parse_memory(&parsed->solve, value);
    case TIME:
        return parse_time(parsed, value);
    case MARGIN:
        return parse_margin(&parsed->solve, value);
    case FASTEST:
        parsed->solve.fastest = true;
        break;
    case PRESSES:
        parsed->solve.presses = true;
        break;
    case TRAPS:
        parsed->solve.traps = true;
        break;
    case JSON:
        parsed->json = true;
        break;
    case SET:
        settings[parsed->load.setting_count++] = value;
        break;
    case LEVEL:
        parsed->load.level = value;
        break;
    case PROJECT:
        parsed->load.project = value;
        break;
    case LAYER:
        parsed->load.layer = value;
        break;
    case COLLISION:
        parsed->load.collision = value;
        break;
    case CODEC:
        parsed->load.codec = value;
        break;
    case TO:
        parsed->write.to = value;
        break;
    case 'o':
        parsed->output = value;
        break;
    case NAME:
        parsed->write.name = value;
        break;
    case ALL:
        parsed->all_levels = true;
        break;
    case OMIT:
        parsed->write.omit = value;
        break;
    case GRAPHICS:
        parsed->write.graphics = value;
        break;
    case SHOW:
        parsed->write.show = value;
        break;
    case KEYS:
        parsed->keys = value;
        break;
    case KEYS_FILE:
        parsed->keys_path = value;
        break;
    case PNG:
        parsed->solve.picture = value;
        break;
    }
    return true;
}

/* `words` starts with the command, which getopt_long() passes over as if it named the program. */
static bool parse_options(arguments *parsed, int count, char **words, const char **settings)
{
    for (;;) {
        char *word = words[optind];
        /* The "-" keeps the words in their order, and the ":" leaves the messages to us. */
        int code = getopt_long(count, words, "-:ho:", long_options, NULL);
        if (code == -1)
            break;
        if (code == 'h') {
            parsed->command = HELP;
            return true;
        }
        if (code == '?')
            return complain("unknown option %s", word);
        if (!(commands_that_take(code == ':' ? optopt : code) & parsed->command)) {
            word[strcspn(word, "=")] = '\0';
            return complain("%s is not for this command", word);
        }
        if (code == ':')
            return complain("%s needs a value", word);
        if (!take(parsed, code, optarg, settings))
            return false;
    }
    /* Whatever follows "--" is a file, even if it looks like an option. */
    for (; optind < count; optind++) {
        if (!take(parsed, OPERAND, words[optind], settings))
            return false;
    }
    return true;
}

bool parse_arguments(arguments *parsed, int count, char **words, const char **settings)
{
    if (count < 2) {
        fputs(usage, stderr);
        return false;
    }
    *parsed = (arguments){
        .command = find_command(words[1]), .load.settings = settings, .paths = settings + count};
    if (!parsed->command)
        return complain("unknown command \"%s\"", words[1]);
    if (parsed->command < HELP && !parse_options(parsed, count - 1, words + 1, settings))
        return false;
    if (parsed->command >= HELP)
        return true;
    if (!parsed->path)
        return complain("%s needs a level file", words[1]);
    if (parsed->path_count > 1 && parsed->solve.picture)
        return complain("--png draws one level, but \"%s\" is a second", parsed->paths[1]);
    if (parsed->path_count > 1 && !parsed->all_levels && parsed->command != SOLVE)
        return complain(parsed->command == CONVERT
                            ? "one level at a time without --all, but \"%s\" is a second"
                            : "one level at a time, but \"%s\" is a second",
                        parsed->paths[1]);
    if (parsed->all_levels && parsed->load.level)
        return complain("%s takes --all or --level, not both", words[1]);
    if (parsed->command == CONVERT && !parsed->write.to)
        return complain("%s needs --to", words[1]);
    if (parsed->command == TRACE && !parsed->keys == !parsed->keys_path)
        return complain("%s needs either --keys or --keys-file", words[1]);
    if (parsed->output && strcmp(parsed->output, "-") == 0)
        parsed->output = NULL;
    return true;
}
