/* Numbered jobs shared among forked processes, with their results handed back in order. */
#ifndef OS_WORKERS_H
#define OS_WORKERS_H

#include "base/error.h"

#include <stdio.h>

enum { MAX_WORKERS = 256 };

/* How many workers would keep every core busy. */
int workers_available(void);

struct jobs {
    int count;
    void *context;
    /* Runs in a worker, which sees `context` as it was at the start. Writes the result to `out`. */
    void (*run)(void *context, int index, FILE *out);
    /* Runs in the caller. Returning false stops the jobs that are left. */
    bool (*take)(void *context, int index, const char *result, size_t size, struct error *error);
};

/*
 * Does the jobs in `workers` processes, none of which outlives the call. With 1 there is no fork.
 */
bool workers_run(const struct jobs *jobs, int workers, struct error *error);

#endif
