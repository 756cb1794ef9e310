/* What a conquest or a breakthrough adds up to. */
#ifndef MODES_CONQUEST_STATS_H
#define MODES_CONQUEST_STATS_H

#include "game/game.h"
#include "modes/conquest/sim/contest.h"

struct conquest_stats {
    int captures;                   /* flags that a side has taken */
    int lost[SIDES][TICKET_CAUSES]; /* the tickets that each side has lost to each cause */
    int attacks, breakthroughs; /* halves that have ended, and halves in which every flag fell */
    int behind_at_half;         /* the side with fewer tickets after half of the turns, or NOBODY */
};

void conquest_stats_gather(struct conquest_stats *stats, const struct game *game);

/* Fills in a side's tickets after each turn, from turn 1 at index 0. */
void conquest_stats_tickets(const struct game *game, int side, int tickets[]);

#endif
