#include "desktop.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { KEYS = 256, KEYS_FILE, SCREENSHOT, FRAMES, RECORD, SCALE, HELP = 'h' };
enum { MOST_OPTIONS = 32, LARGEST_SCALE = 16 };

static const struct option shared_options[] = {{"keys", required_argument, NULL, KEYS},
                                               {"keys-file", required_argument, NULL, KEYS_FILE},
                                               {"screenshot", required_argument, NULL, SCREENSHOT},
                                               {"frames", required_argument, NULL, FRAMES},
                                               {"record", required_argument, NULL, RECORD},
                                               {"scale", required_argument, NULL, SCALE},
                                               {"help", no_argument, NULL, HELP}};

static const char shared_usage[] =
    "  --keys SCRIPT        begin by playing a script, such as \"R*30 RJ*10 .*20\"\n"
    "  --keys-file FILE     the same, from a file\n"
    "  --record FILE        on leaving, save what was pressed as a script\n"
    "  --screenshot FILE    open no window; save a PNG after the script\n"
    "  --frames FOLDER      open no window; save a PNG of every second frame\n"
    "  --scale N            make each pixel N pixels wide, from 1 to 16\n"
    "\n"
    "Arrows or WASD move, Z or Space jumps, X or Shift runs, C dashes, V grips.\n"
    "A gamepad works too. F11 fills the screen, and Esc leaves.\n";

void desktop_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(DESKTOP_BAD_INPUT);
}

static int read_scale(const char *text)
{
    char *end;
    long scale = strtol(text, &end, 10);
    if (*end || scale < 1 || scale > LARGEST_SCALE)
        desktop_fail("--scale: '%s' is not a whole number from 1 to %d", text, LARGEST_SCALE);
    return (int)scale;
}

static void take(desktop_options *options, const desktop_command *command, int code,
                 const char *program)
{
    plat_level_error error;
    switch (code) {
    case KEYS:
        if (!plat_keys_parse(&options->keys, optarg, "--keys", &error))
            desktop_fail("%s", error.text);
        break;
    case KEYS_FILE:
        if (!plat_keys_load(&options->keys, optarg, &error))
            desktop_fail("%s", error.text);
        break;
    case SCREENSHOT:
        options->screenshot = optarg;
        break;
    case FRAMES:
        options->frames = optarg;
        break;
    case RECORD:
        options->record = optarg;
        break;
    case SCALE:
        options->scale = read_scale(optarg);
        break;
    case HELP:
        printf("Usage: %s [OPTION]...%s%s", program, command->usage, shared_usage);
        exit(0);
    case '?':
        desktop_fail("Try '%s --help'.", program);
    default:
        command->take(code, optarg);
    }
}

static bool is_file(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0;
}

/* A slip such as `--record level.txt` must not cost a level. */
static void check_outputs(const desktop_options *options)
{
    plat_keys keys = {0};
    plat_picture picture = {0};
    if (is_file(options->record) && !plat_keys_load(&keys, options->record, NULL))
        desktop_fail("%s: --record would overwrite a file that is not a key script",
                     options->record);
    if (is_file(options->screenshot) &&
        !plat_picture_load(&picture, &(plat_image){options->screenshot, -1}, NULL))
        desktop_fail("%s: --screenshot would overwrite a file that is not a PNG",
                     options->screenshot);
    plat_keys_free(&keys);
    free(picture.pixels);
}

void desktop_parse(desktop_options *options, const desktop_command *command, int argc, char **argv)
{
    struct option all[MOST_OPTIONS] = {0};
    size_t count = sizeof shared_options / sizeof *shared_options;
    memcpy(all, shared_options, sizeof shared_options);
    for (const struct option *own = command->options; own && own->name; own++)
        all[count++] = *own;

    *options = (desktop_options){0};
    for (int code; (code = getopt_long(argc, argv, "h", all, NULL)) != -1;)
        take(options, command, code, argv[0]);
    if (argc - optind > command->operands)
        desktop_fail("%s: unexpected argument '%s'", argv[0], argv[optind + command->operands]);
    check_outputs(options);
}
