#include "sim/ranging.h"

#include "base/arith.h"
#include "sim/tanks/tank.h"

#include <limits.h>
#include <stdlib.h>

enum {
    KEPT_PERCENT = 36, /* how much of the roughness is left after each shot */

    /*
     * The roughness that returns with each cell that a tank has moved, and each step that the wind
     * has changed. Players know how far they have driven, but must judge how far others have.
     */
    PER_TARGET_CELL = 8,
    PER_OWN_CELL = 1,
    PER_WIND_STEP = 100,
};

static int cells_apart(struct point a, struct point b)
{
    return (abs(a.x - b.x) + abs(a.y - b.y) / 2) / CELL_UNITS;
}

int ranging_roughness(const struct match *match, int slot, struct point from, int target,
                      struct point to)
{
    const struct ranging *last = &match->rangings[slot][target];

    return min(RANGING_ROUGH - last->found + PER_OWN_CELL * cells_apart(last->from, from) +
                   PER_TARGET_CELL * cells_apart(last->to, to) +
                   PER_WIND_STEP * abs(last->wind - match->wind),
               RANGING_ROUGH);
}

void ranging_note_shot(const struct turn *turn, struct match *match)
{
    int slot = turn->slot, target = NOBODY, least = INT_MAX, leg = 0;

    if (turn->leg_count == 0 || match->tanks[slot].last_weapon < 0)
        return;

    /* A shell that splits comes down where its last part does. */
    for (int i = 1; i < turn->leg_count; i++)
        leg = turn->legs[i].owner == slot && turn->legs[i].start > 0 &&
                      turn->legs[i].from.y < turn->legs[0].from.y
                  ? i
                  : leg;

    struct point end = turn->points[turn->legs[leg].first + turn->legs[leg].count - 1];
    for (int other = 0; other < match->setup.player_count; other++) {
        int distance = abs(match->tanks[other].at.x - end.x);

        if (match->tanks[other].alive && match_opposed(match, slot, other) && distance < least) {
            least = distance;
            target = other;
        }
    }
    if (target == NOBODY)
        return;

    struct point from = match->tanks[slot].at, to = match->tanks[target].at;
    int left = ranging_roughness(match, slot, from, target, to) * KEPT_PERCENT / PERCENT;
    match->rangings[slot][target] = (struct ranging){RANGING_ROUGH - left, from, to, match->wind};
}

void ranging_forget(struct match *match, int slot)
{
    for (int other = 0; other < MAX_PLAYERS; other++)
        match->rangings[slot][other] = match->rangings[other][slot] = (struct ranging){0};
}
