/*
 * King of the hill, a mode that only the tests have. A player may claim the hill during their turn,
 * its king scores as each turn ends, and the first to HILL_GOAL wins the round. tests/neodeol-hill
 * is the game with a row for it in each table of modes, and no other change.
 */
#ifndef MODES_HILL_HILL_H
#define MODES_HILL_HILL_H

#include "view/mode_tui.h"

enum { HILL_GOAL = 3 };

struct hill {
    int king;                /* a slot, or NOBODY */
    int reigns[MAX_PLAYERS]; /* the turns of this round that each slot has ended as king */
};

static inline const struct hill *hill_of(const struct match *match)
{
    return (const struct hill *)match->mode_state;
}

extern const struct record_kind claim_record; /* the active player becomes the king */
extern const struct mode hill_mode;
extern const struct mode_tui hill_tui;

#endif
