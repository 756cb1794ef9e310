/* Asking a machine, this one or another, to list its rooms or to open one. */
#ifndef ROOM_ERRAND_H
#define ROOM_ERRAND_H

#include "game/game.h"
#include "room/route.h"
#include "room/wire.h"

/* A room to be. */
struct opening {
    const struct header *header;
    const struct game *game; /* a match to go on with, whose header that is; or NULL */
    const char *file;        /* on this machine only: where to record, or to go on recording */
    const char *name;        /* of the host, for whom the first seat is kept; or NULL */
    int aim_time, shop_time; /* -1 leaves the usual, or what a resumed match had */
    bool unlisted;
};

/* Callers only read this. */
struct errand {
    struct route route;
    struct child child; /* poll its `fd` */
    struct wire wire;
    bool heard, done, failed;
    struct error error;
    struct room *rooms; /* from a list */
    size_t room_count, room_capacity;
    struct message opened;
};

/* If `asking`, ssh may question the user. Whatever comes of it, an errand is to be ended. */
void errand_list(struct errand *errand, const struct route *route, bool asking);
void errand_open(struct errand *errand, const struct route *route, const struct opening *opening,
                 bool asking);

/* Moves what it can without waiting, and returns whether it is done. */
bool errand_step(struct errand *errand);
/* Returns whether it succeeded. */
bool errand_wait(struct errand *errand);
void errand_end(struct errand *errand);

/*
 * The next message from a relay, to free. Until one is `heard`, other lines are passed over, since
 * a login may print anything. WIRE_BLANK is never returned.
 */
enum wire_result errand_take(struct wire *wire, bool *heard, struct message *message,
                             struct error *error);

#endif
