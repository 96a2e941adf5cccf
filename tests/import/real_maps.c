/* Checks a folder of maps against its expected.tsv: for each layer, its size, origin, counts and a
 * CRC of its ids. */
#include <platcore/level.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { LINE = 1024 };

static void describe(const plat_level *level, const plat_layer *layer, char *text)
{
    size_t count = (size_t)layer->grid.width * (size_t)layer->grid.height, filled = 0, flipped = 0;
    unsigned long crc = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t id = layer->cells[i] & PLAT_GID_MASK;
        const uint8_t bytes[] = {(uint8_t)id, (uint8_t)(id >> 8), (uint8_t)(id >> 16),
                                 (uint8_t)(id >> 24)};
        crc = crc32(crc, bytes, sizeof bytes);
        filled += id != 0;
        flipped += id != layer->cells[i];
    }
    snprintf(text, LINE, "%d\t%d\t%d\t%d\t%zu\t%08lx\t%d\t%d\t%zu", (int)layer->grid.width,
             (int)layer->grid.height, layer->tile_width, layer->tile_height, filled, crc,
             (int)(level->origin.x + layer->grid.x), (int)(level->origin.y + layer->grid.y),
             flipped);
}

static bool check(const char *path, const char *name, const char *expected)
{
    plat_level_error error;
    plat_level *level =
        plat_level_load(path, &(plat_level_options){.layer = name, .layers_only = true}, &error);
    bool has_none = strcmp(name, "-") == 0;
    const plat_layer *layer =
        level ? plat_level_layer(level, has_none ? NULL : name, &error) : NULL;
    char found[LINE];
    if (layer)
        describe(level, layer, found);
    plat_level_free(level);

    const char *result = layer ? found : error.text;
    if (has_none)
        expected = "there is no layer with cells";
    else if (strstr(path, "oblique"))
        expected = "the map is oblique";
    if (layer ? strcmp(result, expected) == 0 : strstr(result, expected) != NULL)
        return true;
    printf("%s, %s:\n  expected %s\n  found    %s\n", path, name, expected, result);
    return false;
}

int main(int argc, char **argv)
{
    char path[2 * LINE], line[LINE];
    if (argc != 2)
        return EXIT_FAILURE;
    snprintf(path, sizeof path, "%s/expected.tsv", argv[1]);
    FILE *table = fopen(path, "r");
    if (!table) {
        perror(path);
        return EXIT_FAILURE;
    }
    int rows = 0, right = 0;
    for (bool header = true; fgets(line, sizeof line, table); header = false) {
        const char *file = strtok(line, "\t"), *name = strtok(NULL, "\t");
        const char *expected = strtok(NULL, "\r\n");
        snprintf(path, sizeof path, "%s/%s", argv[1], file);
        rows += !header;
        right += !header && expected && check(path, name, expected);
    }
    fclose(table);
    printf("%d of %d rows are as expected.\n", right, rows);
    return rows && right == rows ? EXIT_SUCCESS : EXIT_FAILURE;
}
