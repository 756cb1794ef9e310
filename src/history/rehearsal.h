/*
 * A rehearsal plays a coming turn on a copy of the match, a little at a time, only to leave
 * shortcuts behind. The real turn then takes no time, so that a screen never waits for a settling
 * and yet never sees a game in the middle of a turn.
 */
#ifndef HISTORY_REHEARSAL_H
#define HISTORY_REHEARSAL_H

#include "history/shortcuts.h"

struct rehearsal;

/*
 * Makes a rehearsal for many turns, with none begun. It plays them in `turn`, which nothing else
 * may use from rehearsal_begin() until rehearsal_end(). The result is to free().
 */
struct rehearsal *rehearsal_new(struct turn *turn);

/* Begins a turn, unless the one that has been begun has this command. Needs PHASE_ROUND. */
void rehearsal_begin(struct rehearsal *rehearsal, const struct match *match,
                     const struct command *command);

/* Forgets the turn that has been begun. Call it when the match changes. `rehearsal` may be NULL. */
void rehearsal_end(struct rehearsal *rehearsal);

/* Works for a part of a frame's time. Returns true once the turn is done. */
bool rehearsal_work(struct rehearsal *rehearsal, struct shortcuts *shortcuts);

#endif
