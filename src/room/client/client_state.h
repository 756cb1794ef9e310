/* What a client knows, and the two ways in which any of its modules acts: sending, and ending. */
#ifndef ROOM_CLIENT_CLIENT_STATE_H
#define ROOM_CLIENT_CLIENT_STATE_H

#include "game/match_source.h"
#include "room/transport/wire.h"

enum {
    CLIENT_AIM_INTERVAL = 200,  /* ms */
    CLIENT_ANSWER_TIME = 15000, /* for an answer that is due, before the link is given up */
    CLIENT_MAX_PENDING = 256,
};

enum client_stage {
    CLIENT_OFFLINE,
    CLIENT_HANDSHAKE,
    CLIENT_NEEDS_SECRET, /* until client_offer_secret() */
    CLIENT_JOINED,
};

/* A command that has yet to come back as a record. */
struct pending_command {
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
    enum fault fault;     /* why the source has ended */
    struct queue report;  /* after FAULT_DESYNC: a replay up to the record that it failed at */

    /* The match that is coming in. Until it has caught up, the source keeps the game that it has.
     */
    struct game *incoming;
    uint32_t match, source_match; /* the referee's numbers; the latter is 0 after a desync */
    size_t goal;                  /* the records that the referee had when it announced the match */
    size_t had;                   /* those that the source's game had then */
    enum { SYNC_NOTHING, SYNC_CATCHING_UP, SYNC_LIVE } sync;
    size_t failed_at;     /* the record count that a rebuild has to get past, or 0 */
    size_t shot_count;    /* the records up to the last shot */
    size_t hashed, shown; /* as last reported */

    struct pending_command pending[CLIENT_MAX_PENDING];
    int pending_count, last_id;
    bool held;          /* by a pause */
    struct message aim; /* to send, if its kind is MESSAGE_AIM */
    int64_t aim_sent;
    int64_t waiting_since; /* for an answer, or CLOCK_NEVER */
};

bool client_is_host(const struct client *client);

/* Queues a message for the referee. While the client is not in the room, it tells the player so. */
void client_send(struct client *client, const struct message *message);
/* Ends the match source. Only the first cause is kept. */
void client_end(struct client *client, enum fault fault, const struct error *why);

#endif
