/* Operations: ready-made matches against the computer, whose best results are kept. */
#ifndef GAME_OPERATION_H
#define GAME_OPERATION_H

#include "format/tally.h"
#include "game/game.h"

struct operation {
    const char *key; /* in headers and in records.json */
    const char *title, *blurb;
    /* The built-in opponent that the player faces. It is NULL for an operation of an earlier
     * release, which cannot be begun, but whose tally and saved matches remain. */
    const char *opponent;
    int opponents; /* how many seats that opponent plays */
};

enum { OPERATIONS = 4 };
extern const struct operation operations[OPERATIONS];

/* Makes the header, with `player` in the first seat. */
void operation_header(struct header *header, const struct operation *operation, const char *player);

/* Makes any match's header that of a rematch, on a new seed. */
void operation_renew(struct header *header);

/* Whether a header is that of an operation or a quick match, whose `operation` names its tally. */
bool operation_has_tally(const struct header *header);
/* Whether a game has a tally, and is still played by the seats that began it. */
bool operation_counts(const struct game *game);

/* Enters a finished game that counts in its tally, and says in `news` how the tally stands. */
void operation_count(const struct game *game, struct tally *tally, char *news, size_t size);

#endif
