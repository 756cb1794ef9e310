/* A room as a process: a referee, its socket and its files. */
#ifndef ROOM_REFEREE_SERVER_H
#define ROOM_REFEREE_SERVER_H

#include "game/game.h"
#include "room/referee/hosting.h"
#include "room/referee/pairing_room.h"
#include "room/referee/referee.h"
#include "room/referee/room_quotas.h"
#include "room/transport/directory.h"

struct server {
    struct referee *referee;
    struct room_socket socket;
    struct room_quotas quotas;
    struct hosting hosting;
    struct pairing_room pairing_room;
    char file[PATH_SIZE]; /* where to record the next match; empty for the library */
    struct error trouble; /* a failure with its files that the room has yet to be told of */
};

/*
 * Reads a request to open a room from `fd`, and answers it there. `file` is the replay to write or,
 * for a match that is resumed, to go on with; it may be NULL. A `rated` room keeps both its seats,
 * and answers with the tokens of both. After a failure there is nothing to run.
 */
bool server_open(struct server *server, int fd, const char *file, bool rated);
/* Like server_open(), for the pairing with this code. It reads no request. */
bool server_open_pairing(struct server *server, int fd, const char *code);

/* Serves the room until it closes, or the process is asked to end. */
void server_run(struct server *server);

#endif
