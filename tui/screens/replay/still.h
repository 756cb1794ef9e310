/* A turn's field as a picture, with a pixel for each cell. */
#ifndef SCREENS_REPLAY_STILL_H
#define SCREENS_REPLAY_STILL_H

#include "game/game.h"

/* The field as the turn left it, with the paths of its shells. "-" is standard output. */
bool still_write(struct game *game, int turn, const char *path, struct error *error);

#endif
