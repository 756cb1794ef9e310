#include "room/transport/link.h"

#include "os/clock.h"
#include "os/socket.h"
#include "room/visitor.h"

#include <string.h>

enum { READ_SIZE = 16384, STDERR_WAIT_MS = 200 };

bool link_read(struct queue *in, int fd)
{
    char bytes[READ_SIZE];
    ssize_t got = socket_read(fd, bytes, sizeof bytes);

    if (got > 0)
        queue_add(in, bytes, (size_t)got);
    return got >= 0;
}

bool link_write(struct queue *out, int fd)
{
    ssize_t sent = socket_write(fd, queue_front(out), queue_size(out));

    if (sent > 0)
        queue_drop(out, (size_t)sent);
    return sent >= 0;
}

bool link_await(struct wire *wire, int fd, size_t limit, int64_t deadline, struct message *message,
                struct error *error)
{
    /* What came in time is read however late that is, but no more is waited for. */
    for (bool late = false;;) {
        enum wire_result result = wire_take(wire, limit, message, error);

        if (result == WIRE_BLANK)
            continue;
        if (result != WIRE_NOTHING)
            return result == WIRE_MESSAGE;
        if (!link_write(&wire->out, fd))
            queue_clear(&wire->out);
        if (late || !socket_wait(fd, queue_size(&wire->out) > 0, deadline))
            return error_set(error, "no message came in time");
        if (!link_read(&wire->in, fd))
            return error_set(error, "the connection was closed");
        late = clock_ms() > deadline;
    }
}

void link_name_visitor(struct wire *wire)
{
    const struct visitor *visitor = visitor_current();
    struct message via = {.kind = MESSAGE_VIA};

    if (visitor) {
        memcpy(via.visitor, visitor->id, sizeof via.visitor);
        wire_send(wire, &via);
    }
}

void link_explain(const struct child *child, const char *host, struct error *error)
{
    int64_t deadline = clock_ms() + STDERR_WAIT_MS;
    struct queue output = {0};

    while (child->stderr_fd >= 0 && clock_ms() < deadline &&
           socket_wait(child->stderr_fd, false, deadline) && link_read(&output, child->stderr_fd))
        continue;

    const char *text = queue_front(&output);
    size_t end = queue_size(&output);
    while (end > 0 && strchr("\r\n .", text[end - 1]))
        end--;

    size_t start = end;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    if (end - start > strlen(PACKAGE ": ") &&
        memcmp(text + start, PACKAGE ": ", strlen(PACKAGE ": ")) == 0)
        start += strlen(PACKAGE ": ");
    if (start == end)
        error_set(error, "the connection was closed");
    else
        error_set(error, "%.*s", (int)(end - start), text + start);
    if (*host && (strstr(error->text, "not found") || strstr(error->text, "No such file")))
        error_set(error, "%.300s (if neodeol is not in PATH there, use --remote-program)",
                  error->text);
    if (*host)
        error_prefix(error, "%s", host);
    queue_clear(&output);
}
