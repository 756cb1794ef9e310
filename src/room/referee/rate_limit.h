/* A limit on how often something may happen, which allows a burst at first. */
#ifndef ROOM_REFEREE_RATE_LIMIT_H
#define ROOM_REFEREE_RATE_LIMIT_H

#include <stdbool.h>
#include <stdint.h>

/* All zeroes allows a whole burst. */
struct rate_limit {
    int64_t clear_at; /* when a whole burst will be allowed again */
};

/*
 * Returns whether one more event is allowed now and, if so, counts it. In the long run one event is
 * allowed every `cost_ms`, and `burst_ms` / `cost_ms` may come at once.
 */
bool rate_limit_spend(struct rate_limit *limit, int cost_ms, int burst_ms, int64_t now);

#endif
