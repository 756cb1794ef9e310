/* What a line of a replay may say that has no effect, though its writer surely meant one. */
#ifndef FORMAT_REPLAY_WARNINGS_H
#define FORMAT_REPLAY_WARNINGS_H

#include "format/replay.h"

/* Both return true, with the first such thing, for a line that has been read without error. */
bool header_warning(const json_t *line, struct error *warning);
bool record_warning(const json_t *line, const struct rules *rules, struct error *warning);

#endif
