/* What a host shows everyone. Each list is a new reference, or NULL after a failure. */
#ifndef HOST_RESULTS_LISTINGS_H
#define HOST_RESULTS_LISTINGS_H

#include "base/error.h"
#include "os/dirs.h"

#include <jansson.h>
#include <stdio.h>

enum { LISTED_ROWS = 20 };

/* An object with the arrays "ladder", "expeditions" and "daily". */
json_t *listings_scores(struct error *error);
void listings_print_scores(FILE *out, const json_t *scores);

json_t *listings_recent(int limit, struct error *error);
void listings_print_recent(FILE *out, const json_t *recent);
/* Writes who played a match of listings_recent(), and how it ended. */
enum { LISTED_TEXT_SIZE = 1024 };
void listings_describe(char players[LISTED_TEXT_SIZE], char outcome[LISTED_TEXT_SIZE],
                       const json_t *result);

/* Each visitor who is connected: a "name", and a "run" that can be watched or else null. */
json_t *listings_who(void);
void listings_print_who(FILE *out, const json_t *who);

/* Finds the path of the replay with this ID, if it is one that anyone may see. */
bool listings_find_replay(char path[PATH_SIZE], const char *id);

#endif
