/* What a bot is told of an expedition's battles: neodeol-bot(7). */
#ifndef MODES_EXPEDITION_BATTLE_VIEW_H
#define MODES_EXPEDITION_BATTLE_VIEW_H

#include "modes/expedition/sim/stops.h"

#include <jansson.h>

/* The words in files for each objective, and then NULL. */
extern const char *const objective_names[OBJECTIVES + 1];

/* A new object that says what a stop's battle asks, and who is in it. */
json_t *battle_plan_json(const struct rules *rules, const struct stop *stop);
/* Adds to a bot's question what can be seen of the battle in progress. */
void battle_put_view(json_t *question, const struct match *match);

#endif
