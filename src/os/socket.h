/* Unix stream sockets. Every descriptor made here is non-blocking and closes on exec. */
#ifndef OS_SOCKET_H
#define OS_SOCKET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

/*
 * socket_listen() and socket_connect() take a name in an open directory, so that no path is looked
 * up twice or is too long. Any user may connect to what listens. They return a descriptor, or -1
 * with errno set.
 */
int socket_listen(int directory, const char *name);
int socket_connect(int directory, const char *name);

int socket_accept(int listener);
bool socket_pair(int ends[2]);

/* Who is at the other end, as the kernel reports it. */
bool socket_peer(int fd, uid_t *user);

/*
 * A read or a write returns the bytes moved, 0 if it would have to wait, or -1 once the connection
 * is over.
 */
ssize_t socket_read(int fd, void *bytes, size_t size);
ssize_t socket_write(int fd, const void *bytes, size_t size);

/*
 * Waits until `fd` can be read or, if `writing`, written. Returns false if the deadline came first.
 */
bool socket_wait(int fd, bool writing, int64_t deadline);

/* Makes a descriptor non-blocking and closed on exec, and returns it. Passes -1 through. */
int socket_adopt(int fd);

#endif
