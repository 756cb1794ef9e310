/*
 * A client in the world: it finds its room, dials again when the link drops, keeps its token, and
 * records the match in the user's library.
 */
#ifndef ROOM_CLIENT_SESSION_H
#define ROOM_CLIENT_SESSION_H

#include "library/library.h"
#include "room/client/client.h"
#include "room/client/host_request.h"
#include "room/client/seat_token.h"

struct caller {
    const char *name;
    bool named; /* the name was chosen for this occasion */
    bool watch;
    bool asking; /* ssh may question the user, the first time */
};

/* Callers only read this. Its table's `close` frees it, unless session_on_close() says otherwise.
 */
struct session {
    struct client client;
    struct ssh_target target;
    struct seat_token seat_token; /* it has the room's code */
    bool been_inside;

    bool named, asking;
    enum { LINK_DOWN, LINK_ENTERING, LINK_UP } link;
    struct child child; /* ssh, or just a socket */
    bool heard, hung_up;
    int64_t down_since, dial_at;
    char kept_token[TOKEN_SIZE];
    unsigned kept_epoch;
    bool recording; /* and not somebody else who shares the library */
    void (*closed)(void *context, struct session *session);
    void *context;
};

struct session *session_join(const struct ssh_target *target, const char *code,
                             const struct caller *caller);
/* Enters the room that an errand has opened, by the connection that it has. */
struct session *session_host(struct host_request *request, const struct caller *caller);

void session_on_close(struct session *session,
                      void (*closed)(void *context, struct session *session), void *context);

/* Runs until it is in the room, is asked for a secret, or has ended. Returns false for the last. */
bool session_wait(struct session *session);

/* One line on how it ended or was left, and what to do next. Returns false if that is a failure. */
bool session_parting(struct session *session, struct error *words);

/* Tells the room, and lets go. In a lobby that gives up the seat. */
void session_free(struct session *session);

/* A room's match has one ID in every library, so that nobody gets it twice. */
void session_replay_id(char id[ID_SIZE], const char *code, const struct header *header);

#endif
