/* What skills and actions may require of a tank, or of a place. */
#ifndef SIM_TANKS_CONDITION_H
#define SIM_TANKS_CONDITION_H

#include "sim/match.h"
#include "sim/tanks/trip.h"

/* Where a tank stands, and how it came there in this turn. */
struct stance {
    struct point at;
    bool jumped;
    bool moved; /* it has driven or jumped */
};

static inline struct stance trip_stance(const struct trip *trip)
{
    return (struct stance){trip->end, trip->jumps > 0, trip->cells > 0 || trip->jumps > 0};
}

/* Whether a `condition` is met by a `tank` that has this `stance`. */
bool condition_met_by_tank(const struct match *match, const struct condition *condition, int tank,
                           struct stance stance);

/* Whether a `condition` about a material is met at the point `at`. */
bool condition_met_at(const struct ground *ground, const struct condition *condition,
                      struct point at);

#endif
