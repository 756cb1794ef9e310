/* Asking a machine, this one or another, to list its rooms or to open one. */
#ifndef ROOM_CLIENT_HOST_REQUEST_H
#define ROOM_CLIENT_HOST_REQUEST_H

#include "game/game.h"
#include "room/transport/link.h"
#include "room/transport/ssh_target.h"
#include "room/transport/wire.h"

/* The room that is asked for. */
struct room_spec {
    const struct header *header;
    const struct game *game; /* a match to go on with, whose header that is; or NULL */
    const char *file;        /* on this machine only: where to record, or to go on recording */
    const char *name;        /* of the room's owner, who gets the first seat; or NULL */
    int aim_time, shop_time; /* seconds; -1 for the usual, or a resumed match's */
    int stand_in;            /* seconds, or NO_STAND_IN; 0 for the usual, or a resumed match's */
    bool unlisted;
    bool public; /* a public host is to publish its matches */
    bool rated;  /* on this machine only */
};

/*
 * One request to a machine, and its answer. Callers read it, and change it only through the
 * functions below.
 */
struct host_request {
    struct ssh_target target;
    struct remarks remarks;
    struct child child; /* poll its `fd` */
    struct wire wire;
    bool received, done, failed;
    struct error error;
    struct room *rooms; /* from a list */
    size_t room_count, room_capacity;
    struct message opened;
};

/*
 * Each begins a request, which host_request_end() must end whatever comes of it. If `interactive`,
 * ssh may question the user.
 */
void host_request_list(struct host_request *request, const struct ssh_target *target,
                       bool interactive);
void host_request_open(struct host_request *request, const struct ssh_target *target,
                       const struct room_spec *spec, bool interactive);
/* Asks for the room of the pairing with this code, on the public host that this process serves. */
void host_request_pairing(struct host_request *request, const char *code);

/* Sends and reads what it can without waiting. Returns whether the request is done. */
bool host_request_step(struct host_request *request);
/* Waits until the request is done, and returns whether it succeeded. */
bool host_request_wait(struct host_request *request);
void host_request_end(struct host_request *request);

/*
 * The next message from a relay, to free. Until one is `received`, other lines are passed over,
 * since a login may print anything. WIRE_BLANK is never returned.
 */
enum wire_result host_request_take(struct wire *wire, bool *received, struct message *message,
                                   struct error *error);

/* Whether a request has opened a room, or has failed because its match is in one already. */
static inline bool host_request_has_room(const struct host_request *request)
{
    return !request->failed || *request->opened.code;
}

#endif
