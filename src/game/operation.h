/* Ready-made matches against the computer, and the local records that they keep. */
#ifndef GAME_OPERATION_H
#define GAME_OPERATION_H

#include "game/game.h"

struct operation {
    const char *key; /* in headers and in the records */
    const char *title, *blurb;
    const char *opponent;
    int opponents;
    bool daily; /* its seed is the date, by UTC */
};

enum { OPERATIONS = 4 };
extern const struct operation operations[OPERATIONS];

/* Makes the header, with `player` in the first seat. */
void operation_header(struct header *header, const struct operation *operation, const char *player,
                      time_t now);

/* Makes any match's header that of a rematch: a new seed, unless it is today's daily battle. */
void operation_renew(struct header *header, time_t now);

/* Enters a finished operation in the records, and tells how they stand. Ignores other matches. */
bool operation_count(const struct game *game, char *news, size_t size, struct error *error);

#endif
