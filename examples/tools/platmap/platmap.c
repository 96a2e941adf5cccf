/* platmap: shows, converts, traces and solves levels. docs/platmap.md is its manual. */
#include "batch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int report(const plat_level_error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return BAD_INPUT;
}

static int print(const char *data, size_t size)
{
    if (fwrite(data, 1, size, stdout) == size && fflush(stdout) == 0 && !ferror(stdout))
        return DONE;
    fprintf(stderr, "standard output: %s\n", strerror(errno));
    return BAD_INPUT;
}

static plat_level *load(const arguments *given, bool layers_only, plat_level_error *error)
{
    plat_level_options options = given->load;
    options.layers_only = layers_only;
    if (!layers_only && !options.collision && !given->write.graphics && !given->write.show)
        options.collision = options.layer;
    plat_level *level = plat_level_load(given->path, &options, error);
    for (size_t i = 0; level && i < level->warnings.count; i++)
        fprintf(stderr, "%s\n", level->warnings.items[i]);
    return level;
}

static int write_level(const plat_level *level, const plat_write_options *options, const char *path)
{
    plat_level_error error;
    plat_bytes bytes;
    if (path)
        return plat_level_save(level, options, path, &error) ? DONE : report(&error);
    if (!plat_level_write(level, options, &bytes, &error))
        return report(&error);
    int status = print(bytes.data, bytes.size);
    free(bytes.data);
    return status;
}

/* When collision cannot be decided, the layers are just what the reader needs to see. */
static int info(const arguments *given)
{
    plat_level_error error;
    plat_level *level = load(given, false, &error);
    bool playable = level != NULL;
    if (!playable)
        level = load(given, true, NULL);
    if (!level)
        return report(&error);
    int status = write_level(level, &(plat_write_options){.to = "info"}, NULL);
    plat_level_free(level);
    return playable ? status : report(&error);
}

static bool is(const char *word, const char *wanted)
{
    return word && strcasecmp(word, wanted) == 0;
}

static int convert_all(const arguments *given, const plat_write_options *options)
{
    plat_level_error error;
    plat_bytes bytes = {0};
    plat_levels *levels = plat_levels_load(given->paths, given->path_count, &given->load, &error);
    for (size_t i = 0; levels && i < levels->warnings.count; i++)
        fprintf(stderr, "%s\n", levels->warnings.items[i]);
    bool done = levels && (given->output ? plat_levels_save(levels, options, given->output, &error)
                                         : plat_levels_write(levels, options, &bytes, &error));
    int status = done ? print(bytes.data ? bytes.data : "", bytes.size) : report(&error);
    free(bytes.data);
    plat_levels_free(levels);
    return status;
}

static int convert(const arguments *given)
{
    plat_write_options options = given->write;
    options.layer = given->load.layer;
    options.codec = given->load.codec;
    options.settings = given->load.settings;
    options.setting_count = given->load.setting_count;
    if (given->all_levels)
        return convert_all(given, &options);
    bool art = is(options.to, "png") && (!options.show || is(options.show, "art"));
    plat_level_error error;
    plat_level *level = load(
        given, art || is(options.to, "csv") || (is(options.to, "hex") && options.layer), &error);
    if (level && art && !level->image_count && !level->map.cells) {
        plat_level_free(level);
        level = load(given, false, &error);
    }
    int status = level ? write_level(level, &options, given->output) : report(&error);
    plat_level_free(level);
    return status;
}

static int trace(const arguments *given, const plat_level *level)
{
    plat_level_error error;
    plat_keys keys = {0};
    bool has_keys = given->keys ? plat_keys_parse(&keys, given->keys, "--keys", &error)
                                : plat_keys_load(&keys, given->keys_path, &error);
    plat_play *play = has_keys ? plat_play_new(level, &error) : NULL;
    int status = DONE;
    if (!play)
        status = report(&error);
    else if (!plat_play_trace(play, &keys, stdout))
        status = print("", 0);
    plat_play_free(play);
    plat_keys_free(&keys);
    return status;
}

static int play(const arguments *given)
{
    plat_level_error error;
    plat_level *level = load(given, false, &error);
    if (!level)
        return report(&error);
    int status = trace(given, level);
    plat_level_free(level);
    return status;
}

static int run(const arguments *given)
{
    static const char version[] = "platmap " PLATMAP_VERSION "\n";
    switch (given->command) {
    case HELP:
        return print(usage, strlen(usage));
    case VERSION:
        return print(version, strlen(version));
    case INFO:
        return info(given);
    case CONVERT:
        return convert(given);
    case SOLVE:
        return solve_levels(given);
    default:
        return play(given);
    }
}

int main(int argc, char **argv)
{
    arguments given;
    const char **settings = calloc(2 * (size_t)argc, sizeof *settings);
    int status =
        settings && parse_arguments(&given, argc, argv, settings) ? run(&given) : BAD_INPUT;
    free(settings);
    return status;
}
