/*
 * A rehearsal plays a coming turn on a copy of the match, a little at a time, only to leave
 * shortcuts behind. The real turn then takes no time, so that a screen never waits for a settling
 * and yet never sees a game in the middle of a turn.
 */
#ifndef HISTORY_REHEARSAL_H
#define HISTORY_REHEARSAL_H

#include "history/shortcuts.h"

struct rehearsal;

/* Needs PHASE_ROUND. The result is to free(). */
struct rehearsal *rehearsal_new(const struct match *match, const struct command *command);

/* Whether it was begun with this command. */
bool rehearsal_is_of(const struct rehearsal *rehearsal, const struct command *command);

/* Works for a part of a frame's time. Returns true once the turn is done. */
bool rehearsal_work(struct rehearsal *rehearsal, struct shortcuts *shortcuts);

#endif
