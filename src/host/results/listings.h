/*
 * What a host shows everyone, as the JSON that neodeol-host(7) describes. Each result is a new
 * reference. A function that is given a database reports its failures through that.
 */
#ifndef HOST_RESULTS_LISTINGS_H
#define HOST_RESULTS_LISTINGS_H

#include "host/database.h"
#include "os/dirs.h"

#include <stdio.h>
#include <time.h>

enum { LISTED_ROWS = 20, MOST_LISTED_ROWS = 1000 };

json_t *listings_ladder(struct database *database, int limit);
/* An object with the arrays "ladder", "expeditions", "daily" and "puzzle". */
json_t *listings_scores(struct database *database);

/* The latest public results, the newest first. */
json_t *listings_recent(struct database *database, int limit);
/* The latest public results of the visitor with the ID `visitor`, the newest first. */
json_t *listings_recent_of(struct database *database, const char *visitor, int limit);
/* One public result, with its best shot. If there is none, it fails and returns NULL. */
json_t *listings_result(struct database *database, const char *id);
/* The best shot of each result that has ended `since` and has a replay, the most harmful first. */
json_t *listings_best_shots(struct database *database, time_t since, int limit);

/* Each visitor who is connected: a "name", and a "run" that can be watched or else null. */
json_t *listings_who(void);
void listings_print_who(FILE *out, const json_t *who);

/* Finds the path of the replay with this ID, if it is one that anyone may see. */
bool listings_find_replay(char path[PATH_SIZE], const char *id);

#endif
