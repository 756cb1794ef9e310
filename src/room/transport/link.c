#include "room/transport/link.h"

#include "base/translate.h"
#include "host/visitor.h"
#include "os/clock.h"
#include "os/socket.h"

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
            return error_set(error, _("no message came in time"));
        if (!link_read(&wire->in, fd))
            return error_set(error, _("the connection was closed"));
        late = clock_ms() > deadline;
    }
}

void link_name_visitor(struct wire *wire, bool relayed)
{
    const struct visitor *visitor = visitor_current();
    struct message via = {.kind = MESSAGE_VIA};

    if (visitor) {
        memcpy(via.visitor, visitor->id, sizeof via.visitor);
        via.idle = relayed ? visitor->idle : 0;
        wire_send(wire, &via);
    }
}

/* Returns false once there can be no more. */
static bool read_remarks(const struct child *child, struct remarks *remarks)
{
    size_t half = sizeof remarks->text / 2;

    if (remarks->size == sizeof remarks->text) {
        memcpy(remarks->text, remarks->text + half, half);
        remarks->size = half;
        remarks->told = remarks->told > half ? remarks->told - half : 0;
    }

    ssize_t got = socket_read(child->stderr_fd, remarks->text + remarks->size,
                              sizeof remarks->text - remarks->size);
    if (got > 0 && remarks->told == remarks->size)
        remarks->heard_at = clock_ms();
    remarks->size += got > 0 ? (size_t)got : 0;
    return got >= 0;
}

bool link_remark(const struct child *child, struct remarks *remarks, struct error *line)
{
    if (child->stderr_fd < 0 || !read_remarks(child, remarks) ||
        clock_ms() < remarks->heard_at + LINK_REMARK_MS)
        return false;
    while (remarks->told < remarks->size) {
        const char *start = remarks->text + remarks->told;
        int length = 0;

        for (; remarks->told < remarks->size && !strchr("\r\n", remarks->text[remarks->told++]);)
            length++;
        if (length > 0)
            return !error_set(line, "%.*s", length, start);
    }
    return false;
}

void link_explain(const struct child *child, struct remarks *remarks, const char *host,
                  struct error *error)
{
    int64_t deadline = clock_ms() + STDERR_WAIT_MS;

    while (child->stderr_fd >= 0 && clock_ms() < deadline &&
           socket_wait(child->stderr_fd, false, deadline) && read_remarks(child, remarks))
        continue;

    const char *text = remarks->text;
    size_t end = remarks->size;

    while (end > 0 && strchr("\r\n .", text[end - 1]))
        end--;

    size_t start = end;
    while (start > 0 && text[start - 1] != '\n')
        start--;
    if (end - start > strlen(PACKAGE ": ") &&
        memcmp(text + start, PACKAGE ": ", strlen(PACKAGE ": ")) == 0)
        start += strlen(PACKAGE ": ");
    if (start == end)
        error_set(error, _("the connection was closed"));
    else
        error_set(error, "%.*s", (int)(end - start), text + start);
    if (*host && (strstr(error->text, "not found") || strstr(error->text, "No such file")))
        error_set(error, _("%.300s (if neodeol is not in PATH there, use --remote-program)"),
                  error->text);
    if (*host)
        error_prefix(error, "%s", host);
}
