#include "modes/conquest/report.h"

#include "base/memory.h"
#include "library/mode_library.h"
#include "modes/conquest/stats.h"

#include <stdlib.h>

static json_t *sides_to_json(const struct game *game)
{
    int *tickets = xcalloc((size_t)game->match.turn + 1, sizeof *tickets);
    json_t *sides = json_array();
    struct conquest_stats stats;

    conquest_stats_gather(&stats, game);
    for (int side = 0; side < SIDES; side++) {
        json_t *history = json_array(), *lost = json_object();

        conquest_stats_tickets(game, side, tickets);
        for (int turn = 0; turn < game->match.turn; turn++)
            json_array_append_new(history, json_integer(tickets[turn]));
        for (enum ticket_cause cause = TICKETS_FLAGS; cause < TICKET_CAUSES; cause++)
            json_object_set_new(lost, ticket_cause_name(cause),
                                json_integer(stats.lost[side][cause]));
        json_array_append_new(sides, json_pack("{s:i, s:o, s:o}", "slot",
                                               conquest_first_slot(&game->match, side), "tickets",
                                               history, "ticketsLost", lost));
    }
    free(tickets);
    return sides;
}

static void report(json_t *json, const struct game *game)
{
    json_object_set_new(json, "sides", sides_to_json(game));
}

const struct mode_library conquest_library = {.report = report};
