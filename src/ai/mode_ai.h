/* What a mode adds to the computer players. Like the rest of the AI, these functions are pure. */
#ifndef AI_MODE_AI_H
#define AI_MODE_AI_H

#include "ai/blackboard.h"
#include "sim/mode.h"

struct mode_ai {
    /* The conditions and actions that it adds to trees, ending in one with no name. May be NULL. */
    const struct leaf *leaves;
    /* Whether an opponent's commander hands out the tasks of its side. */
    bool commanded;
    /* The task of a slot in a round, where no commander gives one. May be NULL. */
    struct task (*task)(const struct match *match, int slot);

    /*
     * Runs before the tree. If the match asks for one of the mode's own records, it decides on one
     * with context_decide(), and returns what it did, in words. Otherwise it returns NULL, and may
     * change the target. May be NULL.
     */
    const char *(*decide)(struct ai_context *context);
    /* What it costs a tank to end its move at a place, in hundredths of an HP. May be NULL. */
    int (*danger)(const struct match *match, struct point at);
};

/* A mode's table, or one with nothing in it. */
static inline const struct mode_ai *mode_ai(const struct mode *mode)
{
    static const struct mode_ai none;

    return mode->ai ? mode->ai : &none;
}

#endif
