/* Any bytes as messages, arriving in two parts. What can be read is written and read back alike. */
#include "base/text.h"
#include "room/transport/wire.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    text_init();
    return 0;
}

static void check_round_trip(const struct message *message)
{
    char *line = message_write(message);
    struct message again;
    struct error error;

    if (strpbrk(line, "\n\033") || !message_read(&again, line, strlen(line), &error))
        abort();

    char *second = message_write(&again);
    if (strcmp(line, second) != 0)
        abort();
    message_free(&again);
    free(second);
    free(line);
}

static void take_all(struct wire *wire)
{
    struct message message;
    struct error error;
    enum wire_result result;

    while ((result = wire_take(wire, WIRE_SHORT_LINE, &message, &error)) != WIRE_NOTHING &&
           result != WIRE_TOO_LONG) {
        if (result == WIRE_MESSAGE) {
            check_round_trip(&message);
            message_free(&message);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct wire wire = {0};

    queue_add(&wire.in, data, size / 2);
    take_all(&wire);
    queue_add(&wire.in, data + size / 2, size - size / 2);
    take_all(&wire);
    wire_clear(&wire);
    return 0;
}
