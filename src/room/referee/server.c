#include "room/referee/server.h"

#include "base/translate.h"
#include "host/broadcast.h"
#include "library/store.h"
#include "os/clock.h"
#include "os/signals.h"
#include "os/socket.h"
#include "room/transport/link.h"

#include <poll.h>
#include <unistd.h>

enum {
    READ_SIZE = 4096, /* from one peer at a time, so that none can keep the others waiting */
    WATCH_SIGNALS = 0,
    WATCH_LISTENER,
    WATCH_PEERS,
};

/* The server's connections. A peer and its descriptor have the same index in the two arrays. */
struct connections {
    struct peer *peers[REFEREE_MAX_PEERS];
    struct pollfd watched[WATCH_PEERS + REFEREE_MAX_PEERS];
    int count;
};

static void accept_peer(struct server *server, struct connections *connections, int64_t now)
{
    int fd = socket_accept(server->socket.listener);
    uid_t user;

    if (fd < 0)
        return;

    struct peer *peer = socket_peer(fd, &user) ? referee_connect(server->referee, user, now) : NULL;
    if (!peer) {
        close(fd);
        return;
    }
    connections->peers[connections->count] = peer;
    connections->watched[WATCH_PEERS + connections->count++] =
        (struct pollfd){.fd = fd, .events = POLLIN};
}

static void disconnect_peer(struct server *server, struct connections *connections, int index,
                            int64_t now)
{
    referee_disconnect(server->referee, connections->peers[index], now);
    close(connections->watched[WATCH_PEERS + index].fd);
    connections->peers[index] = connections->peers[--connections->count];
    connections->watched[WATCH_PEERS + index] =
        connections->watched[WATCH_PEERS + connections->count];
}

static void read_from_all(struct server *server, struct connections *connections, int64_t now)
{
    for (int i = connections->count - 1; i >= 0; i--) {
        const struct pollfd *watched = &connections->watched[WATCH_PEERS + i];
        char bytes[READ_SIZE];
        ssize_t got =
            watched->revents & ~POLLOUT ? socket_read(watched->fd, bytes, sizeof bytes) : 0;

        if (got < 0)
            disconnect_peer(server, connections, i, now);
        else if (got > 0)
            referee_receive(server->referee, connections->peers[i], bytes, (size_t)got, now);
    }
}

/* Returns whether anybody was disconnected, which the referee has yet to act on. */
static bool write_to_all(struct server *server, struct connections *connections, int64_t now)
{
    int before = connections->count;

    for (int i = connections->count - 1; i >= 0; i--) {
        struct pollfd *watched = &connections->watched[WATCH_PEERS + i];
        struct peer *peer = connections->peers[i];
        struct queue *out = referee_output(server->referee, peer, now);

        /* A peer that has hung up is disconnected only once all that it sent has been read. */
        if (!link_write(out, watched->fd))
            queue_clear(out);
        if (referee_dismissed(peer))
            disconnect_peer(server, connections, i, now);
        else
            watched->events =
                POLLIN | (queue_size(referee_output(server->referee, peer, now)) ? POLLOUT : 0);
    }
    return connections->count != before;
}

static void announce_trouble(struct server *server)
{
    struct game *game = referee_game(server->referee);

    if (game && !*server->trouble.text && store_trouble(game, &server->trouble))
        error_prefix(&server->trouble, _("at the referee"));
    if (*server->trouble.text)
        referee_announce(server->referee, NEWS_NONE, server->trouble.text);
    *server->trouble.text = '\0';
}

/*
 * Moves the room between the quotas of spent rooms and of rooms in use, and closes it if there is
 * no space. Returns whether it was closed. The room of a pairing is in no quota, as it lasts only
 * while a player is connected.
 */
static bool change_quotas(struct server *server, int64_t now)
{
    bool spent = referee_is_spent(server->referee);
    struct error error;

    if (spent == server->quotas.spent || *server->pairing_room.pairing.code ||
        referee_closing(server->referee) || room_quotas_take(&server->quotas, spent, &error))
        return false;
    referee_adjourn(server->referee, now);
    return true;
}

static void take_signals(struct server *server)
{
    const char *line = signals_take() & SIGNAL_RESIZE ? broadcast_take() : NULL;

    if (line)
        referee_announce(server->referee, NEWS_BROADCAST, line);
}

static void no_cleanup(void)
{
}

void server_run(struct server *server)
{
    struct connections connections = {
        .watched[WATCH_SIGNALS] = {signals_open(no_cleanup), POLLIN, 0}};

    broadcast_listen();
    for (;;) {
        int64_t now = clock_ms(), next = referee_tick(server->referee, now);

        next = clock_sooner(next, pairing_room_tick(&server->pairing_room, server->referee, now));
        announce_trouble(server);
        if (change_quotas(server, now))
            next = now;
        if (referee_closing(server->referee))
            directory_close(&server->socket);
        if (write_to_all(server, &connections, now))
            next = now;
        next = clock_sooner(next, hosting_tick(&server->hosting, server->referee, now));
        if (referee_finished(server->referee))
            break;

        connections.watched[WATCH_LISTENER] = (struct pollfd){server->socket.listener, POLLIN, 0};
        if (poll(connections.watched, WATCH_PEERS + (nfds_t)connections.count,
                 clock_timeout(clock_ms(), next)) < 0)
            continue;
        now = clock_ms();
        read_from_all(server, &connections, now);
        if (connections.watched[WATCH_LISTENER].revents)
            accept_peer(server, &connections, now);
        if (connections.watched[WATCH_SIGNALS].revents)
            take_signals(server);
        if (signals_ending())
            referee_adjourn(server->referee, now);
    }
    signals_close();

    struct referee_faults faults = referee_faults(server->referee);
    bool shut = referee_was_shut(server->referee);
    referee_free(server->referee);
    room_quotas_release(&server->quotas);
    hosting_end(&server->hosting, faults, shut);
}
