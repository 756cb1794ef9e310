/* The hashes that the rules are written in (docs/rules.md, "Notation"). */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define FNV_OFFSET 0x811C9DC5u
#define FNV_PRIME 0x01000193u

/* The factors in chance(), which the stepper also works out for several cells at once. */
#define CHANCE_A 0x9E3779B1u
#define CHANCE_B 0x85EBCA77u
#define CHANCE_C 0xC2B2AE3Du
#define CHANCE_MIX_1 0x2545F491u
#define CHANCE_MIX_2 0x85EBCA6Bu

/* The `count`-bit field of `word` that starts at bit `first`. */
static inline int bits(uint32_t word, int first, int count)
{
    return (int)(word >> first & ((1u << count) - 1));
}

static inline uint32_t fnv_byte(uint32_t hash, uint8_t byte)
{
    return (hash ^ byte) * FNV_PRIME;
}

static inline uint32_t fnv_bytes(uint32_t hash, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = fnv_byte(hash, (uint8_t)bytes[i]);
    return hash;
}

/* Feeds a text without its NUL. */
static inline uint32_t fnv_text(uint32_t hash, const char *text)
{
    return fnv_bytes(hash, text, strlen(text));
}

/* Feeds a text with its NUL, which keeps it apart from whatever is fed next. */
static inline uint32_t fnv_ended_text(uint32_t hash, const char *text)
{
    return fnv_bytes(hash, text, strlen(text) + 1);
}

/* Feeds a word's four bytes, lowest first. */
static inline uint32_t fnv_word(uint32_t hash, uint32_t word)
{
    hash = fnv_byte(hash, (uint8_t)word);
    hash = fnv_byte(hash, (uint8_t)(word >> 8));
    hash = fnv_byte(hash, (uint8_t)(word >> 16));
    return fnv_byte(hash, (uint8_t)(word >> 24));
}

/* The function H of docs/rules.md, which is the simulation's only source of chance. */
static inline uint32_t chance(uint32_t seed, int a, int b, int c)
{
    uint32_t h = fnv_word(FNV_OFFSET, seed ^ (uint32_t)a * CHANCE_A ^ (uint32_t)b * CHANCE_B ^
                                          (uint32_t)c * CHANCE_C);

    h = (h ^ h >> 15) * CHANCE_MIX_1;
    h = (h ^ h >> 13) * CHANCE_MIX_2;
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

#endif
