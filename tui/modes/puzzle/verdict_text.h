/* What the solver has found, as lines for a person to read. */
#ifndef MODES_PUZZLE_VERDICT_TEXT_H
#define MODES_PUZZLE_VERDICT_TEXT_H

#include "modes/puzzle/solver/solver.h"

enum { VERDICT_LINE_SIZE = 400 };

enum verdict_tone { TONE_PLAIN, TONE_GOOD, TONE_BAD, TONE_HEADING, TONE_ASIDE, TONE_CHART };

/* Is given each line in turn. Only a chart's lines are sure to fit in 80 columns. */
typedef void verdict_reader(void *context, enum verdict_tone tone, const char *line);

/* `match` is the puzzle before its first turn. */
void verdict_tell(const struct verdict *verdict, const struct match *match, verdict_reader *read,
                  void *context);

/* The character that stands for an enum chart_mark, or for an index in `solutions`. */
char verdict_symbol(int mark);

#endif
