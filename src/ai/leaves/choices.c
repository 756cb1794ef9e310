/* The actions that set the blackboard up for aiming: preferences, target, weapons and items. */
#include "ai/blackboard.h"

#include "base/hash.h"
#include "base/translate.h"

#include <limits.h>
#include <stddef.h>

enum { UNCHANGED = -1, MAX_PREFERENCE = 1000 };
enum pick { PICK_NEAREST, PICK_FARTHEST, PICK_WEAKEST, PICK_STRONGEST, PICK_LEADER, PICK_RANDOM };

static const char *const picks[] = {"nearest", "farthest", "weakest", "strongest",
                                    "leader",  "random",   NULL};

/* Its parameters are in the order of enum preference. */
static enum node_status prefer(struct ai_context *context, struct call *call)
{
    for (int preference = 0; preference < PREFERENCES; preference++)
        if (call->node->args[preference] != UNCHANGED)
            context->blackboard.preferences[preference] = call->node->args[preference];
    return SUCCEEDED;
}

static int appeal(const struct ai_context *context, const struct call *call, int slot)
{
    const struct player *player = &context->match->players[slot];
    const struct tank *tank = &context->match->tanks[slot];

    switch (call_arg(call, "pick")) {
    case PICK_FARTHEST:
        return point_distance(context_tank(context)->at, tank->at);
    case PICK_WEAKEST:
        return -tank->hp;
    case PICK_STRONGEST:
        return tank->hp;
    case PICK_LEADER:
        return player->score + player->damage_done;
    case PICK_RANDOM:
        return bits(chance((uint32_t)context_draw(context, call, INT_MAX), slot, 0, 0), 0, 16);
    default:
        return 0;
    }
}

/* Chooses the target. Of opponents that suit equally, it takes the nearest. */
static enum node_status target(struct ai_context *context, struct call *call)
{
    const struct match *match = context->match;
    int64_t most = INT64_MIN;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        int64_t rank = (int64_t)appeal(context, call, slot) * INT_MAX -
                       point_distance(context_tank(context)->at, match->tanks[slot].at);

        if (context_is_opponent(context, slot) && rank > most) {
            most = rank;
            context->blackboard.target = slot;
        }
    }
    context->blackboard.plan_count = 0;
    call_say_number(call, _("player %d"), context->blackboard.target + 1, "");
    return SUCCEEDED;
}

static enum node_status arm(struct ai_context *context, struct call *call)
{
    const struct rules *rules = context->match->setup.rules;
    const char *only = call->node->shop_item;
    struct weapon_set wanted = context_weapons_of_kind(context, call), armed = {0};
    bool any = false;

    if (match_winding(context->match, context->slot) >= 0) {
        wanted.has[match_winding(context->match, context->slot)] =
            true; /* a tank that winds up a weapon can fire no other */
        only = "";
    }
    for (int weapon = 0; weapon < rules->weapon_count; weapon++) {
        if (wanted.has[weapon] && context_can_use(context, weapon) &&
            (!*only || weapon == rules_find_weapon(rules, only))) {
            call_say(call, any ? ", " : "");
            call_say(call, rules->weapons[weapon].shop_item.key);
            any = armed.has[weapon] = true;
        }
    }
    if (!any)
        return FAILED;
    context->blackboard.weapons = armed;
    context->blackboard.plan_count = 0;
    return SUCCEEDED;
}

/* Uses the item that the leaf names, or else the one that did the most good on the probe. */
static enum node_status use_item(struct ai_context *context, struct call *call)
{
    const struct rules *rules = context->match->setup.rules;
    const int *gains = context->profiles.item_gains;
    const char *only = call->node->shop_item;
    int best = -1;

    for (int item = 0; item < rules->item_count; item++) {
        bool wanted = *only ? item == rules_find_item(rules, only) : gains[item] > 0;

        if (wanted && rules->items[item].use == ITEM_BY_CHOICE &&
            !(context->blackboard.use >> item & 1) &&
            context_can_use(context, rules->weapon_count + item) &&
            (best < 0 || gains[item] > gains[best]))
            best = item;
    }
    if (best < 0)
        return FAILED;
    context->blackboard.use |= 1u << best;
    call_say(call, rules->items[best].shop_item.key);
    return SUCCEEDED;
}

static enum node_status keep_items(struct ai_context *context, struct call *call)
{
    (void)call;
    context->blackboard.use = 0;
    return SUCCEEDED;
}

#define PREFERENCE_PARAM(name) NUMBER_PARAM(name, UNCHANGED, 0, MAX_PREFERENCE)

const struct leaf choice_leaves[] = {
    {"prefer", N_("Sets what it values in a plan."), NODE_ACTION, TREE_TURN, prefer,
     .params = {[PREFERENCE_BLAST] = PREFERENCE_PARAM("blast"),
                [PREFERENCE_FALL] = PREFERENCE_PARAM("fall"),
                [PREFERENCE_BURIAL] = PREFERENCE_PARAM("burial"),
                [PREFERENCE_KILL] = PREFERENCE_PARAM("kill"),
                [PREFERENCE_OTHERS] = PREFERENCE_PARAM("others"),
                [PREFERENCE_CAUTION] = PREFERENCE_PARAM("caution"),
                [PREFERENCE_REPLY] = PREFERENCE_PARAM("reply"),
                [PREFERENCE_THRIFT] = PREFERENCE_PARAM("thrift"),
                [PREFERENCE_SPECTACLE] = PREFERENCE_PARAM("spectacle")}},
    {"target", N_("Chooses the opponent to shoot at."), NODE_ACTION, TREE_TURN, target,
     .params = {CHOICE_PARAM("pick", PICK_NEAREST, picks)}},
    {"arm", N_("Chooses the weapons to aim."), NODE_ACTION, TREE_TURN, arm,
     .params = {KIND_PARAMS, SHOP_ITEM_PARAM("ware", false)}},
    {"use_item", N_("Adds an item to the shot."), NODE_ACTION, TREE_TURN, use_item,
     .params = {SHOP_ITEM_PARAM("ware", false)}},
    {"keep_items", N_("Puts the items back."), NODE_ACTION, TREE_TURN, .run = keep_items},
    {0},
};
