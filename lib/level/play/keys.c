/* Key scripts, such as "R*30 RJ .*5": the buttons held in each frame. */
#include "common/error.h"
#include "common/lines.h"
#include "common/output.h"
#include "read/file.h"

#include <platcore/level_play.h>

#include <stdlib.h>
#include <string.h>

/* In the order of the PLAT_BUTTON_ bits. */
static const char letters[] = "LRUDJSXG", small_letters[] = "lrudjsxg";

bool plat_keys_add(plat_keys *keys, plat_buttons buttons, size_t count)
{
    if (count > PLAT_KEYS_MAX - keys->count)
        return false;
    if (count > keys->capacity - keys->count) {
        size_t capacity = 2 * keys->count + count;
        plat_buttons *frames = realloc(keys->frames, capacity);
        if (!frames)
            return false;
        keys->frames = frames;
        keys->capacity = capacity;
    }
    if (count)
        memset(keys->frames + keys->count, buttons, count);
    keys->count += count;
    return true;
}

void plat_keys_free(plat_keys *keys)
{
    free(keys->frames);
    *keys = (plat_keys){0};
}

static bool read_buttons(const char *at, const char *end, plat_buttons *buttons)
{
    *buttons = 0;
    if (end - at == 1 && *at == '.')
        return true;
    for (; at < end; at++) {
        size_t bit = 0;
        while (letters[bit] && *at != letters[bit] && *at != small_letters[bit])
            bit++;
        if (!letters[bit])
            return false;
        *buttons |= (plat_buttons)(1U << bit);
    }
    return *buttons != 0;
}

/* Returns what is wrong with a word, or null once it is added. */
static const char *add_word(plat_keys *keys, const char *word, size_t length)
{
    const char *end = word + length, *star = memchr(word, '*', length);
    plat_buttons buttons;
    if (!read_buttons(word, star ? star : end, &buttons))
        return "the keys are L, R, U, D, J, S, X and G, or . for none, as in \"R*30 RJ .*5\"";
    if (star && (star + 1 == end || star + 1 + strspn(star + 1, "0123456789") != end))
        return "* takes a whole number of frames";
    if (!plat_keys_add(keys, buttons, star ? strtoul(star + 1, NULL, 10) : 1))
        return "the script is longer than the limit of 100000000 frames";
    return NULL;
}

bool plat_keys_parse(plat_keys *keys, const char *script, const char *name, plat_level_error *error)
{
    size_t count_before = keys->count;
    for (plat_line line = plat_lines(script); plat_next_line(&line);) {
        for (const char *word = line.start; word < line.comment;) {
            word += strspn(word, " \t");
            size_t length = strcspn(word, " \t;\r\n");
            const char *fault = add_word(keys, word, length);
            if (fault) {
                keys->count = count_before;
                return plat_level_fail(error, name, line.number, "\"%.*s\": %s",
                                       length < 40 ? (int)length : 40, word, fault);
            }
            word += length;
        }
    }
    return true;
}

bool plat_keys_load(plat_keys *keys, const char *path, plat_level_error *error)
{
    /* A loader for an empty level reads the file, within the same limits as any other. */
    plat_level level = {0};
    plat_loader loader = {
        .level = &level, .options = &(plat_level_options){0}, .error = error, .path = path};
    plat_file file;
    bool done = plat_load_file(&loader, 0, path, &file) && plat_check_text(&loader, &file) &&
                plat_keys_parse(keys, file.bytes, path, error);
    plat_free_blocks(loader.scratch);
    plat_free_blocks(level.blocks);
    return done;
}

static void put_word(plat_output *out, unsigned buttons, size_t count)
{
    if (out->size)
        plat_put_char(out, ' ');
    for (size_t bit = 0; letters[bit]; bit++) {
        if (buttons >> bit & 1)
            plat_put_char(out, letters[bit]);
    }
    if (!buttons)
        plat_put_char(out, '.');
    if (count > 1)
        plat_put(out, "*%zu", count);
}

char *plat_keys_script(const plat_keys *keys)
{
    plat_output out = {0};
    for (size_t start = 0, end = 0; start < keys->count; start = end) {
        unsigned buttons = keys->frames[start];
        while (end < keys->count && keys->frames[end] == buttons)
            end++;
        put_word(&out, buttons, end - start);
    }
    plat_put_char(&out, '\n');
    return plat_output_finish(&out);
}
