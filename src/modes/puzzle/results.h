/* Counting the attempts at a puzzle. */
#ifndef MODES_PUZZLE_RESULTS_H
#define MODES_PUZZLE_RESULTS_H

extern const struct mode_library puzzle_library;

#endif
