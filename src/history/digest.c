#include "history/digest.h"

#include <string.h>

enum { LANES = 4 }; /* independent hashes, so that their multiplications overlap */

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 29;
}

uint64_t digest_bytes(uint64_t seed, const void *bytes, size_t size)
{
    const unsigned char *at = bytes, *end = at + size;
    uint64_t lanes[LANES] = {1, 2, 3, 4}, words[LANES], hash = mix(seed, size);

    for (; (size_t)(end - at) >= sizeof words; at += sizeof words) {
        memcpy(words, at, sizeof words);
        lanes[0] = mix(lanes[0], words[0]);
        lanes[1] = mix(lanes[1], words[1]);
        lanes[2] = mix(lanes[2], words[2]);
        lanes[3] = mix(lanes[3], words[3]);
    }
    for (int lane = 0; lane < LANES; lane++)
        hash = mix(hash, lanes[lane]);
    while (at < end)
        hash = mix(hash, *at++);
    return hash;
}
