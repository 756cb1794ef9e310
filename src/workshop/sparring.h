/* Quick matches between two computer players, played a moment at a time. */
#ifndef WORKSHOP_SPARRING_H
#define WORKSHOP_SPARRING_H

#include "game/computers.h"

enum { SPARRING_MATCHES = 20 };

struct sparring {
    struct header header;
    struct game *game; /* the one being played; NULL once all have been */
    struct computers *computers;
    int played, won, lost; /* `won` and `lost` by the player in the header's first seat */
    int turns;
    int repeats;     /* matches that went exactly as the one before, as those between twins do */
    uint32_t digest; /* of the last match that was played */
};

/*
 * Makes the header of a duel of one round: under frontier, or under standard if `second` is an
 * opponent of release 1.0.
 */
void sparring_header(struct header *header, const struct seat *first, const struct seat *second);

/* Begins SPARRING_MATCHES matches, in which each map is played twice with the seats swapped. */
bool sparring_begin(struct sparring *sparring, const struct header *header, struct error *error);

/* Thinks for a few milliseconds. Returns false once there is no more to do. */
bool sparring_tick(struct sparring *sparring);
void sparring_free(struct sparring *sparring);

#endif
