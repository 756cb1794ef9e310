/* The half of a client that keeps its game in step with the referee's. */
#ifndef ROOM_FOLLOW_H
#define ROOM_FOLLOW_H

#include "room/client.h"

void follow_match(struct client *client, const struct message *message);
/* Returns whether it took a simulation. */
bool follow_record(struct client *client, const struct message *message);
/* Ignores records until the referee announces the match again. */
void follow_stop(struct client *client);
/* Tells the referee the hash of the last shot, if it has yet to hear it. */
void follow_report(struct client *client);

/* Sends a command, now and after every reconnection, until it is answered or too late. */
void follow_order(struct client *client, const struct record *record);
void follow_repeat_orders(struct client *client);
void follow_refused(struct client *client, int id);

#endif
