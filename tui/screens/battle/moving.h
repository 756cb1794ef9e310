/* What the keys for moving and for the skill do to the active player's command. */
#ifndef SCREENS_BATTLE_MOVING_H
#define SCREENS_BATTLE_MOVING_H

#include "view/narration/narration.h"

/*
 * A drive or a jump goes left if `way` is -1, and right if it is 1. Every function here leaves in
 * `reply` what the player should be told.
 */
void moving_drive(struct command *command, const struct match *match, int way,
                  char reply[NARRATION_SIZE]);

/* A jump against the one just made turns that into a jump on the spot. */
void moving_jump(struct command *command, const struct match *match, int way,
                 char reply[NARRATION_SIZE]);
void moving_take_back(struct command *command, const struct match *match,
                      char reply[NARRATION_SIZE]);
void moving_toggle_skill(struct command *command, const struct match *match,
                         char reply[NARRATION_SIZE]);

#endif
