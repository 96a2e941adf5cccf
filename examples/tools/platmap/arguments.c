#include "arguments.h"

#include <stdlib.h>
#include <string.h>

const char usage[] = "usage: platmap info    FILE\n"
                     "       platmap convert FILE --to text|csv|hex|c|h|packed|png [-o OUT]\n"
                     "       platmap trace   LEVEL --keys \"R*30 RJ*10 .*20\"\n"
                     "       platmap solve   LEVEL [--png OUT] [--memory MB]\n"
                     "\n"
                     "A level is a .txt, .csv, .hex, .plm, .tmx, .tmj, .json or .ldtk file.\n"
                     "\n"
                     "Reading:\n"
                     "  --set KEY=VALUE       override a key of the level; may be repeated\n"
                     "  --level NAME          which level of an LDtk project\n"
                     "  --layer NAME          the one layer to convert, or to collide with\n"
                     "  --collision NAME[=MEANING],...\n"
                     "                        the layers, classes or values that collide\n"
                     "  --size WxH            the size of a .hex file, in cells\n"
                     "  --codec nibble|rows   the codec of hex, packed and C; C also takes none\n"
                     "convert:\n"
                     "  --name NAME           what the names in C start with\n"
                     "  --graphics 1bit|4bit  add the level's art to the C\n"
                     "  --show art|collision|both\n"
                     "                        what a PNG shows\n"
                     "trace:\n"
                     "  --keys SCRIPT         L R U D, J jump, S run, X dash, . none; *n repeats\n"
                     "  --keys-file FILE      the same, from a file\n"
                     "solve:\n"
                     "  --png OUT             draw the route, and everywhere the hero can reach\n"
                     "  --memory MB           search more finely before giving up\n"
                     "\n"
                     "Exit status: 0 done, 1 no route, 2 bad input or usage.\n";

typedef struct option {
    const char *name;
    int commands;
    const char **value;
} option;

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
static const char *read_count(const char *text, long high, long *count)
{
    char *end;
    *count = strtol(text, &end, 10);
    return *count >= 1 && *count <= high ? end : NULL;
}

static bool parse_size(plat_level_options *load, const char *text)
{
    long columns, rows;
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
    long megabytes;
    const char *rest = read_count(text, (long)(SIZE_MAX >> 20), &megabytes);
    if (!rest || *rest)
        return complain("--memory takes a whole number of megabytes, not \"%s\"", text);
    solve->memory = (size_t)megabytes << 20;
    return true;
}

/* Takes `NAME VALUE` or `NAME=VALUE`, and returns the last word that it used, or null. */
static char **take_option(const option *options, int command, char **word)
{
    size_t length = strcspn(*word, "=");
    while (options->name && (strncmp(*word, options->name, length) != 0 || options->name[length]))
        options++;
    if (!options->name)
        complain("unknown option %s", *word);
    else if (!(options->commands & command))
        complain("%s is not for this command", options->name);
    else if (!(*word)[length] && !word[1])
        complain("%s needs a value", options->name);
    else {
        *options->value = (*word)[length] ? *word + length + 1 : word[1];
        return word + !(*word)[length];
    }
    return NULL;
}

static bool parse_options(arguments *parsed, char **word, const char **settings)
{
    enum { ALL = INFO | CONVERT | TRACE | SOLVE };
    const char *setting = NULL, *size = NULL, *memory = NULL;
    const option options[] = {
        {"--set", ALL, &setting},
        {"--level", ALL, &parsed->load.level},
        {"--layer", ALL, &parsed->load.layer},
        {"--collision", ALL, &parsed->load.collision},
        {"--size", ALL, &size},
        {"--codec", ALL, &parsed->load.codec},
        {"--to", CONVERT, &parsed->write.to},
        {"-o", CONVERT, &parsed->output},
        {"--name", CONVERT, &parsed->write.name},
        {"--graphics", CONVERT, &parsed->write.graphics},
        {"--show", CONVERT, &parsed->write.show},
        {"--keys", TRACE, &parsed->keys},
        {"--keys-file", TRACE, &parsed->keys_path},
        {"--png", SOLVE, &parsed->solve.picture},
        {"--memory", SOLVE, &memory},
        {NULL, 0, NULL},
    };
    for (; *word; word++) {
        if (**word != '-') {
            if (parsed->path)
                return complain("one level at a time, but \"%s\" is a second", *word);
            parsed->path = *word;
            continue;
        }
        if (find_command(*word) == HELP) {
            parsed->command = HELP;
            return true;
        }
        word = take_option(options, parsed->command, word);
        if (!word)
            return false;
        if (setting)
            settings[parsed->load.setting_count++] = setting;
        setting = NULL;
    }
    return (!size || parse_size(&parsed->load, size)) &&
           (!memory || parse_memory(&parsed->solve, memory));
}

bool parse_arguments(arguments *parsed, int count, char **words, const char **settings)
{
    if (count < 2) {
        fputs(usage, stderr);
        return false;
    }
    *parsed = (arguments){.command = find_command(words[1]), .load.settings = settings};
    if (!parsed->command)
        return complain("unknown command \"%s\"", words[1]);
    if (parsed->command < HELP && !parse_options(parsed, words + 2, settings))
        return false;
    if (parsed->command >= HELP)
        return true;
    if (!parsed->path)
        return complain("%s needs a level file", words[1]);
    if (parsed->command == CONVERT && !parsed->write.to)
        return complain("%s needs --to", words[1]);
    if (parsed->command == TRACE && !parsed->keys == !parsed->keys_path)
        return complain("%s needs either --keys or --keys-file", words[1]);
    if (parsed->output && strcmp(parsed->output, "-") == 0)
        parsed->output = NULL;
    return true;
}
