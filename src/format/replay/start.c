/* What a header gives a seat to start with. */
#include "format/replay.h"

#include "format/rules/parts.h"

static void read_class(struct members *object, const struct rules *rules, struct start *start)
{
    start->upgrade_count = rule_read_links(object, "upgrades", MAX_OWNED_UPGRADES, rules,
                                           &upgrade_keys, start->upgrades);
    start->tank_class = rule_read_optional_link(object, "class", rules, &class_keys);
    start->has_class = start->tank_class >= 0;
    start->experience = member_number(object, "experience", 0, MAX_GOLD, 0);
}

bool header_start(const struct header *header, int slot, const struct rules *rules,
                  struct start *start, struct error *error)
{
    struct problems problems = {0};

    problems_enter_key(&problems, "players");
    problems_enter_index(&problems, (size_t)slot);

    struct members object =
        members_open(&problems, header->seats[slot].start, problems_enter_key(&problems, "start"));
    *start = (struct start){.has_gold = member_get(&object, "gold")};
    start->gold = member_number(&object, "gold", 0, MAX_GOLD, 0);
    start->hp = member_number(&object, "hp", 1, MAX_HP, 0);
    rule_read_stock(&object, rules, true, start->stock, start->stocked);
    read_class(&object, rules, start);
    members_close(&object);
    return problems_finish(&problems, error);
}

const char *seat_class(const struct seat *seat)
{
    return json_string_value(json_object_get(seat->start, "class"));
}

/* Copies of a header share their JSON, so the seat gets a changed copy of its `start`. */
void seat_set_class(struct seat *seat, const char *key)
{
    json_t *start = seat->start ? json_copy(seat->start) : json_object();

    json_object_set_new(start, "class", json_string(key));
    json_decref(seat->start);
    seat->start = start;
}
