/* What the benches of whole commands have the real binary do. */
#ifndef BENCH_ERRANDS_H
#define BENCH_ERRANDS_H

#include "bench/stopwatch.h"
#include "support/term/pty.h"
#include "support/test.h"

#include <glob.h>

#define RIVALS "--rules", "frontier@1", "ai:3", "ai:5"
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Begins the stopwatch, and gives each of the tests a place for rooms and time enough. */
void errands_begin(TCase *tests);

/* The seed that SEED names, or else the usual one. */
const char *bench_seed(void);

/* Has the first build play matches into a new folder, and returns their files, to globfree(). */
#define record(folder, ...)                                                                        \
    record_with(folder "/*.ndr",                                                                   \
                ARGS("arena", "--seed", bench_seed(), "--record", folder, __VA_ARGS__))
glob_t record_with(const char *pattern, const char *const argv[]);

/* A stopwatch_work that runs a command to its end. */
double run_command(const void *argv);
/* Gives the commands that follow a new, empty cache, until XDG_CACHE_HOME is unset. */
void use_new_cache(void);
/* A stopwatch_work that shows what a command costs on a match that has never been opened. */
double run_without_cache(const void *argv);

/*
 * Writes a recording as an unfinished match in which a person has `seat`, and is to fire. Returns
 * its turns, which are as many as it can have without passing `most`.
 */
int write_unfinished(const char *path, const char *recording, int seat, int most);

/* Starts a command, and waits until it shows a field. */
struct pty *start_to_field(const char *const argv[]);
/* Ends a program with a signal that it handles, so that it may put its cache in order. */
void dismiss(struct pty *pty);
/* A stopwatch_work that runs a command until it shows a field. */
double open_field(const void *argv);

/* Presses a key, and waits for the next frame. */
void press_for_frame(struct pty *pty, const char *key);

#endif
