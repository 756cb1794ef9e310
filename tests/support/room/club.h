/* Results for the host in the current home, stored as its referees would store them. */
#ifndef SUPPORT_ROOM_CLUB_H
#define SUPPORT_ROOM_CLUB_H

#include "host/pending_result.h"
#include "support/test.h"

/* Stores a rated duel between two visitors, who are given by name. It has no replay. */
void club_store_duel(const char *id, const char *winner, const char *loser);
/* Stores a run of the visitor called `name` that began now. It has no replay. */
void club_store_run(const char *id, enum pending_kind kind, const char *name, int score);
/* Stores the sample of support/sample.h, and its replay, as a match of Ana, Bo and Cy. */
void club_store_sample(const char *id, enum pending_kind kind);

/* Runs statements on the database, in one transaction. */
void club_run_sql(const char *const statements[], int count);

/* Moves the calendar of this process, and of all that it starts, to `days` after the real time. */
void club_set_days(int days);

/* Waits for something that the host does by itself, with no terminal to watch. */
void club_await(bool (*holds)(const void *context), const void *context, const char *what);

#endif
