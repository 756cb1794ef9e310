/*
 * A player's or a spectator's end of a room, as a table. It simulates the referee's records in
 * lockstep, and outlasts any one connection. It is handed bytes and time, and touches no socket and
 * no file: room/client/session.h adds those.
 */
#ifndef ROOM_CLIENT_CLIENT_H
#define ROOM_CLIENT_CLIENT_H

#include "game/match_source.h"
#include "room/transport/wire.h"

enum {
    CLIENT_AIM_INTERVAL = 200, /* ms */
    CLIENT_PATIENCE = 15000,   /* for an answer that is due, before the link is taken for dead */
    CLIENT_MAX_ORDERS = 256,
};

enum client_stage {
    CLIENT_OFFLINE,
    CLIENT_GREETING,
    CLIENT_LOCKED, /* until client_offer_secret() */
    CLIENT_INSIDE,
};

/* A command that has yet to come back as a record. */
struct order {
    struct record record;
    int id, turn;
};

struct client {
    struct match_source source; /* its game is NULL until the match has begun */
    struct match_source_ops ops;
    struct wire wire;

    /* Callers read these. */
    enum client_stage stage;
    struct message hello; /* who this is, with the token and the secret once they are known */
    int slot;             /* or NOBODY */
    struct room room;     /* it has no seats until the referee has described it */
    enum fault fault;     /* why the table has ended */
    struct queue report;  /* after FAULT_DESYNC: a replay up to the record that it failed at */

    /* The match that is coming in. Until it has caught up, the table keeps the game that it has. */
    struct game *incoming;
    uint32_t match, source_match; /* the referee's numbers; the latter is 0 if the game is spoilt */
    size_t goal;                  /* the records that the referee had when it announced the match */
    size_t had;                   /* those that the table's game had then */
    enum { SYNC_NOTHING, SYNC_CATCHING_UP, SYNC_LIVE } following;
    size_t failed_at;     /* the record count that a rebuild has to get past, or 0 */
    size_t shot_count;    /* the records up to the last shot */
    size_t hashed, shown; /* as last reported */

    struct order orders[CLIENT_MAX_ORDERS];
    int order_count, last_id;
    bool held;          /* by a pause */
    struct message aim; /* to send, if its kind is MESSAGE_AIM */
    int64_t aim_sent;
    int64_t waiting_since; /* for an answer, or CLOCK_NEVER */
};

/* `hello` gives the name, `watch`, and any tokens. The caller sets `ops.tick` and `ops.close`. */
void client_init(struct client *client, const struct message *hello);
void client_free(struct client *client);

void client_connected(struct client *client);
void client_disconnected(struct client *client);

/*
 * Acts on what is in `wire.in`, a little at a time, and adds to `wire.out`. Returns when next to
 * call, which is `now` while it has more to read.
 */
int64_t client_step(struct client *client, int64_t now);
/* By when the referee should have been heard from, or CLOCK_NEVER. */
int64_t client_expects(const struct client *client);

void client_offer_secret(struct client *client, const char *secret);
/* For what a table has no operation for, such as MESSAGE_START. Offline, it only says so. */
void client_send(struct client *client, const struct message *message);
bool client_is_host(const struct client *client);

void client_end(struct client *client, enum fault fault, const struct error *why);

#endif
