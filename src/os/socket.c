#include "os/socket.h"

#include "os/clock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

int socket_adopt(int fd)
{
    if (fd >= 0) {
        fcntl(fd, F_SETFL, fcntl(fd, F_GETFL) | O_NONBLOCK);
        fcntl(fd, F_SETFD, FD_CLOEXEC);
    }
    return fd;
}

static bool bind_for_all(int fd, const struct sockaddr *address, socklen_t size)
{
    mode_t mask = umask(S_IXUSR | S_IXGRP | S_IXOTH);
    bool ok = bind(fd, address, size) == 0;

    umask(mask);
    return ok && listen(fd, SOMAXCONN) == 0;
}

/* POSIX has no bindat() or connectat(), so the process steps into the directory and out again. */
static int socket_at(int directory, const char *name, bool listening)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const struct sockaddr *generic = (const struct sockaddr *)&address;
    int fd = socket_adopt(socket(AF_UNIX, SOCK_STREAM, 0));

    if (fd < 0)
        return -1;
    snprintf(address.sun_path, sizeof address.sun_path, "%s", name);

    int back = open(".", O_RDONLY | O_CLOEXEC);
    bool ok = fchdir(directory) == 0 && (listening ? bind_for_all(fd, generic, sizeof address)
                                                   : connect(fd, generic, sizeof address) == 0);
    int cause = errno;
    if (back >= 0) {
        ok = fchdir(back) == 0 && ok;
        close(back);
    }
    if (ok)
        return fd;
    close(fd);
    errno = cause;
    return -1;
}

int socket_listen(int directory, const char *name)
{
    return socket_at(directory, name, true);
}

int socket_connect(int directory, const char *name)
{
    return socket_at(directory, name, false);
}

int socket_accept(int listener)
{
    return socket_adopt(accept(listener, NULL, NULL));
}

bool socket_pair(int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    socket_adopt(ends[0]);
    socket_adopt(ends[1]);
    return true;
}

bool socket_peer(int fd, uid_t *user)
{
#ifdef HAVE_GETPEEREID
    gid_t group;

    return getpeereid(fd, user, &group) == 0;
#else
    struct ucred peer;
    socklen_t size = sizeof peer;

    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0)
        return false;
    *user = peer.uid;
    return true;
#endif
}

static ssize_t outcome(ssize_t moved)
{
    if (moved > 0)
        return moved;
    return moved < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

ssize_t socket_read(int fd, void *bytes, size_t size)
{
    return outcome(read(fd, bytes, size));
}

ssize_t socket_write(int fd, const void *bytes, size_t size)
{
    return size ? outcome(send(fd, bytes, size, MSG_NOSIGNAL)) : 0;
}

bool socket_wait(int fd, bool writing, int64_t deadline)
{
    struct pollfd wanted = {.fd = fd, .events = POLLIN | (writing ? POLLOUT : 0)};

    return poll(&wanted, 1, clock_timeout(clock_ms(), deadline)) != 0;
}
