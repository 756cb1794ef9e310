#include "modes/conquest/stats.h"

#include "base/arith.h"
#include "base/memory.h"

#include <stdlib.h>

static bool is_breakthrough(const struct game *game)
{
    return conquest_of(&game->match)->attacker != NOBODY;
}

void conquest_stats_tickets(const struct game *game, int side, int tickets[])
{
    int left = 0;

    for (int turn = 1; turn <= game->match.turn; turn++) {
        const struct recap *recap = game_recap(game, turn);

        if (recap->round_turn == 1)
            left = is_breakthrough(game) && side != (recap->round - 1) % SIDES
                       ? 0
                       : conquest_rules(&game->match)->tickets;
        for (const struct event *event = recap->events; event < recap->events + recap->event_count;
             event++)
            if (conquest_event_is(event, CONQUEST_TICKETS) &&
                match_side(&game->match, event->slot) == side)
                left -= event->amount;
        tickets[turn - 1] = left;
    }
}

static int behind_at_half(const struct game *game)
{
    int *tickets = xcalloc((size_t)game->match.turn + 1, sizeof *tickets), lead = 0;

    for (int side = 0; side < SIDES; side++) {
        conquest_stats_tickets(game, side, tickets);
        lead += (side ? -1 : 1) * tickets[max(game->match.turn / 2 - 1, 0)];
    }
    free(tickets);
    return lead == 0 || is_breakthrough(game) ? NOBODY : lead > 0;
}

void conquest_stats_gather(struct conquest_stats *stats, const struct game *game)
{
    *stats = (struct conquest_stats){.behind_at_half = behind_at_half(game)};
    for (int turn = 1; turn <= game->match.turn; turn++) {
        const struct recap *recap = game_recap(game, turn);

        for (const struct event *event = recap->events; event < recap->events + recap->event_count;
             event++) {
            stats->captures += conquest_event_is(event, CONQUEST_CAPTURED);
            if (conquest_event_is(event, CONQUEST_TICKETS) && event->amount > 0)
                stats->lost[match_side(&game->match, event->slot)][event->what] += event->amount;
        }
        if (recap->ending != ENDING_NONE && is_breakthrough(game)) {
            stats->attacks++;
            stats->breakthroughs +=
                match_side(&game->match, game_round_result(game, recap->round)->winner) ==
                (recap->round - 1) % SIDES;
        }
    }
}
