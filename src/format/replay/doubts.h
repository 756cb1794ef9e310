/* What a line of a replay may say that has no effect, though its writer surely meant one. */
#ifndef FORMAT_REPLAY_DOUBTS_H
#define FORMAT_REPLAY_DOUBTS_H

#include "format/replay.h"

/* Both return true, with the first such thing, for a line that has been read without error. */
bool header_doubt(const json_t *line, struct error *doubt);
bool record_doubt(const json_t *line, const struct rules *rules, struct error *doubt);

#endif
