#include "room/referee/server.h"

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
    WATCH_DOOR,
    WATCH_PEERS,
};

/* A peer is at the same index in both. */
struct crowd {
    struct peer *peers[REFEREE_MAX_PEERS];
    struct pollfd watched[WATCH_PEERS + REFEREE_MAX_PEERS];
    int count;
};

static void let_in(struct server *server, struct crowd *crowd, int64_t now)
{
    int fd = socket_accept(server->doorway.listener);
    uid_t user;

    if (fd < 0)
        return;

    struct peer *peer = socket_peer(fd, &user) ? referee_connect(server->referee, user, now) : NULL;
    if (!peer) {
        close(fd);
        return;
    }
    crowd->peers[crowd->count] = peer;
    crowd->watched[WATCH_PEERS + crowd->count++] = (struct pollfd){.fd = fd, .events = POLLIN};
}

static void let_go(struct server *server, struct crowd *crowd, int index, int64_t now)
{
    referee_disconnect(server->referee, crowd->peers[index], now);
    close(crowd->watched[WATCH_PEERS + index].fd);
    crowd->peers[index] = crowd->peers[--crowd->count];
    crowd->watched[WATCH_PEERS + index] = crowd->watched[WATCH_PEERS + crowd->count];
}

static void listen_to_all(struct server *server, struct crowd *crowd, int64_t now)
{
    for (int i = crowd->count - 1; i >= 0; i--) {
        const struct pollfd *watched = &crowd->watched[WATCH_PEERS + i];
        char bytes[READ_SIZE];
        ssize_t got =
            watched->revents & ~POLLOUT ? socket_read(watched->fd, bytes, sizeof bytes) : 0;

        if (got < 0)
            let_go(server, crowd, i, now);
        else if (got > 0)
            referee_receive(server->referee, crowd->peers[i], bytes, (size_t)got, now);
    }
}

/* Returns whether anybody was let go, which the referee has yet to act on. */
static bool speak_to_all(struct server *server, struct crowd *crowd, int64_t now)
{
    int before = crowd->count;

    for (int i = crowd->count - 1; i >= 0; i--) {
        struct pollfd *watched = &crowd->watched[WATCH_PEERS + i];
        struct peer *peer = crowd->peers[i];
        struct queue *out = referee_output(server->referee, peer, now);

        /* A peer that has hung up is let go only once its last words have been read. */
        if (!link_write(out, watched->fd))
            queue_clear(out);
        if (referee_dismissed(peer))
            let_go(server, crowd, i, now);
        else
            watched->events =
                POLLIN | (queue_size(referee_output(server->referee, peer, now)) ? POLLOUT : 0);
    }
    return crowd->count != before;
}

static void tell_of_trouble(struct server *server)
{
    struct game *game = referee_game(server->referee);

    if (game && !*server->trouble.text && store_trouble(game, &server->trouble))
        error_prefix(&server->trouble, "at the referee");
    if (*server->trouble.text)
        referee_announce(server->referee, "%s", server->trouble.text);
    *server->trouble.text = '\0';
}

static void no_rescue(void)
{
}

void server_run(struct server *server)
{
    struct crowd crowd = {.watched[WATCH_SIGNALS] = {signals_open(no_rescue), POLLIN, 0}};

    for (;;) {
        int64_t now = clock_ms(), next = referee_tick(server->referee, now);

        tell_of_trouble(server);
        if (referee_closing(server->referee))
            directory_close(&server->doorway);
        if (speak_to_all(server, &crowd, now))
            next = now;
        if (referee_finished(server->referee))
            break;

        crowd.watched[WATCH_DOOR] = (struct pollfd){server->doorway.listener, POLLIN, 0};
        if (poll(crowd.watched, WATCH_PEERS + (nfds_t)crowd.count,
                 clock_timeout(clock_ms(), next)) < 0)
            continue;
        now = clock_ms();
        listen_to_all(server, &crowd, now);
        if (crowd.watched[WATCH_DOOR].revents)
            let_in(server, &crowd, now);
        if (crowd.watched[WATCH_SIGNALS].revents)
            signals_take();
        if (signals_ending())
            referee_adjourn(server->referee, now);
    }
    signals_close();
    referee_free(server->referee);
    append_file_close(&server->place);
}
