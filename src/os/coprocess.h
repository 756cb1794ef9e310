/*
 * A shell command that runs beside this process, with pipes for its standard input and output. It
 * has no terminal and none of this process's other descriptors, and it leads a process group of its
 * own, all of which is killed when it is ended.
 *
 * A second child, its keeper, copies its standard error to a log. The keeper also kills the group
 * if this process dies first, even by SIGKILL.
 */
#ifndef OS_COPROCESS_H
#define OS_COPROCESS_H

#include "base/error.h"

#include <stdint.h>
#include <sys/types.h>

enum { COPROCESS_MAX_LOG = 16 << 20 }; /* bytes of standard error, after which it is dropped */

/* All zeroes is none. Callers use only `input` and `output`, which are non-blocking. */
struct coprocess {
    pid_t pid, keeper;
    int input;    /* its standard input, or -1 after coprocess_close_input() */
    int output;   /* its standard output */
    int unread;   /* the other end of `input`, held so that no write raises SIGPIPE */
    int lifeline; /* the keeper waits for this to close */
};

/* Runs `command` with /bin/sh. `log` is a descriptor, which stays the caller's. */
bool coprocess_start(struct coprocess *process, const char *command, int log, struct error *error);

/* Writes what fits at once into its standard input, and returns how many bytes that is. */
size_t coprocess_write(struct coprocess *process, const void *bytes, size_t size);
void coprocess_close_input(struct coprocess *process);

/*
 * Gives it `patience` milliseconds to exit, then kills whatever is left and reaps both children.
 * Returns its status as waitpid() gives it, or -1 if it had to be killed or was not running.
 */
int coprocess_end(struct coprocess *process, int patience);

#endif
