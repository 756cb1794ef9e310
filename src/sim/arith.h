/* The integer arithmetic that the rules are written in (docs/rules.md, "Notation"). */
#ifndef SIM_ARITH_H
#define SIM_ARITH_H

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    ANGLE_UP = 900, /* angles are tenths of a degree; 0 points right */
    ANGLE_MAX = 1800,
    TRIG_ONE = 4096,
};

#define FNV_OFFSET 0x811C9DC5u
#define FNV_PRIME 0x01000193u

static inline int min(int a, int b)
{
    return a < b ? a : b;
}

static inline int max(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp(int value, int low, int high)
{
    return max(low, min(value, high));
}

static inline int sign(int value)
{
    return (value > 0) - (value < 0);
}

/* Rounds toward minus infinity, which C's division does not. The divisor is positive. */
static inline int floor_div(int a, int b)
{
    return a / b - (a % b < 0);
}

/* The `count`-bit field of `word` that starts at bit `first`. */
static inline int bits(uint32_t word, int first, int count)
{
    return (int)(word >> first & ((1u << count) - 1));
}

static inline uint32_t fnv_byte(uint32_t hash, uint8_t byte)
{
    return (hash ^ byte) * FNV_PRIME;
}

/* Feeds a word's four bytes, lowest first. */
static inline uint32_t fnv_word(uint32_t hash, uint32_t word)
{
    hash = fnv_byte(hash, (uint8_t)word);
    hash = fnv_byte(hash, (uint8_t)(word >> 8));
    hash = fnv_byte(hash, (uint8_t)(word >> 16));
    return fnv_byte(hash, (uint8_t)(word >> 24));
}

/* The rules' H: the only source of chance. */
static inline uint32_t chance(uint32_t seed, int a, int b, int c)
{
    uint32_t h = fnv_word(FNV_OFFSET, seed ^ (uint32_t)a * 0x9E3779B1u ^ (uint32_t)b * 0x85EBCA77u ^
                                          (uint32_t)c * 0xC2B2AE3Du);

    h = (h ^ h >> 15) * 0x2545F491u;
    h = (h ^ h >> 13) * 0x85EBCA6Bu;
    return h ^ h >> 16;
}

/* For i = count-1 down to 1, swaps item i with item H(seed, i, b, c) mod (i+1). */
static inline void shuffle(int items[], int count, uint32_t seed, int b, int c)
{
    for (int i = count - 1; i > 0; i--) {
        int other = (int)(chance(seed, i, b, c) % (uint32_t)(i + 1));
        int item = items[i];

        items[i] = items[other];
        items[other] = item;
    }
}

/* The rules' S and C, times TRIG_ONE, for any angle. */
int sine(int angle);
int cosine(int angle);

/* The integer square root, rounded down. */
int isqrt(int64_t square);

#endif
