/* nds-pack TITLE ARM9.bin ARM7.bin OUT.nds
 *
 * Puts the two programs behind a cartridge header. The space for Nintendo's logo stays blank.
 */
#include <err.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* From 0x4000 to 0x8000 is the secure area, which loaders decrypt or overwrite. */
enum { HEADER_SIZE = 0x4000, ARM9_OFFSET = 0x8000, SECTOR = 0x200, TITLE_MAX = 12 };
enum { ARM9_ADDRESS = 0x02000000, ARM7_ADDRESS = 0x03800000 }; /* As in the linker scripts. */
enum { ARM9_MAX = 0x3BFE00, ARM7_MAX = 0xFE00, SMALLEST_CHIP = 0x20000 };

static uint8_t rom[8 << 20];

static void put(size_t offset, size_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        rom[offset++] = (uint8_t)(value >> 8 * i);
}

static uint16_t crc16(const uint8_t *bytes, size_t size)
{
    uint16_t crc = 0xFFFF;
    while (size--) {
        crc ^= *bytes++;
        for (int bit = 0; bit < 8; bit++)
            crc = (uint16_t)(crc >> 1 ^ (crc & 1 ? 0xA001 : 0));
    }
    return crc;
}

/* Copies a program to `offset`, describes it in the header at `entry`, and returns its end. */
static size_t add_program(const char *path, size_t entry, size_t offset, size_t address, size_t max)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        err(2, "%s", path);
    size_t size = fread(rom + offset, 1, max + 1, file);
    if (ferror(file))
        err(2, "%s", path);
    if (size == 0 || size > max)
        errx(2, "%s: a program for this CPU has 1 to %zu bytes", path, max);
    fclose(file);

    size = (size + SECTOR - 1) / SECTOR * SECTOR;
    put(entry, offset, 4);
    put(entry + 4, address, 4); /* Where it starts. */
    put(entry + 8, address, 4); /* Where it is loaded. */
    put(entry + 12, size, 4);
    return offset + size;
}

int main(int argc, char **argv)
{
    if (argc != 5)
        errx(2, "usage: nds-pack TITLE ARM9.bin ARM7.bin OUT.nds");
    if (strlen(argv[1]) > TITLE_MAX)
        errx(2, "%s: a title has at most %d characters", argv[1], TITLE_MAX);
    strncpy((char *)rom, argv[1], TITLE_MAX);
    memset(rom + 0x0C, '#', 4); /* The game code of homebrew. */

    size_t end = add_program(argv[2], 0x20, ARM9_OFFSET, ARM9_ADDRESS, ARM9_MAX);
    end = add_program(argv[3], 0x30, end, ARM7_ADDRESS, ARM7_MAX);
    size_t size = SMALLEST_CHIP;
    for (; size < end; size *= 2)
        rom[0x14]++;

    put(0x60, 0x00586000, 4); /* The usual timings of the cartridge bus. */
    put(0x64, 0x001808F8, 4);
    put(0x6E, 0x051E, 2);
    put(0x80, end, 4);
    put(0x84, HEADER_SIZE, 4);
    put(0x15C, 0xCF56, 2); /* The logo's CRC, which is the same in every ROM. */
    put(0x15E, crc16(rom, 0x15E), 2);

    FILE *out = fopen(argv[4], "wb");
    if (!out || fwrite(rom, 1, size, out) != size || fclose(out) != 0)
        err(2, "%s", argv[4]);
    return 0;
}
