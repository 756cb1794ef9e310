/* A game's turns as files of pixels: a clip, which is an animated GIF, or one still picture. */
#ifndef SCREENS_FIELD_CLIP_H
#define SCREENS_FIELD_CLIP_H

#include "app/app.h"
#include "game/game.h"
#include "os/output_file.h"

enum {
    CLIP_MOST_TURNS = 20,
    CLIP_LEAST_WIDTH = 96,
    CLIP_LEAST_HEIGHT = CLIP_LEAST_WIDTH * GRID_HEIGHT / GRID_WIDTH,
    CLIP_FRAME_MS = 40,
    CLIP_OPENING_MS = 600, /* for which it holds on the scene before */
    CLIP_REST_MS = 1600,   /* for which it rests on the result */
};

struct clip_options {
    int first, last; /* turns, from 1; one past the end means the last that was played */
    int width;       /* in pixels, from CLIP_LEAST_WIDTH to GRID_WIDTH */
    int speed;       /* in percent */
};

/* Options for turns first..last, at full size and at the screen's pace. */
struct clip_options clip_of_turns(int first, int last);

/* Of turns first..last, the one that did most harm or, if none did any, that moved most ground. */
int clip_best_turn(const struct game *game, int first, int last);

/*
 * Writes a clip. Where its frames would make it larger than 8 MB a turn, it has fewer of them.
 * The path is as in os/output_file.h.
 */
bool clip_write(struct game *game, struct clip_options options, const char *path,
                enum if_exists if_exists, struct error *error);

/* Writes a PNG of the field as `turn` left it. A turn past the end means the last one. */
bool clip_write_still(struct game *game, int turn, const char *path, enum if_exists if_exists,
                      struct error *error);

/*
 * Saves a clip of turns first..last under a new name in the user's
 * folder of clips, and tells them where. A visitor to a host is told how to fetch one instead.
 */
void clip_save(struct app *app, struct game *game, int first, int last);

#endif
