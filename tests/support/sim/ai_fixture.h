/*
 * A computer player's decisions in a flat match. What is returned lasts until the next such call.
 */
#ifndef SUPPORT_SIM_AI_FIXTURE_H
#define SUPPORT_SIM_AI_FIXTURE_H

#include "ai/runner.h"
#include "support/sim/flat_match.h"

/* A built-in's name, or a file's JSON as flat_match_json() takes it, which must be right. */
const struct tree *ai_fixture_tree(const char *text);

/* The decision of the active player, or in the shop of slot 0. */
struct record ai_fixture_decide(const struct tree *tree, const struct match *match);

/* Decides on a shot and plays it. */
struct command ai_fixture_play(const struct tree *tree, struct flat_match *flat);

/* The reasons for the last decision, as indented lines. */
const char *ai_fixture_reasons(void);
/* How many ticks the last decision took. */
int ai_fixture_ticks(void);

#endif
