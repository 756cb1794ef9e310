/* Small integer arithmetic. */
#ifndef BASE_ARITH_H
#define BASE_ARITH_H

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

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
    /*
     * For a power of two, compilers turn this masked division into a shift, but not the general
     * one.
     */
    if (__builtin_constant_p(b) && (b & (b - 1)) == 0)
        return (a & -b) / b;
    return a / b - (a % b < 0);
}

/* The integer square root, rounded down. */
int isqrt(int64_t square);

#endif
