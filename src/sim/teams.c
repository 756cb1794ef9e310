#include "sim/teams.h"

int teams_first_slot(const struct match *match, int slot)
{
    int first = 0;

    while (!match_allied(match, first, slot))
        first++;
    return first;
}

int teams_list(const struct match *match, int firsts[MAX_PLAYERS])
{
    int count = 1;

    firsts[0] = 0;
    for (int slot = 1; slot < match->setup.player_count; slot++)
        if (teams_first_slot(match, slot) == slot)
            firsts[count++] = slot;
    return count;
}

int teams_living_member(const struct match *match, int first, int from)
{
    for (int i = 0; i < match->setup.player_count; i++) {
        int slot = (from + i) % match->setup.player_count;

        if (match->tanks[slot].alive && match_allied(match, first, slot))
            return slot;
    }
    return NOBODY;
}

bool match_has_teams(const struct match *match)
{
    int firsts[MAX_PLAYERS];

    return teams_list(match, firsts) < match->setup.player_count;
}
