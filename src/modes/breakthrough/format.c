#include "modes/breakthrough/format.h"

#include "format/mode_format.h"
#include "modes/conquest/bot_view.h"
#include "modes/conquest/format.h"
#include "modes/conquest/sim/state.h"

/* Stored replays rely on these defaults. */
static void read_rules(struct members *file, struct rules *rules, void *own)
{
    struct conquest_rules *figures = own;

    *figures = (struct conquest_rules){.tickets = 58,
                                       .tank_tickets = 6,
                                       .time_drain = 2,
                                       .flag_tickets = 12,
                                       .capture = 200,
                                       .radius = 48,
                                       .cycles = 40,
                                       .sit_out = 2,
                                       .supply_every = 2};
    conquest_read_rules(file, "breakthrough", rules, figures, true);
}

const struct mode_format breakthrough_format = {.rules_size = sizeof(struct conquest_rules),
                                                .read_rules = read_rules,
                                                .put_view = conquest_put_view};
