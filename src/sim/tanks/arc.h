/* A tank in the air, whether it jumped or was thrown. */
#ifndef SIM_TANKS_ARC_H
#define SIM_TANKS_ARC_H

#include "sim/match.h"

enum {
    ARC_GRAVITY = 12, /* units a tick, each tick, whatever shells feel */
    ARC_MAX_SPEED = 320,
    ARC_MAX_TICKS = 160, /* enough to rise at full speed and then fall through the whole map */
};

/* How a jump of this height sets off. On level ground it lands one and a half times as far away. */
struct velocity arc_of_jump(int leap, int way);

/* Takes one tick. Returns false once the tank has landed, or has left the map below. */
bool arc_tick(const struct match *match, struct point *at, struct velocity *velocity);

#endif
