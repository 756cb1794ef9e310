/* One end of a connection as two queues of bytes, with messages on the inside. */
#ifndef ROOM_TRANSPORT_WIRE_H
#define ROOM_TRANSPORT_WIRE_H

#include "base/queue.h"
#include "format/message.h"

/* The longest lines, in bytes. A long one may hold a header with its mod; all others are short. */
enum { WIRE_SHORT_LINE = 4096, WIRE_LONG_LINE = (1 << 20) + WIRE_SHORT_LINE };

struct wire {
    struct queue in, out;
    size_t scanned; /* the bytes at the front of `in` that are known to hold no newline */
};

enum wire_result { WIRE_NOTHING, WIRE_MESSAGE, WIRE_BLANK, WIRE_MALFORMED, WIRE_TOO_LONG };

/*
 * Takes one whole line of at most `limit` bytes. Only WIRE_MESSAGE leaves a message to free.
 * WIRE_MALFORMED and WIRE_TOO_LONG set `error`.
 */
enum wire_result wire_take(struct wire *wire, size_t limit, struct message *message,
                           struct error *error);
void wire_send(struct wire *wire, const struct message *message);
/* Sends a record of a game. */
void wire_send_record(struct wire *wire, const struct record *record, const struct rules *rules);
void wire_clear(struct wire *wire);

/* Drops what comes before a message in the first line, as a login script may have printed there. */
void wire_skip_noise(struct wire *wire);

#endif
