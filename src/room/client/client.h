/*
 * A player's or a spectator's end of a room, as a match source. It simulates the referee's records
 * in lockstep, and outlasts any one connection. Its caller supplies bytes and the time, and it uses
 * no socket or file: room/client/session.h adds those.
 */
#ifndef ROOM_CLIENT_CLIENT_H
#define ROOM_CLIENT_CLIENT_H

#include "room/client/client_state.h"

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
/* By when the referee should have answered, or CLOCK_NEVER. */
int64_t client_expects(const struct client *client);

/* Whether the room waits for a command of this client's seat, and its screen has caught up. */
bool client_is_awaited(const struct client *client);

void client_offer_secret(struct client *client, const char *secret);

#endif
