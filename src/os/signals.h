/* Signals, turned into something that a poll loop can wait for. */
#ifndef OS_SIGNALS_H
#define OS_SIGNALS_H

#include <stdbool.h>

enum { SIGNAL_RESIZE = 1, SIGNAL_SUSPEND = 2, SIGNAL_CONTINUE = 4 };

/*
 * Starts catching, and returns a descriptor that is readable when a signal has come. `rescue` is
 * called in a handler if the process crashes, or if it is asked to end and the loop does not
 * notice.
 */
int signals_open(void (*rescue)(void));
void signals_close(void);

/* The SIGNAL_ bits for what has come since the last call. */
unsigned signals_take(void);

/* The signal that asked the process to end, or 0. */
int signals_ending(void);

/* Stops the process, or its whole job as Ctrl-Z does, and returns once it is continued. */
void signals_suspend(bool whole_job);

#endif
