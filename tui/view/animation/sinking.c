#include "view/animation/sinking.h"

#include "sim/tanks/tank.h"

#include <math.h>

enum {
    GRAVITY = 420, /* cells a second, each second */
    FLOATING_SPEED = 45,
};

static bool supported(const struct ground *ground, struct place at)
{
    for (int dx = -TANK_HALF_WIDTH / CELL_UNITS; dx <= TANK_HALF_WIDTH / CELL_UNITS; dx++)
        if (ground_filled(ground, (int)at.x + dx, (int)at.y))
            return true;
    return false;
}

void sinking_advance(const struct animation *animation, struct shown_tank *shown, double seconds)
{
    double limit = shown->at.y;

    if (shown->at.y >= shown->floor)
        return;
    shown->speed += GRAVITY * seconds;
    if (shown->floating)
        shown->speed = fmin(shown->speed, FLOATING_SPEED);
    limit = fmin(limit + shown->speed * seconds, shown->floor);
    while (shown->at.y < limit) {
        if (animation->state == ANIMATION_COLLAPSE &&
            supported(&animation->match.ground, shown->at)) {
            shown->speed = 0;
            return;
        }
        shown->at.y = fmin(floor(shown->at.y) + 1, limit);
    }
}
