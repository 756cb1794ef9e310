/*
 * A line from a host's operator to everyone who is on. It is put in a file, and each process that
 * listens is sent SIGWINCH, which wakes a poll loop and harms no other program.
 */
#ifndef HOST_BROADCAST_H
#define HOST_BROADCAST_H

#include "base/error.h"

enum { BROADCAST_BYTES = 240 };

/* Listens until this process ends. It does nothing outside a host. */
void broadcast_listen(void);
/* The line that has been sent since this process began to listen or last asked; or NULL. */
const char *broadcast_take(void);

/* Sends a line of at most BROADCAST_BYTES. */
bool broadcast_send(const char *line, struct error *error);

#endif
