/* What an expedition asks of its rules, the maps that it loads, and who plays its enemies. */
#ifndef MODES_EXPEDITION_SETUP_H
#define MODES_EXPEDITION_SETUP_H

extern const struct mode_game expedition_game;

#endif
