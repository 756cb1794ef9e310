/* What a puzzle's tanks start with, and what is checked in its map. */
#ifndef MODES_PUZZLE_SETUP_H
#define MODES_PUZZLE_SETUP_H

extern const struct mode_game puzzle_setup;

#endif
