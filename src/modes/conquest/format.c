#include "modes/conquest/format.h"

#include "format/mode_format.h"
#include "format/rules/parts.h"
#include "modes/conquest/bot_view.h"
#include "modes/conquest/sim/state.h"

void conquest_read_rules(struct members *file, const char *key, struct rules *rules,
                         struct conquest_rules *conquest, bool has_attacker)
{
    enum { MAX_TICKETS = 9999 };
    struct members object = members_open_member(file, key);
    int gun = rule_read_optional_link(&object, "gun", rules, &object_keys);

    conquest->tickets = member_number(&object, "tickets", 1, MAX_TICKETS, conquest->tickets);
    conquest->tank_tickets =
        member_number(&object, "tank_tickets", 0, MAX_TICKETS, conquest->tank_tickets);
    if (!has_attacker) {
        conquest->flag_drain =
            member_number(&object, "point_drain", 0, MAX_TICKETS, conquest->flag_drain);
    } else {
        conquest->time_drain =
            member_number(&object, "time_drain", 0, MAX_TICKETS, conquest->time_drain);
        conquest->flag_tickets =
            member_number(&object, "point_tickets", 0, MAX_TICKETS, conquest->flag_tickets);
    }
    conquest->capture = member_number(&object, "capture", 1, 1000, conquest->capture);
    conquest->radius = member_number(&object, "radius", 8, 200, conquest->radius);
    conquest->buoyancy = member_number(&object, "buoyancy", 0, GRID_HEIGHT, 0);
    conquest->cycles = member_number(&object, "cycles", 1, 999, conquest->cycles);
    conquest->sit_out = member_number(&object, "sit_out", 0, MAX_TURNS, conquest->sit_out);
    conquest->supply_every =
        member_number(&object, "supply_every", 1, MAX_TURNS, conquest->supply_every);
    conquest->gun = gun >= 0 ? gun : rules_find_object(rules, "turret");
    members_close(&object);
}

/* Stored replays rely on these defaults. */
static void read_rules(struct members *file, struct rules *rules, void *own)
{
    struct conquest_rules *figures = own;

    *figures = (struct conquest_rules){.tickets = 64,
                                       .tank_tickets = 4,
                                       .flag_drain = 4,
                                       .capture = 200,
                                       .radius = 48,
                                       .cycles = 30,
                                       .sit_out = 1,
                                       .supply_every = 2};
    conquest_read_rules(file, "conquest", rules, figures, false);
}

const struct mode_format conquest_format = {.rules_size = sizeof(struct conquest_rules),
                                            .read_rules = read_rules,
                                            .put_view = conquest_put_view};
