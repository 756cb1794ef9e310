/*
 * A client with its connection and files: it finds its room, reconnects when the link drops, keeps
 * its token, and records the match in the user's library.
 */
#ifndef ROOM_CLIENT_SESSION_H
#define ROOM_CLIENT_SESSION_H

#include "game/computers.h"
#include "library/library.h"
#include "room/client/client.h"
#include "room/client/host_request.h"
#include "room/client/seat_token.h"

struct join_options {
    const char *name;
    bool named; /* the name was chosen for this occasion */
    bool watch;
    bool interactive; /* ssh may question the user, the first time */
    /* Its first command, if it has one, plays the seat. May be NULL. */
    const struct bot_options *bot;
};

/*
 * Callers read a session, and never write to it. Its match source's `close` frees it, unless
 * session_on_close() has been called.
 */
struct session {
    struct client client;
    struct ssh_target target;
    struct seat_token seat_token; /* it has the room's code */
    char returns_to[ID_SIZE];     /* the replay by which the room was found, if it was */
    bool has_joined;

    bool named, interactive;
    enum { LINK_DOWN, LINK_ENTERING, LINK_UP } link;
    struct child child; /* ssh, or just a socket */
    struct remarks remarks;
    bool on_stderr; /* no screen is up yet, so `remarks` are printed */
    bool received, hung_up;
    int64_t down_since, connect_at;
    char kept_token[TOKEN_SIZE];
    unsigned kept_epoch;
    unsigned looked_with; /* the slots that were due when `matches_waiting` was counted, or ~0u */
    bool recording;       /* this process records the match, and no other that shares the library */
    const char *bot_command;        /* that plays the seat, or NULL for a person */
    struct bot_options bot_options; /* with the command in the seat's slot, once that is due */
    int64_t bot_due;                /* before when the bot is not asked again */
    struct computers *computers;    /* NULL for a person */
    void (*closed)(void *context, struct session *session);
    void *context;
};

struct session *session_join(const struct ssh_target *target, const char *code,
                             const struct join_options *joining);
/* Enters the room that a request has opened, by the connection that it has. */
struct session *session_enter_opened(struct host_request *request,
                                     const struct join_options *joining);

void session_on_close(struct session *session,
                      void (*closed)(void *context, struct session *session), void *context);

/*
 * Runs the session until it is in the room, is asked for a secret, or has ended. Returns false if
 * it has ended.
 */
bool session_wait(struct session *session);

/*
 * Writes one line on how the session ended or was left, and what to do next. Returns false if it
 * ended in a failure.
 */
bool session_outcome(struct session *session, struct error *text);

/*
 * Tells the room that the player is leaving, disconnects and frees the session. In a lobby, that
 * gives up the seat.
 */
void session_free(struct session *session);

#endif
