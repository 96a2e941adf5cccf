#include "fuzz/targets.h"

#include "import/bundle.h"
#include "state/mutants.h"

#include <platcore/level_picture.h>
#include <platcore/level_play.h>
#include <platcore/level_write.h>
#include <platcore/rle.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

/* Larger levels are only loaded, so that each run stays short. */
enum { SMALL = 4096 };

#define REQUIRE(condition) ((condition) ? (void)0 : broken(#condition))

static _Noreturn void broken(const char *promise)
{
    fprintf(stderr, "broken: %s\n", promise);
    abort();
}

static void *allocate(size_t size)
{
    void *memory = calloc(size ? size : 1, 1);
    REQUIRE(memory);
    return memory;
}

static char *as_text(const uint8_t *bytes, size_t size)
{
    return memcpy(allocate(size + 1), bytes, size);
}

static void check_message(const plat_level_error *error)
{
    REQUIRE(strstr(error->text, ": ") && !strchr(error->text, '\n'));
}

static void check_sprite(void *user, const plat_sprite *sprite)
{
    const plat_level *level = user;
    REQUIRE(sprite->image >= 0 && (size_t)sprite->image < level->image_count);
}

static void play(const plat_level *level)
{
    plat_play *game = plat_play_new(level, NULL);
    for (unsigned frame = 0; game && frame < 16; frame++)
        plat_play_step(game, (plat_buttons)(frame * 37 >> 2));
    plat_play_free(game);
}

/* What can be written must read back as the same cells. */
static void write_and_read(const plat_level *level, const char *to, const char *name)
{
    const plat_map_def *map = &level->map;
    plat_bytes bytes;
    plat_level_error error;
    if (!plat_level_write(level, &(plat_write_options){.to = to}, &bytes, &error)) {
        check_message(&error);
        return;
    }
    if (name && !strstr(bytes.data, "\n--- ")) {
        plat_level *again = bundle_load(name, bytes.data, bytes.size, NULL, &error);
        if (!again)
            broken(error.text);
        REQUIRE(again->map.columns == map->columns && again->map.rows == map->rows);
        REQUIRE(memcmp(&again->hero, &level->hero, sizeof level->hero) == 0);
        for (int i = 0; i < map->columns * map->rows; i++)
            REQUIRE(map->cells[i] >= PLAT_STANDARD_TYPE_COUNT ||
                    map->cells[i] == again->map.cells[i]);
        plat_level_free(again);
    }
    free(bytes.data);
}

static void fuzz_level(const char *name, const uint8_t *bytes, size_t size,
                       const plat_level_options *options)
{
    plat_level_error error;
    plat_level *level = bundle_load(name, bytes, size, options, &error);
    if (!level) {
        check_message(&error);
        return;
    }
    for (size_t i = 0; i < level->layer_count; i++)
        plat_level_draw(level, &level->layers[i], &(plat_rect){-8, -8, 64, 64}, check_sprite,
                        level);
    if (level->map.columns * level->map.rows <= SMALL) {
        play(level);
        write_and_read(level, "text", "again.txt");
        write_and_read(level, "packed", "again.plm");
        write_and_read(level, "csv", NULL);
        write_and_read(level, "c", NULL);
        write_and_read(level, "info", NULL);
    }
    plat_level_free(level);
}

/* Every stage starts, takes any of the project's tiles in a cell, and is the end of its links. */
static void play_stage(const plat_project *project, uint16_t number)
{
    const plat_stage_def *def = &project->stages[number];
    const plat_stage_memory memory = {
        allocate(def->cell_count * sizeof(plat_tile)), def->cell_count,
        allocate(def->layer_count * sizeof(plat_map)), def->layer_count};
    plat_stage stage;
    plat_rect box = {-4, 0, 2, 2};
    bool started = plat_stage_init(&stage, project, number, &memory) == PLAT_OK;
    for (int i = 0; started && i < 64; i++)
        plat_stage_set(&stage, i % 8, i / 8 % 4, (plat_tile)((size_t)i % project->tile_count));
    if (started)
        plat_stage_cross(&stage, &box);
    for (uint16_t i = 0; i < def->entity_count; i++) {
        for (uint16_t k = 0; k < def->entities[i].link_count; k++) {
            REQUIRE(def->entities[i].links[k].stage < project->stage_count);
            plat_project_arrive(project, &def->entities[i].links[k], &box);
        }
        plat_property_speed(def->entities[i].properties, "speed", 0);
    }
    for (uint16_t i = 0; i < def->path_count; i++)
        REQUIRE(plat_path_check(&def->paths[i]) == PLAT_OK);
    free(memory.cells);
    free(memory.layers);
}

static void fuzz_project(const char *name, const uint8_t *bytes, size_t size)
{
    plat_level_error error;
    plat_levels *levels = bundle_load_all(name, bytes, size, NULL, &error);
    size_t cells = 0;
    if (!levels) {
        check_message(&error);
        return;
    }
    for (uint16_t i = 0; i < levels->project.stage_count; i++) {
        cells += levels->project.stages[i].cell_count;
        if (cells <= SMALL)
            play_stage(&levels->project, i);
    }
    plat_bytes source = {0};
    if (cells <= SMALL &&
        !plat_levels_write(levels, &(plat_write_options){.to = "c"}, &source, &error))
        check_message(&error);
    free(source.data);
    plat_levels_free(levels);
}

/* The input is Tiled's project file, with the map as the part `level.tmx`. */
static void fuzz_classes(const char *name, const uint8_t *bytes, size_t size)
{
    char *text = as_text(bytes, size), *map = strstr(text, "\n--- level.tmx\n");
    char *turned = allocate(2 * size + strlen(name) + 8);
    if (map) {
        *map = '\0';
        sprintf(turned, "%s\n--- %s\n%s", map + strlen("\n--- level.tmx\n"), name, text);
        fuzz_level("level.tmx", (uint8_t *)turned, strlen(turned),
                   &(plat_level_options){.project = name});
    }
    free(turned);
    free(text);
}

static void fuzz_hex(const char *name, const uint8_t *bytes, size_t size)
{
    fuzz_level(name, bytes, size,
               &(plat_level_options){.codec = "nibble", .columns = 6, .rows = 3});
    fuzz_level(name, bytes, size, &(plat_level_options){.codec = "rows", .columns = 6, .rows = 3});
}

/* With its checksum made right, or nothing behind that check would be reached. */
static void fuzz_packed(const char *name, const uint8_t *bytes, size_t size)
{
    uint8_t *mended = (uint8_t *)as_text(bytes, size);
    unsigned long sum = size > 4 ? crc32_z(0, bytes, size - 4) : 0;
    for (size_t i = 0; size > 4 && i < 4; i++)
        mended[size - 4 + i] = (uint8_t)(sum >> 8 * i);
    fuzz_level(name, mended, size, NULL);
    free(mended);
}

static void fuzz_keys(const uint8_t *bytes, size_t size)
{
    plat_keys keys = {0}, again = {0};
    plat_level_error error;
    char *text = as_text(bytes, size);
    if (!plat_keys_parse(&keys, text, "keys", &error)) {
        check_message(&error);
    } else if (keys.count && keys.count <= SMALL) {
        char *script = plat_keys_script(&keys);
        REQUIRE(script && plat_keys_parse(&again, script, "again", &error));
        REQUIRE(again.count == keys.count && again.frames);
        REQUIRE(memcmp(again.frames, keys.frames, keys.count * sizeof *keys.frames) == 0);
        free(script);
    }
    plat_keys_free(&keys);
    plat_keys_free(&again);
    free(text);
}

/* The encoder is optimal, so it does at least as well as any stream that decodes. */
static void repack_rows(const plat_tile *cells, plat_coord columns, plat_coord rows, size_t size)
{
    size_t count = (size_t)columns * (size_t)rows;
    uint32_t *work = allocate(PLAT_RLE_ROWS_WORK(count) * sizeof *work);
    plat_tile *again = allocate(count * sizeof *again);
    plat_rle_buffer packed = {allocate(size), size, 0};
    REQUIRE(plat_rle_pack_rows(cells, columns, rows, work, PLAT_RLE_ROWS_WORK(count), &packed) ==
            PLAT_OK);
    REQUIRE(plat_rle_unpack_rows(packed.bytes, packed.size, columns, rows, again) == PLAT_OK);
    REQUIRE(memcmp(again, cells, count * sizeof *cells) == 0);
    free(packed.bytes);
    free(again);
    free(work);
}

/* The first two bytes give the size. */
static void fuzz_rle(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return;
    plat_coord columns = bytes[0] % 40 + 1, rows = bytes[1] % 40 + 1;
    size_t count = (size_t)columns * (size_t)rows;
    plat_tile *cells = allocate(count * sizeof *cells);
    plat_rle_unpack_nibble(bytes + 2, size - 2, count, cells);
    if (plat_rle_unpack_rows(bytes + 2, size - 2, columns, rows, cells) == PLAT_OK)
        repack_rows(cells, columns, rows, size - 2);
    free(cells);
}

static void fuzz_png(const uint8_t *bytes, size_t size)
{
    char path[] = "/tmp/platcore-fuzz-XXXXXX";
    int file = mkstemp(path);
    REQUIRE(file >= 0 && write(file, bytes, size) == (ssize_t)size && close(file) == 0);
    plat_picture picture;
    plat_level_error error;
    if (!plat_picture_load(&picture, &(plat_image){path, 0xFF00FF}, &error))
        check_message(&error);
    free(picture.pixels);
    remove(path);
}

void fuzz_one(const char *name, const uint8_t *bytes, size_t size)
{
    const char *ending = strrchr(name, '.');
    REQUIRE(ending);
    if (strcmp(ending, ".keys") == 0)
        fuzz_keys(bytes, size);
    else if (strcmp(ending, ".pls") == 0)
        load_mutant(bytes, size);
    else if (strcmp(ending, ".rle") == 0)
        fuzz_rle(bytes, size);
    else if (strcmp(ending, ".png") == 0)
        fuzz_png(bytes, size);
    else if (strcmp(ending, ".hex") == 0)
        fuzz_hex(name, bytes, size);
    else if (strcmp(ending, ".plm") == 0)
        fuzz_packed(name, bytes, size);
    else if (strcmp(ending, ".classes") == 0)
        fuzz_classes(name, bytes, size);
    else
        fuzz_level(name, bytes, size, NULL);
    if (strcmp(ending, ".world") == 0 || strcmp(ending, ".ldtk") == 0)
        fuzz_project(name, bytes, size);
}
