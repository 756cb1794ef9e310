/*
 * The coach of someone's first quick match. It points at the support that threatens the rival,
 * warns of a barrel that cannot find it, and after a miss says which way to correct. Only after a
 * second miss does it give an angle and a power.
 */
#ifndef SCREENS_BATTLE_COACH_H
#define SCREENS_BATTLE_COACH_H

#include "screens/battle/battle_state.h"

/* The slot whose danger the coach is now talking about, or NOBODY if it has nothing to say. */
int coach_subject(const struct battle *battle);

/* Leaves `advice` as it is if the coach has nothing to say. */
void coach_advise(const struct battle *battle, char advice[NARRATION_SIZE]);

#endif
