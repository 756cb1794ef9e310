/* How a missile gets from one tick to the next: it flies, bounces, burrows, rolls, walks or rests.
 */
#ifndef SIM_SHOTS_MOTION_H
#define SIM_SHOTS_MOTION_H

#include "sim/turn.h"

/* What missiles move through. It stands still while a wave is in the air. */
struct flight_space {
    const struct match *match;
    const struct rules *rules;
    const struct ground *ground;
    uint32_t seed;
    int wind;
    int ceiling; /* in units: there is nothing to hit above it */
    int tank_count;
    struct obstacle {
        struct point at;
        int slot;
    } tanks[MAX_TANKS];
};

/* Fills `space` from the match as it stands, but with the active player's tank at `shooter`. */
void flight_space_init(struct flight_space *space, const struct match *match, uint32_t seed,
                       struct point shooter);

enum progress {
    PROGRESS_MOVED,
    PROGRESS_BOUNCED, /* it moved into a collision, and goes on */
    PROGRESS_STRUCK,  /* it moved into a collision, and ends */
    PROGRESS_LOST,    /* it moved, and is gone */
    PROGRESS_BLOCKED, /* it could not move, which is a collision, and ends */
    PROGRESS_SPENT,   /* its range or its fuse is spent, and it ends without moving */
};

/* Readies a missile that has just been launched. */
void motion_begin(struct missile *missile, const struct rules *rules);

/*
 * Takes up to `most` ticks of a flight through open air, in which motion_tick() would only have
 * moved the missile. With `to_apex` it takes only ticks that rise. Writes the point that each
 * reaches, and returns how many it took.
 */
int motion_coast(struct missile *missile, const struct flight_space *space, struct point points[],
                 int most, bool to_apex);

/* Moves a missile by one tick, and ages it if it moved. */
enum progress motion_tick(struct missile *missile, const struct flight_space *space);

#endif
