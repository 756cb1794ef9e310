/* The three lines that a player pastes to show how their daily puzzle went. */
#ifndef MODES_PUZZLE_DAILY_LINES_H
#define MODES_PUZZLE_DAILY_LINES_H

#include "format/replay.h"

enum { DAILY_LINES = 3, DAILY_LINE_SIZE = 160 };

struct daily_lines {
    char text[DAILY_LINES][DAILY_LINE_SIZE];
};

/* Returns false if a header's map is no daily puzzle, or one that the user has not tried. */
bool daily_lines_of(struct daily_lines *lines, const struct header *header);

#endif
