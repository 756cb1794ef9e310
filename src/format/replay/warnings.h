/* What a line of a replay may say that has no effect, though its writer surely meant one. */
#ifndef FORMAT_REPLAY_WARNINGS_H
#define FORMAT_REPLAY_WARNINGS_H

#include "format/replay.h"

/* Returns true, with a warning, for the first thing without effect in a valid header line. */
bool header_warning(const json_t *line, struct error *warning);
/* Returns true, with a warning, for the first thing without effect in a valid record's line. */
bool record_warning(const json_t *line, const struct rules *rules, struct error *warning);

#endif
