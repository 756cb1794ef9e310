/*
 * The part of a client that keeps its game in step with the referee's.
 *
 * The referee alone orders records. A client never applies its own command: it sends it, keeps it
 * as pending, and applies it when it comes back as a record. Each shot's record carries the
 * checksum of the ground and the hash of the state that it led to, so game_apply() fails at the
 * first shot that comes out differently here.
 *
 * Then the client resyncs. It asks for a rebuild and ignores records until the referee announces
 * the match again, from its header. It plays those records into a second game, `incoming`, while
 * the screen keeps the old one, and swaps the two once it has caught up. If it fails again before
 * it has got past the record that failed, the two programs really disagree: the client ends with
 * FAULT_DESYNC, and a replay that shows where. A reconnection catches up in the same way, but from
 * the records that the client already has if they are of the same match.
 */
#ifndef ROOM_CLIENT_SYNC_H
#define ROOM_CLIENT_SYNC_H

#include "room/client/client_state.h"

/* Takes the referee's announcement of a match, which its records follow. */
void sync_match(struct client *client, const struct message *message);
/* Takes one of the referee's records, for sync_work(). Returns whether it needs a simulation. */
bool sync_record(struct client *client, const struct message *message);
/* Ignores records until the referee announces the match again. */
void sync_stop(struct client *client);
/* Tells the referee the hash of the last shot, unless it has been told. */
void sync_report(struct client *client);

/* Sends a command, now and after every reconnection, until it is answered or too late. */
void sync_submit(struct client *client, const struct record *record);
/* Sends every pending command again. */
void sync_resend(struct client *client);
/* Drops the pending command with this ID, which the referee has refused. */
void sync_refused(struct client *client, int id);

/*
 * Works on the record that sync_record() last took, in slices if the match is on the screen.
 * Returns true once it has been applied. No later message may be acted on before that.
 */
bool sync_work(struct client *client);

#endif
