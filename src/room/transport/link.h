/* Moving a wire's bytes over a descriptor. */
#ifndef ROOM_TRANSPORT_LINK_H
#define ROOM_TRANSPORT_LINK_H

#include "os/child.h"
#include "room/transport/wire.h"

/*
 * A read or a write moves what it can without waiting, and returns false once the connection is
 * over.
 */
bool link_read(struct queue *in, int fd);
bool link_write(struct queue *out, int fd);

/* Waits for the next message, to free, while it sends what the wire has queued. */
bool link_await(struct wire *wire, int fd, size_t limit, int64_t deadline, struct message *message,
                struct error *error);

/*
 * Tells a room which visitor this is, and must be the first message to it. Outside a gate it sends
 * nothing. For a visitor who is `relayed`, and so has no screen here, the room is asked to apply
 * the gate's limit of idleness.
 */
void link_name_visitor(struct wire *wire, bool relayed);

/* What a child has written to its stderr. All zeroes is nothing yet. */
struct remarks {
    char text[2048]; /* the last bytes that it wrote */
    size_t size, told;
    int64_t heard_at;
};

/* How often to call link_remark() while waiting for ssh. */
enum { LINK_REMARK_MS = 250 };

/*
 * Gives the next line, clean, that ssh has said and then waited on, such as a request to touch a
 * security key. What it says as it fails is left to link_explain().
 */
bool link_remark(const struct child *child, struct remarks *remarks, struct error *line);

/* Why a child disconnected: the last line of its stderr, after the host that it led to, if any. */
void link_explain(const struct child *child, struct remarks *remarks, const char *host,
                  struct error *error);

#endif
