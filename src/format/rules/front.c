/* The members "conquest" and "breakthrough". Replays rely on what they default to. */
#include "format/rules/parts.h"

static void read_front(struct strict_object *file, const char *key, struct rules *rules,
                       struct front_rules *front)
{
    enum { MAX_TICKETS = 9999 };
    struct strict_object object = strict_member(file, key);
    int gun = rule_read_optional_link(&object, "gun", rules, rules_find_object);

    front->tickets = strict_number(&object, "tickets", 1, MAX_TICKETS, front->tickets);
    front->tank_tickets =
        strict_number(&object, "tank_tickets", 0, MAX_TICKETS, front->tank_tickets);
    if (front == &rules->fronts[FRONT_CONQUEST]) {
        front->point_drain =
            strict_number(&object, "point_drain", 0, MAX_TICKETS, front->point_drain);
    } else {
        front->time_drain = strict_number(&object, "time_drain", 0, MAX_TICKETS, front->time_drain);
        front->point_tickets =
            strict_number(&object, "point_tickets", 0, MAX_TICKETS, front->point_tickets);
    }
    front->capture = strict_number(&object, "capture", 1, 1000, front->capture);
    front->radius = strict_number(&object, "radius", 8, 200, front->radius);
    front->cycles = strict_number(&object, "cycles", 1, 999, front->cycles);
    front->sit_out = strict_number(&object, "sit_out", 0, MAX_TURNS, front->sit_out);
    front->supply_every = strict_number(&object, "supply_every", 1, MAX_TURNS, front->supply_every);
    front->gun = gun >= 0 ? gun : rules_find_object(rules, "turret");
    strict_close(&object);
}

void rule_read_fronts(struct strict_object *file, struct rules *rules)
{
    int later = file->asked_count;

    rules->fronts[FRONT_CONQUEST] = (struct front_rules){.tickets = 64,
                                                         .tank_tickets = 4,
                                                         .point_drain = 4,
                                                         .capture = 200,
                                                         .radius = 48,
                                                         .cycles = 30,
                                                         .sit_out = 1,
                                                         .supply_every = 2};
    rules->fronts[FRONT_BREAKTHROUGH] = (struct front_rules){.tickets = 58,
                                                             .tank_tickets = 6,
                                                             .time_drain = 2,
                                                             .point_tickets = 12,
                                                             .capture = 200,
                                                             .radius = 48,
                                                             .cycles = 40,
                                                             .sit_out = 2,
                                                             .supply_every = 2};
    read_front(file, "conquest", rules, &rules->fronts[FRONT_CONQUEST]);
    read_front(file, "breakthrough", rules, &rules->fronts[FRONT_BREAKTHROUGH]);
    rule_note_later_keys(file, later, rules);
}
