/* A computer player's decisions in a yard. What is returned lasts until the next such call. */
#ifndef TESTS_BOUT_H
#define TESTS_BOUT_H

#include "ai/mind.h"
#include "yard.h"

/* A built-in's name, or a file's JSON as yard_json() takes it, which must be right. */
const struct brain *bout_brain(const char *text);

/* The decision of the active player, or in the shop of slot 0. */
struct decision bout_decide(const struct brain *brain, const struct match *match);

/* Decides on a shot and plays it. */
struct command bout_play(const struct brain *brain, struct yard *yard);

/* Of the last decision: its reasons, as indented lines, and how many ticks it took. */
const char *bout_reasons(void);
int bout_ticks(void);

#endif
