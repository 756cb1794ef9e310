/* What a battle says across the top of its field: whose turn it is, the goal, a threat, a hint. */
#ifndef SCREENS_BATTLE_NOTICES_H
#define SCREENS_BATTLE_NOTICES_H

#include "screens/battle/battle_state.h"

enum notice_kind {
    NOTICE_TURN,
    NOTICE_GOAL,
    NOTICE_THREAT,
    NOTICE_WAIT,
    NOTICE_HINT,
    NOTICE_KINDS
};

/* Starts as zeroes. An empty text takes no row. */
struct notices {
    char texts[NOTICE_KINDS][NARRATION_SIZE];
    int slot; /* whose turn it is */
};

void notices_gather(struct notices *notices, const struct battle *battle, int64_t now);

/* The rows that they take in a field of this width. */
int notices_height(const struct notices *notices, int width);
void notices_draw(const struct notices *notices, struct canvas *canvas, struct rect field);

#endif
