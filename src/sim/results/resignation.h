/*
 * Giving up, which a seat may do at any moment of any match. A seat that has given up cannot win,
 * and its side gives up with the last of its people. The match ends as soon as no person, or only
 * one side, is left in it; a round that is under way is then not scored. Until then the computer
 * plays the seat's tank.
 */
#ifndef SIM_RESULTS_RESIGNATION_H
#define SIM_RESULTS_RESIGNATION_H

#include "sim/record.h"

enum resignation_cause {
    RESIGNED_BY_CHOICE,
    RESIGNED_ON_TIME, /* the player's time ran out; in a room only the referee may say so */
};

extern const struct record_kind resign_record; /* `what` is an enum resignation_cause */

/* The `refusal` of a kind of record that cannot be for a seat which has given up. */
const char *resignation_refusal(const struct match *match, const struct record *record);

/* Whether somebody's giving up has ended the match. */
static inline bool resignation_ended(const struct match *match)
{
    return match->result.ending == ENDING_RESIGNED;
}

#endif
