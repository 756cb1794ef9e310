/* The actions of the shop. One that succeeds in buying ends the decision. */
#include "ai/blackboard.h"

#include "base/arith.h"
#include "base/translate.h"
#include "sim/ranging.h"

#include <stddef.h>

enum { NO_SHOP_ITEM = -1, MAX_STOCK = 99, MAX_SAVINGS = 1000000 };
enum gear { GEAR_ACTIVE, GEAR_PASSIVE, GEAR_FUEL };

static const char *const gears[] = {"active", "passive", "fuel", NULL};

static int stock_of(const struct ai_context *context, int shop_item)
{
    return match_stock(context->match, context->slot, shop_item);
}

static int price_of(const struct ai_context *context, int shop_item)
{
    return rules_shop_item(context->match->setup.rules, shop_item)->price;
}

/* Whether a shop item is sold, and may be used in the coming round. */
static bool is_on_offer(const struct ai_context *context, int shop_item)
{
    const struct shop_item *terms = rules_shop_item(context->match->setup.rules, shop_item);
    enum sale sale = match_sale(context->match, context->slot, shop_item);

    return (sale == SALE_ALLOWED || sale == SALE_TOO_DEAR) &&
           terms->from_round <= context->match->round + 1;
}

static bool can_buy(const struct ai_context *context, int shop_item)
{
    return price_of(context, shop_item) <=
               context_player(context)->gold - context->blackboard.savings &&
           is_on_offer(context, shop_item);
}

/* How many of a shop item the leaf wants to hold: no more than the rounds that are left can use. */
static int stock_wanted(const struct ai_context *context, const struct call *call)
{
    return min(call_arg(call, "stock"), call_arg(call, "per_round") * context_rounds_left(context));
}

static enum node_status decide_on(struct ai_context *context, struct call *call, int shop_item)
{
    if (shop_item == NO_SHOP_ITEM)
        return FAILED;
    context_decide(context, (struct record){.kind = &buy_record, .what = shop_item});
    call_say(call, rules_shop_item(context->match->setup.rules, shop_item)->key);
    return SUCCEEDED;
}

/* What a weapon's shot is worth, with the aiming error that the player has for most of a round. */
static int worth_of(const struct ai_context *context, int weapon)
{
    return weapon_profile_worth(&context->profiles.weapons[weapon],
                                context_scatter(context, RANGING_ROUGH / 4));
}

/* How many shots the player holds, among some weapons, that are at least as good as this one. */
static int stock_as_good(const struct ai_context *context, const struct weapon_set *weapons,
                         int weapon)
{
    int count = 0;

    for (int other = 0; other < context->match->setup.rules->weapon_count; other++)
        if (weapons->has[other] && worth_of(context, other) >= worth_of(context, weapon))
            count += max(0, stock_of(context, other));
    return count;
}

static int best_weapon(const struct ai_context *context, const struct call *call,
                       bool (*available)(const struct ai_context *, int))
{
    struct weapon_set weapons = context_weapons_of_kind(context, call);
    int best = NO_SHOP_ITEM;
    int most = worth_of(context, PLAIN_WEAPON) * call_arg(call, "better") / 100 - 1;

    for (int weapon = 0; weapon < context->match->setup.rules->weapon_count; weapon++) {
        if (weapons.has[weapon] && worth_of(context, weapon) > most &&
            stock_as_good(context, &weapons, weapon) < stock_wanted(context, call) &&
            stock_of(context, weapon) < call_arg(call, "each") && available(context, weapon)) {
            most = worth_of(context, weapon);
            best = weapon;
        }
    }
    return best;
}

static enum node_status buy_weapon(struct ai_context *context, struct call *call)
{
    return decide_on(context, call, best_weapon(context, call, can_buy));
}

static enum node_status buy_mix(struct ai_context *context, struct call *call)
{
    struct weapon_set weapons = context_weapons_of_kind(context, call);
    int choices[MAX_WEAPONS], count = 0;

    for (int weapon = 0; weapon < context->match->setup.rules->weapon_count; weapon++)
        if (weapons.has[weapon] && stock_of(context, weapon) < stock_wanted(context, call) &&
            can_buy(context, weapon))
            choices[count++] = weapon;
    return count ? decide_on(context, call, choices[context_draw(context, call, count)]) : FAILED;
}

static bool is_gear(const struct ai_context *context, int item, enum gear gear)
{
    enum item_use use = context->match->setup.rules->items[item].use;

    if (gear == GEAR_ACTIVE)
        return context->profiles.item_gains[item] > 0;
    return use == (gear == GEAR_PASSIVE ? ITEM_BY_ITSELF : ITEM_FUEL);
}

static enum node_status buy_item(struct ai_context *context, struct call *call)
{
    const struct rules *rules = context->match->setup.rules;
    const int *gains = context->profiles.item_gains;
    int best = -1, held = 0;

    for (int item = 0; item < rules->item_count; item++) {
        if (!is_gear(context, item, (enum gear)call_arg(call, "kind")))
            continue;
        held += max(0, stock_of(context, rules->weapon_count + item));
        if ((best < 0 || gains[item] > gains[best]) && can_buy(context, rules->weapon_count + item))
            best = item;
    }
    if (best < 0 || held >= stock_wanted(context, call))
        return FAILED;
    return decide_on(context, call, rules->weapon_count + best);
}

static enum node_status buy(struct ai_context *context, struct call *call)
{
    int shop_item = rules_find_shop_item(context->match->setup.rules, call->node->shop_item);

    if (shop_item < 0 || stock_of(context, shop_item) >= stock_wanted(context, call) ||
        !can_buy(context, shop_item))
        return FAILED;
    return decide_on(context, call, shop_item);
}

/* Puts by the part of the price that later visits are not expected to bring. */
static enum node_status save_for(struct ai_context *context, struct call *call)
{
    int weapon = best_weapon(context, call, is_on_offer);
    int income = call_arg(call, "income"), visits = context_rounds_left(context) - 1;

    if (weapon == NO_SHOP_ITEM)
        return FAILED;

    int needed = price_of(context, weapon) - income * visits;
    if (needed > context_player(context)->gold)
        return FAILED;
    context->blackboard.savings = max(0, needed);
    call_say_number(call, _("%1$d gold for %2$s"), context->blackboard.savings,
                    context->match->setup.rules->weapons[weapon].shop_item.key);
    return SUCCEEDED;
}

static enum node_status leave(struct ai_context *context, struct call *call)
{
    (void)call;
    context_decide(context, (struct record){.kind = &leave_record});
    return SUCCEEDED;
}

#define STOCK_PARAMS                                                                               \
    NUMBER_PARAM("stock", 2, 1, MAX_STOCK), NUMBER_PARAM("per_round", MAX_STOCK, 1, MAX_STOCK)
#define WEAPON_PARAMS                                                                              \
    KIND_PARAMS, STOCK_PARAMS, NUMBER_PARAM("each", MAX_STOCK, 1, MAX_STOCK),                      \
        NUMBER_PARAM("better", 110, 0, 1000)

const struct leaf shop_leaves[] = {
    {"buy_weapon", N_("Buys the weapon that does most harm."), NODE_ACTION, TREE_SHOP, buy_weapon,
     .params = {WEAPON_PARAMS}},
    {"buy_mix", N_("Buys a weapon at random."), NODE_ACTION, TREE_SHOP, buy_mix,
     .params = {KIND_PARAMS, STOCK_PARAMS}},
    {"buy_item", N_("Buys an item of a kind."), NODE_ACTION, TREE_SHOP, buy_item,
     .params = {CHOICE_PARAM("kind", GEAR_ACTIVE, gears), STOCK_PARAMS}},
    {"buy", N_("Buys one thing by its key."), NODE_ACTION, TREE_SHOP, buy,
     .params = {SHOP_ITEM_PARAM("ware", true), STOCK_PARAMS}},
    {"save_for", N_("Keeps gold back for the best weapon."), NODE_ACTION, TREE_SHOP, save_for,
     .params = {WEAPON_PARAMS, NUMBER_PARAM("income", 1200, 0, MAX_SAVINGS)}},
    {"leave", N_("Leaves the shop."), NODE_ACTION, TREE_SHOP, .run = leave},
    {0},
};
