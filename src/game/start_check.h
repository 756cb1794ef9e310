/* Refusing a map on which tanks would not start safely, under rules that have `safe_starts`. */
#ifndef GAME_START_CHECK_H
#define GAME_START_CHECK_H

#include "base/error.h"
#include "sim/match.h"

/*
 * Tries the first round of a new match on a copy. Fails, and says why, if a tank would start on the
 * roof, over nothing, in a liquid, or walled off from the others for good.
 */
bool start_check(const struct match *match, struct error *error);

#endif
