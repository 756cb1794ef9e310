/* What a computer player does about an expedition: its choices between battles, and its tasks. */
#ifndef AI_EXPEDITION_H
#define AI_EXPEDITION_H

#include "ai/runner.h"

/* A stop, an answer or a prize, as the match asks. */
int expedition_choose(const struct tree *tree, const struct match *match);
/* The player goes for a flag, and so does a convoy, whose flag it then is. */
struct task expedition_task(const struct match *match, int slot);

#endif
