#include "arena/far_damage.h"

#include "base/arith.h"
#include "sim/tanks/tank.h"

#include <limits.h>

void far_damage_prepare(struct far_damage *far, const struct match *match)
{
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        far->stood[slot] = match->tanks[slot].at;
}

/* From a tank at `at` to the nearest detonation of a player's projectiles, in units; or INT_MAX. */
static int nearest_landing(const struct turn *turn, int by, struct point at)
{
    int least = INT_MAX;

    for (int i = 0; i < turn->detonation_count; i++) {
        const struct detonation *detonation = &turn->detonations[i];

        if (detonation->blame.by == by &&
            (detonation->source < MAX_PLAYERS || detonation->leg >= 0))
            least = min(least, tank_distance(at, detonation->at));
    }
    return least;
}

void far_damage_count(struct far_damage *far, const struct match *match, const struct turn *turn)
{
    for (const struct event *event = turn->events; event < turn->events + turn->event_count;
         event++) {
        int by = event->by, victim = event->slot;

        if (by == NOBODY || victim == NOBODY || !match_opposed(match, by, victim))
            continue;

        /* In the victim's own turn, only a mine can go off, and the victim may have driven to it.
         */
        int distance = nearest_landing(
            turn, by, victim == turn->slot ? match->tanks[victim].at : far->stood[victim]);
        if (distance != INT_MAX)
            far->was_far[by][victim] = distance > FAR_CELLS * CELL_UNITS;
        if (far->was_far[by][victim] && event_spec(event->kind)->cause != HARMLESS)
            far->dealt[by] += event->lost;
    }
}
