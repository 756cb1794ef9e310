#include "modes/conquest/tickets.h"

#include "base/memory.h"
#include "base/text.h"
#include "base/translate.h"
#include "modes/conquest/stats.h"
#include "modes/conquest/ticket_chart.h"

#include <stdlib.h>

void tickets_draw(struct canvas *canvas, struct rect room, const struct game *game, int turns)
{
    struct conquest_stats stats;
    int *tickets[SIDES];
    char line[256];

    conquest_stats_gather(&stats, game);
    room.height -= SIDES;
    for (int side = 0; side < SIDES; side++) {
        const int *lost = stats.lost[side];
        bool timed = conquest_of(&game->match)->attacker != NOBODY;

        tickets[side] = xcalloc((size_t)game->match.turn + 1, sizeof(int));
        conquest_stats_tickets(game, side, tickets[side]);
        text_format(line, sizeof line,
                    timed ? _("Team %1$c lost %2$d tickets to time and %3$d with its tanks.")
                          : _("Team %1$c lost %2$d tickets to points and %3$d with its tanks."),
                    'A' + game->match.setup.teams[conquest_first_slot(&game->match, side)],
                    lost[timed ? TICKETS_TIME : TICKETS_FLAGS], lost[TICKETS_TANKS]);
        canvas_fit(canvas, room.x, room.y + room.height + side, room.width, pen(INK_TEXT), line);
    }
    ticket_chart_draw(canvas, room, &game->match, tickets, turns);
    for (int side = 0; side < SIDES; side++)
        free(tickets[side]);
}
