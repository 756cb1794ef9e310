/* Times the real binary in processor time, taking turns with the build that BASELINE names. */
#ifndef BENCH_STOPWATCH_H
#define BENCH_STOPWATCH_H

#include "support/figures.h"

#include <sys/types.h>

enum build { BUILD_BASELINE, BUILD_OURS, BUILDS };

/* Reads the environment, and prints the head of the table. Call it before any other function. */
void stopwatch_begin(void);

/* Leaves the baseline out of the rest of a test, whose subject an older build may lack. */
void stopwatch_drop_baseline(void);
/* The first build to time: BUILD_BASELINE, or BUILD_OURS if no baseline is named. */
enum build stopwatch_first_build(void);
/* Has tests/support start this build from now on, in a home of its own. */
void stopwatch_use(enum build build);

/* Runs the build in use to its end, which must be a success, and returns its milliseconds. */
double stopwatch_run_with(const char *const argv[]);
#define stopwatch_run(...) stopwatch_run_with((const char *const[]){__VA_ARGS__, NULL})

/* The milliseconds that the children of this process had used, of all that have ended. */
double stopwatch_used_by_children(void);
/* The milliseconds that a process has used so far. */
double stopwatch_used_by(pid_t pid);

/* The most megabytes that a process has had resident, or NAN on a system without /proc. */
double stopwatch_peak_size(pid_t pid);

/* Runs `trace` of a replay, and gives the milliseconds that went into each turn, in their order. */
struct figures stopwatch_turns(const char *replay);

/* Prints a row of the table. `target` is text, and the baseline's time is ignored if it has none.
 */
void stopwatch_print(const char *name, const char *target, const double ms[BUILDS]);

/* Does a piece of work with the build in use, and returns its milliseconds. */
typedef double stopwatch_work(const void *context);
/* Has the builds do the work by turns, several times each, and prints the least time of each. */
void stopwatch_row(const char *name, const char *target, stopwatch_work *work, const void *context);

#endif
