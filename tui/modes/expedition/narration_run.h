/* An expedition, in words. Each function leaves its line empty if there is nothing to tell. */
#ifndef MODES_EXPEDITION_NARRATION_RUN_H
#define MODES_EXPEDITION_NARRATION_RUN_H

#include "game/game.h"
#include "modes/expedition/sim/stops.h"
#include "view/narration/narration.h"

/* One word for the route's map: "Depot", "Convoy". */
const char *narration_stop_word(const struct stop *stop);
void narration_reward(char line[NARRATION_SIZE], const struct match *match,
                      const struct stop *stop);
/* What an answer to an encounter gives and costs: "-20 hull, +900 gold". */
void narration_answer(char line[NARRATION_SIZE], const struct rules *rules,
                      const struct encounter_option *option);
/* Tells how a run that is over ended. */
void narration_run_end(char line[NARRATION_SIZE], const struct game *game);

#endif
