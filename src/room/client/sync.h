/* The part of a client that keeps its game in step with the referee's. */
#ifndef ROOM_CLIENT_SYNC_H
#define ROOM_CLIENT_SYNC_H

#include "room/client/client_state.h"

void sync_match(struct client *client, const struct message *message);
/* Returns whether it took a simulation. */
bool sync_record(struct client *client, const struct message *message);
/* Ignores records until the referee announces the match again. */
void sync_stop(struct client *client);
/* Tells the referee the hash of the last shot, unless it has been told. */
void sync_report(struct client *client);

/* Sends a command, now and after every reconnection, until it is answered or too late. */
void sync_submit(struct client *client, const struct record *record);
void sync_resend(struct client *client);
void sync_refused(struct client *client, int id);

#endif
