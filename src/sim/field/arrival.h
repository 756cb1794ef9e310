/* Bringing a new player onto the field in the middle of a round. */
#ifndef SIM_FIELD_ARRIVAL_H
#define SIM_FIELD_ARRIVAL_H

#include "sim/turn.h"

struct arrival {
    struct start start;
    int team;
    struct spot near; /* the tank stands at the nearest place that is dry and free */
};

/*
 * Stands a new player's tank on the field until the round ends, reports EVENT_ARRIVED, and returns
 * its slot. A mode calls this from its `end_turn`, and the game then asks the mode which opponent
 * drives the slot.
 *
 * The player takes an unused slot. If there is none, it takes the slot of a wreck of its own team,
 * with that wreck's objects and mines; but never a seat's, nor one that had a part in this turn.
 * If no slot can be had, nothing changes and the result is NOBODY.
 */
int arrival_bring(struct turn *turn, struct match *match, const struct arrival *arrival);

#endif
