/*
 * A quick 64-bit hash of a large block of memory. It tells blocks apart and finds damage, but is no
 * defence against a forger, and differs between machines of different byte order.
 */
#ifndef HISTORY_DIGEST_H
#define HISTORY_DIGEST_H

#include <stddef.h>
#include <stdint.h>

/* `seed` may be the digest of an earlier block, to make one digest of both. */
uint64_t digest_bytes(uint64_t seed, const void *bytes, size_t size);

#endif
