/* The lines that `neodeol trace` prints: docs/trace.md. Each returns a new reference. */
#ifndef FORMAT_TRACE_H
#define FORMAT_TRACE_H

#include "sim/turn.h"

#include <jansson.h>

/* Makes the map again, to see it raw. */
json_t *trace_map(const struct setup *setup);

/* These are given the match as the command left it. */
json_t *trace_buy(const struct match *match, int slot, bool bought);
json_t *trace_round(const struct match *match);

/* `checksum` is that of the ground that the turn left in `match`. */
json_t *trace_shot(const struct match *match, const struct turn *turn, uint32_t checksum);

#endif
