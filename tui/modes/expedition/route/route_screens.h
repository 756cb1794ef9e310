/* The screens of an expedition between its battles. */
#ifndef MODES_EXPEDITION_ROUTE_ROUTE_SCREENS_H
#define MODES_EXPEDITION_ROUTE_ROUTE_SCREENS_H

#include "screens/battle/battle_state.h"

/* Opens the choice of the next region. */
void region_choice_open(struct battle *battle);
/* Opens the choice of the next stop. */
void route_choice_open(struct battle *battle);
/* Opens the choice of an answer to an encounter, of a depot's wares, or of a prize. */
void stop_choice_open(struct battle *battle);
/* Opens the report on the battle that has just ended. */
void debrief_open(struct battle *battle);
/* Opens the account of a run that has ended. */
void run_end_open(struct battle *battle);

#endif
