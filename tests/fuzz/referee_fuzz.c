/* Any bytes to a referee, from a stranger and from both players, and then to a client. */
#include "base/memory.h"
#include "base/text.h"
#include "room/client/client.h"
#include "room/referee/referee.h"

#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 2, MAX_TICKS = 4, TICK_MS = 25000 };

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    text_init();
    return 0;
}

/* The rest is slow, and a first line that is malformed ends every connection. */
static bool begins_well(const char *bytes, size_t size)
{
    const char *newline = memchr(bytes, '\n', size);
    struct message message;
    struct error error;

    if (!newline || !message_read(&message, bytes, (size_t)(newline - bytes), &error))
        return false;
    message_free(&message);
    return true;
}

static void converse(struct referee *referee, struct peer *peer, struct client *client, int64_t now)
{
    struct queue *up = &client->wire.out;

    do {
        referee_receive(referee, peer, queue_front(up), queue_size(up), now);
        queue_clear(up);
        referee_tick(referee, now);

        struct queue *down = referee_output(referee, peer, now);
        queue_add(&client->wire.in, queue_front(down), queue_size(down));
        queue_clear(down);
        while (client_step(client, now) <= now)
            continue;
    } while (queue_size(up) > 0);
}

/* The size chooses between a lobby, a shop and a round. */
static struct referee *open_room(size_t size)
{
    struct header header;
    struct error error;

    header_init(&header);
    header.seat_count = PLAYERS + (size % 3 == 0);
    header.no_shop = size % 3 == 1;
    return referee_new(&(struct referee_config){.header = &header,
                                                .state = {.aim_time = DEFAULT_AIM_TIME,
                                                          .shop_time = DEFAULT_SHOP_TIME,
                                                          .owner = NOBODY}},
                       0, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;

    if (!begins_well(bytes, size))
        return 0;

    struct referee *referee = open_room(size);
    struct client *clients = xcalloc(PLAYERS, sizeof *clients);
    struct peer *peers[PLAYERS];

    for (int i = 0; i < PLAYERS; i++) {
        client_init(&clients[i], &(struct message){.name = "Ana"});
        client_connected(&clients[i]);
        peers[i] = referee_connect(referee, 0, 0);
        converse(referee, peers[i], &clients[i], 0);
    }
    referee_receive(referee, referee_connect(referee, 0, 0), bytes, size, 0);
    for (int i = 0; i < PLAYERS; i++)
        referee_receive(referee, peers[i], bytes, size, 0);
    for (int tick = 0; tick < MAX_TICKS; tick++)
        converse(referee, peers[1], &clients[1], tick * TICK_MS);

    /* Nothing that anyone says may put an honest client out of step. */
    if (queue_size(&clients[1].report) > 0 || clients[1].failed_at)
        abort();
    queue_add(&clients[1].wire.in, bytes, size);
    converse(referee, peers[1], &clients[1], MAX_TICKS * TICK_MS);

    for (int i = 0; i < PLAYERS; i++)
        client_free(&clients[i]);
    free(clients);
    referee_free(referee);
    return 0;
}
