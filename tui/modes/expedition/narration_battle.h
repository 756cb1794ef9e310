/* An expedition's battle, in words. Each function leaves its line empty if it has nothing to tell.
 */
#ifndef MODES_EXPEDITION_NARRATION_BATTLE_H
#define MODES_EXPEDITION_NARRATION_BATTLE_H

#include "modes/expedition/sim/battle/foes.h"
#include "view/narration/narration.h"

/* One word for a stop's battle on the route's map: "Convoy". */
const char *narration_battle_word(const struct stop *stop);
/* Tells a stop's objective, as in "Hold the flag for 3 turns." */
void narration_objective(char line[NARRATION_SIZE], const struct rules *rules,
                         const struct stop *stop, int turns_left);
/* Tells a stop's optional goal, as in "Bury an enemy." */
void narration_bonus(char line[NARRATION_SIZE], const struct rules *rules, const struct stop *stop);
/* Tells of one of the expedition's own events. */
void narration_battle_event(char line[NARRATION_SIZE], const struct match *match,
                            const struct event *event);
/* Tells the objective of the battle in progress, as it stands now. */
void narration_progress(char line[NARRATION_SIZE], const struct match *match);
/* Tells the optional goal of the battle in progress, unless it has been missed. */
void narration_bonus_progress(char line[NARRATION_SIZE], const struct match *match);
/* Tells what the player should know as a battle begins. */
void narration_briefing(char line[NARRATION_SIZE], const struct match *match);
void narration_threat(char line[NARRATION_SIZE], const struct match *match);
void narration_battle_end(char line[NARRATION_SIZE], const struct round_result *result);

/* Gives the tanks of an expedition's latest battle their names. */
void narration_name_enemies(struct player_names *names, const struct match *match);

void narration_enemy_name(char name[PLAYER_NAME_SIZE], const struct rules *rules,
                          const struct stop *stop, int slot);

#endif
