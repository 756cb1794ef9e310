/* The lines that `neodeol trace` prints: docs/reports.md. Each returns a new reference. */
#ifndef FORMAT_TRACE_H
#define FORMAT_TRACE_H

#include "sim/turn.h"

#include <jansson.h>

/* The line that describes the map. It generates the map anew, to see it before it settles. */
json_t *trace_map(const struct setup *setup);

/* The line for a purchase by `slot`. `match` is as the purchase left it. */
json_t *trace_buy(const struct match *match, int slot, bool bought);
/* The line for a round that has just begun in `match`. */
json_t *trace_round(const struct match *match);

/* The line for `turn`. `match` is as that turn left it, and `checksum` is that of its ground. */
json_t *trace_shot(const struct match *match, const struct turn *turn, uint32_t checksum);
/* Adds every point of each leg to `shot`, which is the line of trace_shot(). */
void trace_add_paths(json_t *shot, const struct match *match, const struct turn *turn);

/* The array of a turn's events. */
json_t *trace_events(const struct event events[], int count, const struct setup *setup);

/* An object with the arrays "objects", "mines" and "flags". Lengths are in multiples of `unit`. */
json_t *trace_field(const struct match *match, int unit);

#endif
