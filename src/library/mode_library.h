/* What a mode adds to listings, to reports and to the counting of results. */
#ifndef LIBRARY_MODE_LIBRARY_H
#define LIBRARY_MODE_LIBRARY_H

#include "library/listing.h"
#include "library/scorebook.h"
#include "sim/mode.h"

/* Where a host ranks a game that one visitor plays alone. */
enum ranked { UNRANKED, RANKED_BEST, RANKED_DAILY };

struct mode_library {
    /* Fills in who played, in place of the names of the sides. May be NULL. */
    void (*list_players)(char text[LISTING_SIZE], const struct header *header);
    /* Fills in how a game stands, in place of the round and the scores. May be NULL. */
    void (*list_result)(char text[LISTING_SIZE], const struct library_entry *entry, bool won);
    /* Adds the mode's own members to the output of `report --json`. May be NULL. */
    void (*report)(json_t *json, const struct game *game);

    /* Whether the result of a game belongs in the user's scorebook. May be NULL, for none. */
    bool (*counts)(const struct game *game);
    /* Why a game that has ended does not count, as a translated sentence; or NULL to say nothing.
     * May be NULL. */
    const char *(*why_uncounted)(const struct game *game);
    /* Stores a result that counts, under the scorebook's lock, and tells how the player stands.
     * `id` names the result, so that it is stored only once. */
    bool (*enter)(const struct game *game, const char *id, struct scorebook_news *news,
                  struct error *error);
    bool counts_attempts; /* each ending is a new result, even of one game that is tried again */
    bool recountable;     /* entering a result again does no harm, however long afterwards */

    /* The table of a host in which a game of this header is ranked. May be NULL, for none ever. */
    enum ranked (*ranked)(const struct header *header);
};

/* A mode's table, or one with nothing in it. */
static inline const struct mode_library *mode_library(const struct mode *mode)
{
    static const struct mode_library none;

    return mode->library ? mode->library : &none;
}

#endif
