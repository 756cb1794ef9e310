/* The list of puzzles. */
#ifndef MODES_PUZZLE_PUZZLES_H
#define MODES_PUZZLE_PUZZLES_H

#include "app/app.h"
#include "modes/puzzle/puzzle.h"

void puzzles_open(struct app *app);

/* Plays the puzzle that is a header's map. `watcher` may be NULL. */
bool puzzles_play(struct app *app, const struct header *header,
                  const struct puzzle_watcher *watcher, struct error *error);

#endif
