/* The actions of the shop. One that succeeds in buying ends the decision. */
#include "ai/board.h"

#include "sim/arith.h"

#include <stddef.h>

enum { NO_WARE = -1, MAX_STOCK = 99, MAX_SAVINGS = 1000000 };
enum gear { GEAR_ACTIVE, GEAR_PASSIVE, GEAR_FUEL };

static const char *const gears[] = {"active", "passive", "fuel", NULL};

static int stock_of(const struct thought *thought, int ware)
{
    return match_stock(thought->match, thought->slot, ware);
}

static int price_of(const struct thought *thought, int ware)
{
    return rules_ware(thought->match->setup.rules, ware)->price;
}

/* Whether it is sold, and allowed in the coming round. */
static bool is_on_offer(const struct thought *thought, int ware)
{
    const struct ware *terms = rules_ware(thought->match->setup.rules, ware);

    return terms->price > 0 && stock_of(thought, ware) != ENDLESS &&
           terms->from_round <= thought->match->round + 1;
}

static bool can_buy(const struct thought *thought, int ware)
{
    return price_of(thought, ware) <= thought_self(thought)->gold - thought->board.savings &&
           is_on_offer(thought, ware);
}

/* No more than the rounds that are left can use. */
static int stock_wanted(const struct thought *thought, const struct call *call)
{
    return min(call_arg(call, "stock"), call_arg(call, "per_round") * thought_rounds_left(thought));
}

static enum verdict decide_on(struct thought *thought, struct call *call, int ware)
{
    if (ware == NO_WARE)
        return FAILED;
    thought->board.decision = (struct decision){.kind = DECISION_BUY, .ware = ware};
    thought->board.decided = true;
    call_say(call, rules_ware(thought->match->setup.rules, ware)->key);
    return SUCCEEDED;
}

/* At a middling range a point of power moves a shot by about a cell, and a degree by about five. */
static int worth_of(const struct thought *thought, int weapon)
{
    int cells = thought->brain->power_error + thought->brain->angle_error / 2;

    return dossier_worth(&thought->dossiers.weapons[weapon], cells * CELL_UNITS);
}

/* How many shots the player holds, among some weapons, that are at least as good as this one. */
static int stock_as_good(const struct thought *thought, uint32_t weapons, int weapon)
{
    int count = 0;

    for (int other = 0; other < thought->match->setup.rules->weapon_count; other++)
        if (weapons >> other & 1 && worth_of(thought, other) >= worth_of(thought, weapon))
            count += max(0, stock_of(thought, other));
    return count;
}

static int best_weapon(const struct thought *thought, const struct call *call,
                       bool (*available)(const struct thought *, int))
{
    uint32_t weapons = thought_weapons_of_kind(thought, call);
    int best = NO_WARE;
    int most = worth_of(thought, PLAIN_WEAPON) * call_arg(call, "better") / 100 - 1;

    for (int weapon = 0; weapon < thought->match->setup.rules->weapon_count; weapon++) {
        if (weapons >> weapon & 1 && worth_of(thought, weapon) > most &&
            stock_as_good(thought, weapons, weapon) < stock_wanted(thought, call) &&
            available(thought, weapon)) {
            most = worth_of(thought, weapon);
            best = weapon;
        }
    }
    return best;
}

static enum verdict buy_weapon(struct thought *thought, struct call *call)
{
    return decide_on(thought, call, best_weapon(thought, call, can_buy));
}

static enum verdict buy_mix(struct thought *thought, struct call *call)
{
    uint32_t weapons = thought_weapons_of_kind(thought, call);
    int choices[MAX_WEAPONS], count = 0;

    for (int weapon = 0; weapon < thought->match->setup.rules->weapon_count; weapon++)
        if (weapons >> weapon & 1 && stock_of(thought, weapon) < stock_wanted(thought, call) &&
            can_buy(thought, weapon))
            choices[count++] = weapon;
    return count ? decide_on(thought, call, choices[thought_draw(thought, call, count)]) : FAILED;
}

static bool is_gear(const struct thought *thought, int item, enum gear gear)
{
    enum item_use use = thought->match->setup.rules->items[item].use;

    if (gear == GEAR_ACTIVE)
        return thought->dossiers.item_gains[item] > 0;
    return use == (gear == GEAR_PASSIVE ? ITEM_BY_ITSELF : ITEM_FUEL);
}

static enum verdict buy_item(struct thought *thought, struct call *call)
{
    const struct rules *rules = thought->match->setup.rules;
    const int *gains = thought->dossiers.item_gains;
    int best = -1, held = 0;

    for (int item = 0; item < rules->item_count; item++) {
        if (!is_gear(thought, item, (enum gear)call_arg(call, "kind")))
            continue;
        held += max(0, stock_of(thought, rules->weapon_count + item));
        if ((best < 0 || gains[item] > gains[best]) && can_buy(thought, rules->weapon_count + item))
            best = item;
    }
    if (best < 0 || held >= stock_wanted(thought, call))
        return FAILED;
    return decide_on(thought, call, rules->weapon_count + best);
}

static enum verdict buy(struct thought *thought, struct call *call)
{
    int ware = rules_find_ware(thought->match->setup.rules, call->node->ware);

    if (ware < 0 || stock_of(thought, ware) >= stock_wanted(thought, call) ||
        !can_buy(thought, ware))
        return FAILED;
    return decide_on(thought, call, ware);
}

/* Puts by the part of the price that later visits are not expected to bring. */
static enum verdict save_for(struct thought *thought, struct call *call)
{
    int weapon = best_weapon(thought, call, is_on_offer);
    int income = call_arg(call, "income"), visits = thought_rounds_left(thought) - 1;

    if (weapon == NO_WARE)
        return FAILED;

    int needed = price_of(thought, weapon) - income * visits;
    if (needed > thought_self(thought)->gold)
        return FAILED;
    thought->board.savings = max(0, needed);
    call_say_number(call, "", thought->board.savings, " gold for ");
    call_say(call, thought->match->setup.rules->weapons[weapon].ware.key);
    return SUCCEEDED;
}

static enum verdict leave(struct thought *thought, struct call *call)
{
    (void)call;
    thought->board.decision = (struct decision){.kind = DECISION_LEAVE_SHOP};
    thought->board.decided = true;
    return SUCCEEDED;
}

#define STOCK_PARAMS                                                                               \
    NUMBER_PARAM("stock", 2, 1, MAX_STOCK), NUMBER_PARAM("per_round", MAX_STOCK, 1, MAX_STOCK)
#define WEAPON_PARAMS KIND_PARAMS, STOCK_PARAMS, NUMBER_PARAM("better", 110, 0, 1000)

const struct leaf shop_leaves[] = {
    {"buy_weapon", NODE_ACTION, TREE_SHOP, buy_weapon, {WEAPON_PARAMS}},
    {"buy_mix", NODE_ACTION, TREE_SHOP, buy_mix, {KIND_PARAMS, STOCK_PARAMS}},
    {"buy_item",
     NODE_ACTION,
     TREE_SHOP,
     buy_item,
     {CHOICE_PARAM("kind", GEAR_ACTIVE, gears), STOCK_PARAMS}},
    {"buy", NODE_ACTION, TREE_SHOP, buy, {WARE_PARAM("ware", true), STOCK_PARAMS}},
    {"save_for",
     NODE_ACTION,
     TREE_SHOP,
     save_for,
     {WEAPON_PARAMS, NUMBER_PARAM("income", 1200, 0, MAX_SAVINGS)}},
    {"leave", NODE_ACTION, TREE_SHOP, .run = leave},
    {0},
};
