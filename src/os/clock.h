/* Time. Everything that waits takes the time as an argument, so that tests can supply their own. */
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

/* The deadline of something that has nothing to do. */
#define CLOCK_NEVER INT64_MAX

/* Milliseconds from some fixed moment; never goes back. */
int64_t clock_ms(void);

/* Nanoseconds from some fixed moment, for measurements. */
int64_t clock_ns(void);
/* Nanoseconds of processor time that this process has used. */
int64_t clock_cpu_ns(void);

/* The time from `now` to `deadline`, as poll() wants it. */
int clock_timeout(int64_t now, int64_t deadline);

static inline int64_t clock_sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

#endif
