/* What a host's queries share, and reading the rows that they give. */
#ifndef HOST_ROWS_H
#define HOST_ROWS_H

#include "host/identity/bans.h"
#include "host/visitor.h"

/* Pieces of SQL, for a query that calls the tables `visitors` v, `results` r and `players` p. */
#define NOT_BANNED "NOT " VISITOR_IS_BANNED("v.id")
#define VISITOR_NAME "ifnull(v.name, '" GUEST_NAME "')"
#define PLAYER_NAME "CASE WHEN " NOT_BANNED " THEN ifnull(v.name, p.name) ELSE '" GUEST_NAME "' END"
#define RUN_COLUMNS VISITOR_NAME " AS name, p.score, r.tier, r.rounds AS battles, p.won"
/* An SQL condition: whether anyone may see the result r at the time that parameter 1 gives. */
#define IS_LISTED                                                                                  \
    "public_at <= ?1 AND (tier IS NULL OR NOT " VISITOR_IS_BANNED(                                 \
        "(SELECT visitor FROM players WHERE result = r.id)") ")"

/* A row's text called `key`, or "" if it has none. */
const char *row_text(const json_t *row, const char *key);
/* A row's whole number called `key`, or 0 if it has none. */
int row_number(const json_t *row, const char *key);
/* A row's number called `key`, which may have a fraction, or 0 if it has none. */
double row_real(const json_t *row, const char *key);
bool row_flag(const json_t *row, const char *key);

/* Turns the member `key` of each row from a number into true or false, which SQLite lacks. */
json_t *rows_with_flag(json_t *rows, const char *key);
/* Releases `rows`, and returns a reference to the first of them, or NULL. */
json_t *rows_first(json_t *rows);

#endif
