/*
 * Computer players: a read-only match in, an ordinary command or purchase out. A decision depends
 * on the match alone, and a mind keeps nothing from one to the next.
 */
#ifndef AI_MIND_H
#define AI_MIND_H

#include "sim/turn.h"

/* An opponent's behaviour tree. Immutable; format/opponent.h loads one. */
struct brain;

/* The working memory for one decision at a time. */
struct mind;

struct decision {
    enum { DECISION_SHOOT, DECISION_BUY, DECISION_LEAVE_SHOP } kind;
    struct command command;
    int ware;
};

struct mind *mind_new(void);
void mind_free(struct mind *mind);

/* Starts on one purchase or one shot, as the match's phase asks. The match must then not change. */
void mind_begin(struct mind *mind, const struct brain *brain, const struct match *match, int slot);

/* Does a few milliseconds' worth of counted work. Returns true, with the decision, when done. */
bool mind_tick(struct mind *mind, struct decision *decision);

/* The nodes that led to the last decision, outermost first. Returns NULL past the last. */
const char *mind_reason(const struct mind *mind, int index, int *depth);

#endif
