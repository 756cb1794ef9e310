/*
 * A match is cut into words of 8 bytes. Each word that differs is written as the number of equal
 * words before it (in base 128, lowest digit first, with the top bit of a byte meaning that another
 * follows), a mask of its bytes that differ, and the XOR of each of those bytes.
 */
#include "history/patch.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    WORD_BYTES = 8,
    MATCH_WORDS = sizeof(struct match) / WORD_BYTES,
    STRETCH_WORDS = 64, /* compared at once, since most of a match is as it was */
    GAP_BASE = 128,
    GAP_DIGITS = 3,
    LONGEST_ENTRY = GAP_DIGITS + 1 + WORD_BYTES,
};

_Static_assert(sizeof(struct match) % WORD_BYTES == 0, "a match is whole words");
_Static_assert(MATCH_WORDS < GAP_BASE * GAP_BASE * GAP_BASE, "any gap can be written");
_Static_assert(offsetof(struct match, setup) == 0, "the setup comes first");

static unsigned char *put_word(unsigned char *out, size_t gap, const unsigned char *a,
                               const unsigned char *b)
{
    unsigned mask = 0;

    for (; gap >= GAP_BASE; gap /= GAP_BASE)
        *out++ = (unsigned char)(GAP_BASE + gap % GAP_BASE);
    *out++ = (unsigned char)gap;

    unsigned char *mask_at = out++;
    for (int i = 0; i < WORD_BYTES; i++) {
        unsigned char bits = a[i] ^ b[i];

        *out = bits;
        out += bits != 0;
        mask |= (unsigned)(bits != 0) << i;
    }
    *mask_at = (unsigned char)mask;
    return out;
}

struct patch patch_between(const struct match *a, const struct match *b)
{
    const unsigned char(*first)[WORD_BYTES] = (const void *)a;
    const unsigned char(*second)[WORD_BYTES] = (const void *)b;
    unsigned char *draft = NULL;
    size_t size = 0, capacity = 0, next = 0; /* `next` is the word after the last one written */

    for (size_t start = 0; start < MATCH_WORDS; start += STRETCH_WORDS) {
        size_t end = start + STRETCH_WORDS < MATCH_WORDS ? start + STRETCH_WORDS : MATCH_WORDS;

        if (memcmp(first + start, second + start, (end - start) * WORD_BYTES) == 0)
            continue;
        draft = xreserve(draft, &capacity, size + (size_t)STRETCH_WORDS * LONGEST_ENTRY, 1);
        for (size_t word = start; word < end; word++) {
            if (memcmp(first[word], second[word], WORD_BYTES) == 0)
                continue;
            size = (size_t)(put_word(draft + size, word - next, first[word], second[word]) - draft);
            next = word + 1;
        }
    }

    struct patch patch = {xcalloc(size, 1), size};
    if (draft)
        memcpy(patch.bytes, draft, size);
    free(draft);
    return patch;
}

/* Reads a gap, and moves `*at` past it. Gives MATCH_WORDS if it is too long or is cut off. */
static size_t take_gap(const unsigned char **at, const unsigned char *end)
{
    size_t gap = 0, unit = 1;

    for (int digit = 0; digit < GAP_DIGITS && *at < end; digit++, unit *= GAP_BASE) {
        gap += **at % GAP_BASE * unit;
        if (*(*at)++ < GAP_BASE)
            return gap;
    }
    return MATCH_WORDS;
}

void patch_apply(const struct patch *patch, struct match *match)
{
    const unsigned char *at = patch->bytes, *end = at + patch->size;

    for (unsigned char *word = (unsigned char *)match; at < end; word += WORD_BYTES) {
        word += take_gap(&at, end) * WORD_BYTES;
        for (unsigned mask = *at++; mask; mask &= mask - 1)
            word[__builtin_ctz(mask)] ^= *at++;
    }
}

bool patch_is_safe(const unsigned char *bytes, size_t size)
{
    const unsigned char *at = bytes, *end = at + size;

    for (size_t word = 0; at < end; word++) {
        word += take_gap(&at, end);
        if (word >= MATCH_WORDS || word * WORD_BYTES < sizeof(struct setup) || at == end ||
            __builtin_popcount(*at) >= end - at)
            return false;
        at += 1 + __builtin_popcount(*at);
    }
    return true;
}
