/* Four scripted players in one real room, at a human pace, whose links drop at random. */
#ifndef TESTS_TROUPE_H
#define TESTS_TROUPE_H

#include "room/session.h"

enum { TROUPE_SIZE = 4, TROUPE_MAX_RELAYS = 512 };

/* Plain data, to pass between processes. */
struct takings {
    int commands, shots, drops;
    int lost;    /* shots that were not played as given, once */
    int desyncs; /* rebuilds, and clients that ended unlike the referee */
    int relay_count;
    double relays[TROUPE_MAX_RELAYS]; /* ms from giving a command to its reaching another player */
};

struct troupe;

/* Opens a room with no clocks, and returns once all are seated. */
struct troupe *troupe_new(uint32_t seed);
pid_t troupe_referee(const struct troupe *troupe);

/* Plays until that time, and then until every command has reached everyone. */
void troupe_play(struct troupe *troupe, int64_t until);
/* Compares everyone's match with the referee's file, and adjourns. */
struct takings troupe_end(struct troupe *troupe);

#endif
