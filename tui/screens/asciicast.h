/* A replay as an asciicast v2, filmed from the viewer's own picture by a clock of its own. */
#ifndef SCREENS_ASCIICAST_H
#define SCREENS_ASCIICAST_H

#include "game/game.h"

#include <stdio.h>

struct filming {
    int first, last; /* turns; the last may be past the end */
    int width, height;
    int speed; /* in percent */
};

/* Every turn, at 80x24 and normal speed. */
extern const struct filming asciicast_defaults;

struct camcorder;

/* Writes the first line. The game and the stream stay the caller's. */
struct camcorder *asciicast_begin(FILE *out, struct game *game, const struct filming *filming);
/* Writes the next frame. Returns false after the last, or once the stream has failed. */
bool asciicast_frame(struct camcorder *camcorder);
/* The turn that it has reached. */
int asciicast_turn(const struct camcorder *camcorder);
void asciicast_free(struct camcorder *camcorder);

#endif
