/* Starting a match at this keyboard. */
#ifndef SCREENS_BATTLE_LAUNCH_H
#define SCREENS_BATTLE_LAUNCH_H

#include "screens/screens.h"

/* Takes a game, and records it in the library. If that can't be done, says so and carries on. */
struct match_source *launch_source(struct app *app, struct game *game);

/* Opens the battle screen on a new game, or says what is wrong with the header. */
void launch_match(struct app *app, const struct header *header);

#endif
