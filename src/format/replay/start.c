/* What a header gives a seat to start with. */
#include "format/replay.h"

#include "format/rules/parts.h"

static void read_stock(struct strict_object *object, const struct rules *rules, struct start *start)
{
    struct strict_object stock = strict_member(object, "stock");
    const char *key;
    json_t *count;

    stock.vague = true;
    json_object_foreach ((json_t *)stock.json, key, count) {
        int shop_item = rules_find_shop_item(rules, key);

        if (shop_item <= 0) {
            field_problem(stock.problems, key, "%s",
                          shop_item ? "the rules have no such weapon or item"
                                    : "the first weapon is always endless");
            continue;
        }
        stock.asked_count = 0;
        start->stocked |= UINT64_C(1) << shop_item;
        start->stock[shop_item] =
            strict_number_or(&stock, key, 0, MAX_STOCK, "endless", ENDLESS, 0);
    }
    strict_close(&stock);
}

bool header_start(const struct header *header, int slot, const struct rules *rules,
                  struct start *start, struct error *error)
{
    struct problems problems = {0};

    problems_enter_key(&problems, "players");
    problems_enter_index(&problems, (size_t)slot);

    struct strict_object object =
        strict_open(&problems, header->seats[slot].start, problems_enter_key(&problems, "start"));
    *start = (struct start){.has_gold = strict_get(&object, "gold")};
    start->gold = strict_number(&object, "gold", 0, MAX_GOLD, 0);
    start->hp = strict_number(&object, "hp", 1, MAX_HP, 0);
    read_stock(&object, rules, start);
    strict_close(&object);
    return problems_finish(&problems, error);
}
