#include "arena/starts.h"

#include "base/arith.h"

/* How many tanks come before that of `slot`: those further left, or in its column but higher. */
static int place_from_left(const struct match *match, int slot)
{
    struct point own = match->tanks[slot].at;
    int place = 0;

    for (int other = 0; other < match->setup.player_count; other++) {
        struct point at = match->tanks[other].at;

        place += at.x != own.x ? at.x < own.x : at.y != own.y ? at.y < own.y : other < slot;
    }
    return place;
}

void starts_prepare(struct starts *starts, const struct match *match)
{
    starts->is_opening = starts->round != match->round;
    if (!starts->is_opening)
        return;
    starts->round = match->round;
    starts->tank_count = match->setup.player_count;
    for (int slot = 0; slot < starts->tank_count; slot++) {
        int spawn = starts->spawn_of[slot] = place_from_left(match, slot);

        starts->spawns[spawn].rounds++;
        starts->spawns[spawn].columns += match->tanks[slot].at.x / CELL_UNITS;
    }
}

static int thousandths_lost(const struct tank *tank, const struct turn *turn, int slot)
{
    int lost = 0;

    for (int i = 0; i < turn->event_count; i++)
        lost += turn->events[i].slot == slot ? turn->events[i].lost : 0;
    return 1000 * lost / max(tank->full_hp, 1);
}

void starts_count(struct starts *starts, const struct match *match, const struct turn *turn)
{
    for (int slot = 0; starts->is_opening && slot < match->setup.player_count; slot++)
        if (match_opposed(match, turn->slot, slot))
            starts->worst_opening =
                max(starts->worst_opening, thousandths_lost(&match->tanks[slot], turn, slot));
    for (int slot = 0; match->phase != PHASE_ROUND && slot < starts->tank_count; slot++)
        starts->spawns[starts->spawn_of[slot]].wins +=
            match_allied(match, slot, match->result.winner);
}
