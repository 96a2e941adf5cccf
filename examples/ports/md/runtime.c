/* The helpers that GCC calls, where Debian's own have instructions that only a 68020 knows. */
#include <stddef.h>
#include <stdint.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): GCC chooses the names. */
int32_t __divsi3(int32_t a, int32_t b);
int32_t __modsi3(int32_t a, int32_t b);
uint32_t __umodsi3(uint32_t a, uint32_t b);
uint32_t __udivsi3(uint32_t a, uint32_t b);
int __clzsi2(uint32_t bits);
int __ctzsi2(uint32_t bits);
void *memcpy(void *to, const void *from, size_t size);
void *memset(void *to, int value, size_t size);

static uint32_t magnitude(int32_t value)
{
    return value < 0 ? 0 - (uint32_t)value : (uint32_t)value;
}

int32_t __divsi3(int32_t a, int32_t b)
{
    uint32_t quotient = __udivsi3(magnitude(a), magnitude(b));
    return (int32_t)((a < 0) == (b < 0) ? quotient : 0 - quotient);
}

int32_t __modsi3(int32_t a, int32_t b)
{
    return a - __divsi3(a, b) * b;
}

uint32_t __umodsi3(uint32_t a, uint32_t b)
{
    return a - __udivsi3(a, b) * b;
}

int __clzsi2(uint32_t bits)
{
    int count = 32;
    for (; bits; bits >>= 1)
        count--;
    return count;
}

int __ctzsi2(uint32_t bits)
{
    int count = 32;
    for (; bits; bits <<= 1)
        count--;
    return count;
}
/* NOLINTEND(bugprone-reserved-identifier) */

void *memcpy(void *to, const void *from, size_t size)
{
    const uint8_t *source = from;
    for (uint8_t *byte = to; size; size--)
        *byte++ = *source++;
    return to;
}

void *memset(void *to, int value, size_t size)
{
    for (uint8_t *byte = to; size; size--)
        *byte++ = (uint8_t)value;
    return to;
}
