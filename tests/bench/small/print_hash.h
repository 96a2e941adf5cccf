/* How a benchmark with no C library reports its result. */
#ifndef BENCH_PRINT_HASH_H
#define BENCH_PRINT_HASH_H

#include <platcore/base.h>

int putchar(int character);

static void print_hash(plat_hash hash)
{
    for (int digit = 0; digit < 8; digit++, hash <<= 4)
        putchar("0123456789ABCDEF"[(uint8_t)(hash >> 28)]);
    putchar('\n');
}

#endif
