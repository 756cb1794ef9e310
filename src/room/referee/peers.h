/* The referee's connections: sending to them, noting what they lack, and ending them. */
#ifndef ROOM_REFEREE_PEERS_H
#define ROOM_REFEREE_PEERS_H

#include "format/news.h"
#include "room/referee/referee_private.h"

/* How many peers have finished the handshake, spectators included. */
int peers_member_count(const struct referee *referee);

/* Has everyone sent the room's description again. */
void peers_room_changed(struct referee *referee);
/* Has everyone sent the room's description again, and has the room's state saved. */
void peers_state_changed(struct referee *referee);
void peers_watchers_changed(struct referee *referee, int64_t now);

void peers_broadcast(struct referee *referee, const struct message *message);
/* Like peers_broadcast(), but only to the players whose bits are in `slots`. */
void peers_send_to_seats(struct referee *referee, unsigned slots, const struct message *message);
void peers_announce(struct referee *referee, enum news news, const char *who);
/* Announces what a player did, unless they do it too often. */
void peers_news(struct referee *referee, int slot, enum news news, int64_t now);

/* Sends news to one peer alone. */
void peer_tell(struct peer *peer, enum news news, const char *who);
/* Answers a message with an error that is not fatal. */
void peer_refuse(struct peer *peer, const struct message *cause, enum fault fault,
                 const char *text);
/* Marks a peer for disconnection, with a fatal error unless `fault` is FAULT_NONE. */
void peer_dismiss(struct referee *referee, struct peer *peer, enum fault fault, const char *text,
                  int64_t now);
/* Closes the room: each member is dismissed once it has been sent the whole match. */
void peers_close(struct referee *referee, enum fault fault, const char *why, int64_t now);

#endif
