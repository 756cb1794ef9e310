/* What a conquest or a breakthrough asks of its teams and of its rules. */
#ifndef MODES_CONQUEST_SETUP_H
#define MODES_CONQUEST_SETUP_H

extern const struct mode_game conquest_game;

#endif
