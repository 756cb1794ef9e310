/*
 * The tables of a host's daily run and daily puzzle. A `day` is a date by UTC as one number, such
 * as 20261225. Each list is a new reference, and failures are reported through the database.
 */
#ifndef HOST_RESULTS_DAILIES_H
#define HOST_RESULTS_DAILIES_H

#include "host/database.h"

/* A day's runs, the best first. Each has an "id" once the day is over. */
json_t *dailies_runs(struct database *database, int day, int limit);
/* Those who solved a day's puzzle on that day, in order of tries and then of time. */
json_t *dailies_solvers(struct database *database, int day, int limit);

/* Both tables of the day that a user typed as YYYY-MM-DD, "today" or "yesterday". */
json_t *dailies_day(struct database *database, const char *typed);
/* The latest days on which anyone played, each with the first row of either table or null. */
json_t *dailies_days(struct database *database, int limit);

/*
 * Enters this process's visitor in the table of a day's puzzle, if that day is today and they are
 * not in it yet. It does nothing for a guest, or outside a host.
 */
bool dailies_note_solved(int day, int tries, struct error *error);

#endif
