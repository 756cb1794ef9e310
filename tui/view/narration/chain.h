/* Tells harm with what led to it: "The prop burns through, and sand buries Bo: 48." */
#ifndef VIEW_NARRATION_CHAIN_H
#define VIEW_NARRATION_CHAIN_H

#include "view/narration/narration.h"

/*
 * `event` is one of the turn's own, `harm` is all that its tank has lost in the turn, and `before`
 * is the ground as the turn found it. Leaves the line empty if nothing is known to have led to it.
 */
void chain_tell(char line[NARRATION_SIZE], const struct player_names *names,
                const struct match *match, const struct turn *turn, const struct ground *before,
                const struct event *event, int harm);

#endif
