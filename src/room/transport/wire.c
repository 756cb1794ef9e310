#include "room/transport/wire.h"

#include "base/translate.h"

#include <stdlib.h>
#include <string.h>

enum wire_result wire_take(struct wire *wire, size_t limit, struct message *message,
                           struct error *error)
{
    const char *line = queue_front(&wire->in);
    size_t size = queue_size(&wire->in);
    const char *newline = memchr(line + wire->scanned, '\n', size - wire->scanned);
    size_t length = newline ? (size_t)(newline - line) : size;
    enum wire_result result = WIRE_BLANK;

    if (length > limit) {
        error_set(error, _("a message is longer than the limit of %zu KiB"), limit / 1024);
        return WIRE_TOO_LONG;
    }
    wire->scanned = newline ? 0 : size;
    if (!newline)
        return WIRE_NOTHING;
    if (strspn(line, " \t\r") < length)
        result = message_read(message, line, length, error) ? WIRE_MESSAGE : WIRE_MALFORMED;
    queue_drop(&wire->in, length + 1);
    return result;
}

void wire_send(struct wire *wire, const struct message *message)
{
    char *line = message_write(message);

    queue_add(&wire->out, line, strlen(line));
    queue_add(&wire->out, "\n", 1);
    free(line);
}

void wire_send_record(struct wire *wire, const struct record *record, const struct rules *rules)
{
    struct message message = {.kind = MESSAGE_RECORD, .record = record_to_json(record, rules)};

    wire_send(wire, &message);
    json_decref(message.record);
}

void wire_clear(struct wire *wire)
{
    queue_clear(&wire->in);
    queue_clear(&wire->out);
    wire->scanned = 0;
}

void wire_skip_noise(struct wire *wire)
{
    static const char start[] = "{\"t\":";
    const char *line = queue_front(&wire->in);
    const char *end = memchr(line + wire->scanned, '\n', queue_size(&wire->in) - wire->scanned);

    for (const char *at = line; end && end - at >= (int)strlen(start); at++) {
        if (memcmp(at, start, strlen(start)) == 0) {
            queue_drop(&wire->in, (size_t)(at - line));
            wire->scanned = 0;
            return;
        }
    }
}
