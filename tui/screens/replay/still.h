/* A turn's field as a picture, with a pixel for each cell. */
#ifndef SCREENS_REPLAY_STILL_H
#define SCREENS_REPLAY_STILL_H

#include "game/game.h"
#include "os/output_file.h"

/*
 * Writes a PNG of the field as `turn` left it, with the paths of its shells. A turn past the end
 * means the last one. The path "-" is standard output.
 */
bool still_write(struct game *game, int turn, const char *path, enum if_exists if_exists,
                 struct error *error);

#endif
