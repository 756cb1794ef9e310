/*
 * Keeps pairings in step with their journals and with the calendar. No daemon does that: a match is
 * ended by the first process that finds it out of time.
 */
#ifndef HOST_RESULTS_DEADLINES_H
#define HOST_RESULTS_DEADLINES_H

#include "host/pairing.h"

/* Writes a new pairing, of which the code, the ID, the visitors and the terms are set. */
bool deadlines_begin(struct pairing *pairing, const struct game *game, struct error *error);

/*
 * Brings a pairing up to date with `game`, which this process is recording to its journal. A new
 * turn gets its deadline, and a match that is over is counted. `present` has a bit for each slot
 * whose player is in the room, and so need not be told of a turn.
 */
void deadlines_follow(struct pairing *pairing, const struct game *game, unsigned present);

/*
 * Reads the pairing with this code and returns its game, which holds the journal until it is freed.
 * The match has been ended if it was out of time. Returns NULL if there is no such pairing any
 * more, or if another process holds the journal.
 */
struct game *deadlines_resume(struct pairing *pairing, const char *code, struct error *error);

/*
 * Brings a pairing that has been read up to date, if it is out of time or a referee died before it
 * could. Returns false if the pairing has been deleted.
 */
bool deadlines_settle(struct pairing *pairing);
/* Whether deadlines_settle_all() may have anything to do. It reads one small file. */
bool deadlines_have_passed(void);
void deadlines_settle_all(void);

/* After a restore: gives each turn its whole time afresh, and counts what the database lacks. */
void deadlines_restart_all(void);

#endif
