#include "base/arith.h"

#include <limits.h>

int isqrt(int64_t square)
{
    if (square <= 0)
        return 0;

    /* Newton's method falls to the root from any start above it. This is within a factor of 2. */
    uint64_t whole = (uint64_t)square;
    int shift = (65 - __builtin_clzll(whole)) / 2;
    uint64_t root = UINT64_C(1) << shift, next = (root + (whole >> shift)) / 2;

    for (; next < root; next = (root + whole / root) / 2)
        root = next;
    return root < INT_MAX ? (int)root : INT_MAX;
}
