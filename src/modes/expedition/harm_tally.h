/* What did the damage in an expedition's latest battle. */
#ifndef MODES_EXPEDITION_HARM_TALLY_H
#define MODES_EXPEDITION_HARM_TALLY_H

#include "game/game.h"

enum { MAX_HARM_SOURCES = 48 };

/* One thing that harmed enemies, with the HP that it took. */
struct harm_source {
    const char *title; /* translated; it lasts as long as the game */
    int hp;
    int by_cause[CAUSES];
};

struct harm_tally {
    int count;
    struct harm_source sources[MAX_HARM_SOURCES]; /* from the greatest down */
    int suffered[CAUSES];                         /* the HP that the player lost */
    int mended;                                   /* the HP that the player regained */
};

/* Sums up the game's latest round. There must be one. */
void harm_tally_count(struct harm_tally *tally, const struct game *game);

#endif
