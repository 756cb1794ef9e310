/* What a person does on a front besides shooting: deploying, and directing their allies. */
#ifndef SCREENS_BATTLE_FRONT_CHOICES_H
#define SCREENS_BATTLE_FRONT_CHOICES_H

#include "screens/battle/battle_state.h"

/* Both are for the active player. */
void front_choices_deploy(struct battle *battle);
void front_choices_order(struct battle *battle);

/* Labels the computer allies of those at this keyboard with their tasks. */
void front_choices_show_tasks(struct battle *battle);

#endif
