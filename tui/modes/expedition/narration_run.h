/* An expedition, in words. Each function leaves its line empty if there is nothing to tell. */
#ifndef MODES_EXPEDITION_NARRATION_RUN_H
#define MODES_EXPEDITION_NARRATION_RUN_H

#include "modes/expedition/sim/stops.h"
#include "view/narration.h"

/* One word for the route's map: "Depot", "Convoy". */
const char *narration_stop_word(const struct stop *stop);
/* Tells a stop's objective, as in "Hold the flag for 3 turns." */
void narration_objective(char line[NARRATION_SIZE], const struct rules *rules,
                         const struct stop *stop, int turns_left);
/* Tells the objective of the battle in progress, as it stands now. */
void narration_progress(char line[NARRATION_SIZE], const struct match *match);
void narration_threat(char line[NARRATION_SIZE], const struct match *match);
void narration_reward(char line[NARRATION_SIZE], const struct match *match,
                      const struct stop *stop);
/* What an answer to an encounter gives and costs: "-20 hull, +900 gold". */
void narration_answer(char line[NARRATION_SIZE], const struct rules *rules,
                      const struct encounter_option *option);
void narration_battle_end(char line[NARRATION_SIZE], const struct round_result *result);
/* Tells how a run that is over ended. `last` is the recap of its last turn. */
void narration_run_end(char line[NARRATION_SIZE], const struct match *match,
                       const struct recap *last);

/* Gives the tanks of an expedition's latest battle their names. */
void narration_name_enemies(struct player_names *names, const struct match *match);

void narration_enemy_name(char name[PLAYER_NAME_SIZE], const struct rules *rules,
                          const struct stop *stop, int slot);

#endif
