/* A tank in the air, whether it jumped or was thrown. */
#ifndef SIM_TANKS_ARC_H
#define SIM_TANKS_ARC_H

#include "sim/match.h"

enum {
    ARC_GRAVITY = 12, /* units a tick, each tick, whatever shells feel */
    ARC_MAX_SPEED = 320,
    ARC_MAX_TICKS = 160, /* enough to rise at full speed and then fall through the whole map */
};

/*
 * The velocity that starts a jump `leap` rows high, leftward if `way` is -1 and rightward if it is
 * 1. On level ground it lands one and a half times its height away.
 */
struct velocity arc_of_jump(int leap, int way);

/*
 * Moves a tank in the air by one tick. Returns false once it has landed, or has left the map below.
 */
bool arc_tick(const struct match *match, struct point *at, struct velocity *velocity);

#endif
