/*
 * The referee of one room: it seats people, checks and orders their commands, keeps the clocks and
 * plays the computer's seats. Its caller supplies bytes and the time: it uses no socket or file.
 */
#ifndef ROOM_REFEREE_REFEREE_H
#define ROOM_REFEREE_REFEREE_H

#include "format/news.h"
#include "game/game.h"
#include "room/referee/room_state.h"
#include "room/transport/wire.h"

#include <sys/types.h>

enum {
    REFEREE_MAX_PEERS = 128,
    REFEREE_MAX_WATCHERS = 64,
    REFEREE_WATCHERS_EACH = 16,     /* from one visitor, or one user other than the room's */
    REFEREE_MAX_BACKLOG = 64 << 10, /* bytes for one peer, beyond a match's header */
    /* In milliseconds. */
    REFEREE_HANDSHAKE_TIME = 120000,
    REFEREE_SHOW_TIME = 8000,
    REFEREE_AWAY_TIME = 60000,
    REFEREE_FLUSH_TIME = 2000,
    REFEREE_LINGER_TIME = 3000, /* for which the room of a pairing outlasts its players */
};

struct referee;
struct peer;

/* For whoever writes a room's files. Any function may be NULL. */
struct referee_hooks {
    /* A match is about to get its first record. */
    void (*begun)(void *context, const struct room_state *state, struct game *game);
    /* A match under way has a new room state, or has ended. */
    void (*changed)(void *context, const struct room_state *state, const struct game *game);
    /* May change the name that a visitor of this account's gate asks for. */
    void (*vet_name)(const char *visitor, char name[NAME_SIZE]);
    /* Whether a seat's name belongs to somebody other than that visitor of this account's gate. */
    bool (*is_anothers_name)(const char *visitor, const char *name);
    void *context;
};

typedef void note_teller(void *listener, int slot, int turn, const char *text);

/* For whoever keeps a pairing. Its room needs all of them, and no other room calls any. */
struct pairing_hooks {
    /* Keeps what the player of `slot` has said after `turn` turns. */
    bool (*keep_note)(void *context, int slot, int turn, const char *text, struct error *error);
    /* Calls `tell` with each note that the player of `slot` is to see on coming in. */
    void (*recall_notes)(void *context, int slot, note_teller *tell, void *listener);
    /* Challenges the other player. `code` gets a new room if they had asked too, or else "". */
    bool (*offer_rematch)(void *context, int slot, char code[CODE_SIZE], struct error *error);
    void *context;
};

struct referee_config {
    const struct header *header; /* copied */
    struct game *game;           /* a match to go on with, which the referee takes; or NULL */
    struct room_state state;
    struct referee_hooks hooks;
    struct pairing_hooks pairing_hooks;
    uid_t account;
    bool gated; /* it was opened through a gate, and so admits no other Unix user */
    pid_t pid;
};

struct referee *referee_new(const struct referee_config *config, int64_t now, struct error *error);
void referee_free(struct referee *referee);

/* Adds a connection from a Unix user. Returns NULL if the referee has REFEREE_MAX_PEERS already. */
struct peer *referee_connect(struct referee *referee, uid_t user, int64_t now);
/* Notes that a connection is over, and frees the peer. */
void referee_disconnect(struct referee *referee, struct peer *peer, int64_t now);
void referee_receive(struct referee *referee, struct peer *peer, const char *bytes, size_t size,
                     int64_t now);

/*
 * The bytes to send a peer next. The caller drops from the queue what it has sent, and the referee
 * fills it only as fast as it is emptied.
 */
struct queue *referee_output(struct referee *referee, struct peer *peer, int64_t now);
/* Whether to disconnect a peer, after one last try at sending its output. */
bool referee_dismissed(const struct peer *peer);

/*
 * Does what is due, and returns when next to call. Call it also after a peer has connected, sent,
 * been sent to or disconnected.
 */
int64_t referee_tick(struct referee *referee, int64_t now);

/* Tells everyone in the room. `text` fills in the sentence of `news`. */
void referee_announce(struct referee *referee, enum news news, const char *text);
/* Sends everyone the rest of the match, and then dismisses them. */
void referee_adjourn(struct referee *referee, int64_t now);
bool referee_closing(const struct referee *referee);
/* Whether its account has closed it for good. */
bool referee_was_shut(const struct referee *referee);
bool referee_finished(const struct referee *referee);
/* Whether its match is over, and all the players have left. */
bool referee_is_spent(const struct referee *referee);

/* A bit for each seat that the match is waiting for, and whose player is not there. */
unsigned referee_awaited(const struct referee *referee);

/* A bit for each seat whose player is in the room. */
unsigned referee_present(const struct referee *referee);

/* Tells everyone when a turn that has days ends, or CLOCK_NEVER. The caller keeps that time. */
void referee_show_deadline(struct referee *referee, int64_t deadline);
/* Ends a duel, which `slot` loses for being out of time. Returns false if it has yet to go on. */
bool referee_time_out(struct referee *referee, int slot, int64_t now);
/* Tells everyone the rating of the player of `slot` after the match, and its change. */
void referee_show_rating(struct referee *referee, int slot, int rating, int change);

/* How often a client was sent the match again, and how often that did not help. */
struct referee_faults {
    int resyncs, desyncs;
};
struct referee_faults referee_faults(const struct referee *referee);

/* NULL until a match has begun. */
struct game *referee_game(const struct referee *referee);

#endif
