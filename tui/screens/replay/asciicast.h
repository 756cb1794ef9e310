/* A replay as an asciicast v2, drawn from the viewer's own picture by a clock of its own. */
#ifndef SCREENS_REPLAY_ASCIICAST_H
#define SCREENS_REPLAY_ASCIICAST_H

#include "game/game.h"

#include <stdio.h>

struct asciicast_options {
    int first, last; /* turns; the last may be past the end */
    int width, height;
    int speed;   /* in percent */
    int colours; /* 256 or TRUE_COLOURS */
    int turns; /* of the whole match, if the game holds only its beginning; otherwise it may be 0 */
};

/* Every turn, at 80x24 and normal speed. */
extern const struct asciicast_options asciicast_defaults;

struct asciicast;

/* Writes the first line. The game and the stream stay the caller's. */
struct asciicast *asciicast_begin(FILE *out, struct game *game,
                                  const struct asciicast_options *options);
/* Writes the next frame. Returns false after the last, or once the stream has failed. */
bool asciicast_frame(struct asciicast *asciicast);
/* The turn that it has reached. */
int asciicast_turn(const struct asciicast *asciicast);
void asciicast_free(struct asciicast *asciicast);

#endif
