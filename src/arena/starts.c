#include "arena/starts.h"

#include "base/arith.h"

void starts_prepare(struct starts *starts, const struct match *match)
{
    starts->is_opening = starts->round != match->round;
    if (!starts->is_opening)
        return;
    starts->round = match->round;
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].at.x < match->tanks[starts->leftmost].at.x)
            starts->leftmost = slot;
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
    if (match->phase != PHASE_ROUND)
        starts->left_wins += match_allied(match, starts->leftmost, match->result.winner);
}
