/* What a battle says across the top of its field: whose turn it is, the goal, a threat, a hint. */
#ifndef SCREENS_BATTLE_HEADLINES_H
#define SCREENS_BATTLE_HEADLINES_H

#include "screens/battle/battle_state.h"

/* From the top down. */
enum headline_kind {
    HEADLINE_TURN,
    HEADLINE_WAIT,
    HEADLINE_NOTE,
    HEADLINE_GOAL,
    HEADLINE_THREAT,
    HEADLINE_BONUS,
    HEADLINE_HINT,
    HEADLINE_KINDS
};

/* Starts as zeroes. An empty text takes no row. */
struct headlines {
    char texts[HEADLINE_KINDS][NARRATION_SIZE];
    int slot; /* whose turn it is */
};

/* Gathers those for which a screen of this size has room. */
void headlines_gather(struct headlines *headlines, const struct battle *battle, struct rect screen,
                      int64_t now);

/* The rows that they take in a field of this width. */
int headlines_height(const struct headlines *headlines, int width);
void headlines_draw(const struct headlines *headlines, struct canvas *canvas, struct rect field);

#endif
