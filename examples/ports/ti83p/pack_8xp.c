/* Wraps a linked program as a calculator's .8xp file, unless it outgrows its memory. */
#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_PROGRAM = 8192, /* Asm( launches nothing larger. */
    MOST_DATA = 768,     /* saveSScreen. */
    HEADER = 55,
    ENTRY = 19
};

static _Noreturn void refuse(const char *path, const char *cause)
{
    fprintf(stderr, "%s: %s\n", path, cause);
    exit(2);
}

static long symbol(const char *path, const char *name)
{
    FILE *file = fopen(path, "r");
    if (!file)
        refuse(path, "cannot be read");
    char line[256], found[80], value[16];
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "DEF %79s %15s", found, value) == 2 && strcmp(found, name) == 0) {
            fclose(file);
            return strtol(value, NULL, 16);
        }
    }
    refuse(path, "an area is missing");
}

static void check_size(const char *path, const char *area, long size, long most)
{
    if (size <= most)
        return;
    char cause[80];
    snprintf(cause, sizeof cause, "%ld bytes of %s, where %ld fit", size, area, most);
    refuse(path, cause);
}

static void put_word(uint8_t *bytes, size_t value)
{
    bytes[0] = (uint8_t)value;
    bytes[1] = (uint8_t)(value >> 8);
}

/* Fills in everything around `size` bytes of program, and returns the file's size. */
static size_t wrap(uint8_t *file, const char *name, size_t size)
{
    static const uint8_t signature[] = {'*', '*', 'T', 'I', '8', '3', 'F', '*', 0x1A, 0x0A, 0};
    memcpy(file, signature, sizeof signature);
    put_word(file + HEADER - 2, ENTRY + size);
    uint8_t *entry = file + HEADER;
    put_word(entry, 13);
    put_word(entry + 2, size + 2);
    entry[4] = 6; /* A program that cannot be edited. */
    for (int i = 0; name[i]; i++)
        entry[5 + i] = (uint8_t)toupper((unsigned char)name[i]);
    put_word(entry + 15, size + 2);
    put_word(entry + 17, size);
    size_t sum = 0;
    for (size_t i = 0; i < ENTRY + size; i++)
        sum += entry[i];
    put_word(entry + ENTRY + size, sum);
    return HEADER + ENTRY + size + 2;
}

int main(int argc, char **argv)
{
    static uint8_t bytes[HEADER + ENTRY + UINT16_MAX + 2];
    if (argc != 5)
        refuse("usage", "pack-8xp NAME PROGRAM.bin PROGRAM.noi OUT.8xp");
    const char *name = argv[1], *image = argv[2], *symbols = argv[3], *output = argv[4];
    if (!isalpha((unsigned char)name[0]) || strlen(name) > 8)
        refuse(name, "a name starts with a letter, and has at most 8 characters");
    check_size(image, "variables", symbol(symbols, "l__DATA") + symbol(symbols, "l__INITIALIZED"),
               MOST_DATA);

    FILE *file = fopen(image, "rb");
    if (!file)
        refuse(image, "cannot be read");
    size_t size = fread(bytes + HEADER + ENTRY, 1, UINT16_MAX, file);
    fclose(file);
    check_size(image, "code and constants", (long)size, MOST_PROGRAM);

    size = wrap(bytes, name, size);
    file = fopen(output, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        refuse(output, "cannot be written");
    return 0;
}
