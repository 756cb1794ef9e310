#include "modes/conquest/arena.h"

#include "arena/mode_arena.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/conquest/stats.h"
#include "sim/results/ranking.h"

struct totals {
    int64_t captures, tickets_lost[TICKET_CAUSES];
    int64_t left_wins; /* matches that side 0 won */
    int64_t trailing,
        comebacks; /* matches with a side behind at half time, and those that it won */
    int64_t attacks,
        breakthroughs; /* halves of a breakthrough, and those in which every flag fell */
};

static void count(void *own, const struct game *game)
{
    struct totals *totals = own;
    struct conquest_stats stats;

    conquest_stats_gather(&stats, game);
    totals->captures = stats.captures;
    totals->attacks = stats.attacks;
    totals->breakthroughs = stats.breakthroughs;
    totals->left_wins = ranking_won(&game->match, 0);
    totals->trailing = stats.behind_at_half != NOBODY;
    totals->comebacks =
        totals->trailing &&
        ranking_won(&game->match, conquest_first_slot(&game->match, stats.behind_at_half));
    for (int cause = 0; cause < TICKET_CAUSES; cause++)
        totals->tickets_lost[cause] = stats.lost[0][cause] + stats.lost[1][cause];
}

static void put_share(json_t *object, const char *key, int64_t part, int64_t whole)
{
    json_object_set_new(object, key, json_real(arena_share(part, whole)));
}

static void put_json(json_t *json, const struct mode_findings *findings)
{
    const struct totals *totals = findings->totals;
    json_t *lost = json_object();

    put_share(json, "captures", totals->captures, findings->matches);
    put_share(json, "firstSideWinShare", totals->left_wins, findings->matches);
    put_share(json, "comebackShare", totals->comebacks, totals->trailing);
    put_share(json, "breakthroughShare", totals->breakthroughs, totals->attacks);
    for (int cause = 0; cause < TICKET_CAUSES; cause++)
        put_share(lost, ticket_cause_name((enum ticket_cause)cause), totals->tickets_lost[cause],
                  findings->matches);
    json_object_set_new(json, "ticketsLost", lost);
}

static void print(const struct mode_findings *findings)
{
    const struct totals *totals = findings->totals;

    text_print(stdout,
               _("%1$s: %2$.1f captures a match; tickets lost to points %3$.1f, tanks %4$.1f, "
                 "time %5$.1f\n"),
               findings->header->mode->name, arena_share(totals->captures, findings->matches),
               arena_share(totals->tickets_lost[TICKETS_FLAGS], findings->matches),
               arena_share(totals->tickets_lost[TICKETS_TANKS], findings->matches),
               arena_share(totals->tickets_lost[TICKETS_TIME], findings->matches));
}

const struct mode_arena conquest_arena = {
    .totals_size = sizeof(struct totals), .count = count, .put_json = put_json, .print = print};
