/* Counting the results of operations and of quick matches. */
#ifndef MODES_LAST_STANDING_RESULTS_H
#define MODES_LAST_STANDING_RESULTS_H

extern const struct mode_library last_standing_library;

#endif
