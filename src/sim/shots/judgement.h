/* Whether an action that has a chance or conditions happens, and to which tanks. */
#ifndef SIM_SHOTS_JUDGEMENT_H
#define SIM_SHOTS_JUDGEMENT_H

#include "sim/turn.h"

/*
 * Judges an `action` whose hook is running on a `missile`, by the match as it stands. Returns a bit
 * for each tank that the action must spare, or ACTION_SKIPPED if it does not happen at all.
 */
uint32_t judgement_of(struct turn *turn, const struct match *match, const struct missile *missile,
                      const struct hook_action *action);

#endif
