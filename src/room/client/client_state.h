/* What a client knows, and the two ways in which any of its modules acts: sending, and ending. */
#ifndef ROOM_CLIENT_CLIENT_STATE_H
#define ROOM_CLIENT_CLIENT_STATE_H

#include "game/match_source.h"
#include "room/transport/wire.h"

enum {
    CLIENT_AIM_INTERVAL = 200,  /* the least time between two aims sent, in ms */
    CLIENT_ANSWER_TIME = 15000, /* ms to wait for an answer before the link is given up */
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

    /* Callers may read the members from here to `report`. */
    enum client_stage stage;
    struct message hello; /* who this is, with the token and the secret once they are known */
    int slot;             /* or NOBODY */
    struct room room;     /* it has no seats until the referee has described it */
    enum fault fault;     /* why the source has ended */
    struct queue report;  /* after FAULT_DESYNC: a replay up to the record that failed */

    /*
     * The match that is coming in. Until it has caught up, the source keeps the game that it has.
     */
    struct game *incoming;
    /*
     * The referee's numbers for the match that it is sending, and for the one that the source has.
     * `source_match` is 0 after a desync.
     */
    uint32_t match, source_match;
    size_t goal; /* how many records the referee had when it announced the match */
    size_t had;  /* how many the source's game had when the match was announced */
    enum { SYNC_NOTHING, SYNC_CATCHING_UP, SYNC_LIVE } sync;
    size_t failed_at;      /* the record count that a rebuild has to get past, or 0 */
    size_t shot_count;     /* how many records there are up to and with the last shot */
    size_t hashed, shown;  /* the record counts last reported as simulated, and as shown */
    struct record arrived; /* from the referee, and not yet applied; its kind may be NULL */

    struct pending_command pending[CLIENT_MAX_PENDING];
    int pending_count, last_id;
    bool held;          /* pending commands are held up by a pause */
    struct message aim; /* to send, if its kind is MESSAGE_AIM */
    int64_t aim_sent;
    int64_t waiting_since; /* for an answer, or CLOCK_NEVER */
};

bool client_is_owner(const struct client *client);

/* Queues a message for the referee. While the client is not in the room, it tells the player so. */
void client_send(struct client *client, const struct message *message);
/* Ends the match source. Only the first cause is kept. */
void client_end(struct client *client, enum fault fault, const struct error *why);

#endif
