/* The few words that a computer player says after a turn, as its file gives them. */
#ifndef GAME_RIVAL_LINES_H
#define GAME_RIVAL_LINES_H

#include "game/game.h"

/*
 * Returns what is said after a turn, and sets `*speaker` to the slot that says it. Returns NULL
 * after most turns, when nothing is said.
 */
const char *rival_line(const struct game *game, int turn, int *speaker);

#endif
