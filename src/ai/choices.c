/* The actions that set the blackboard up for aiming: tastes, target, weapons and items. */
#include "ai/board.h"

#include "sim/arith.h"

#include <limits.h>
#include <stddef.h>

enum { UNCHANGED = -1, MAX_TASTE = 1000 };
enum pick { PICK_NEAREST, PICK_FARTHEST, PICK_WEAKEST, PICK_STRONGEST, PICK_LEADER, PICK_RANDOM };

static const char *const picks[] = {"nearest", "farthest", "weakest", "strongest",
                                    "leader",  "random",   NULL};

/* Its parameters are in the order of enum taste. */
static enum verdict prefer(struct thought *thought, struct call *call)
{
    for (int taste = 0; taste < TASTES; taste++)
        if (call->node->args[taste] != UNCHANGED)
            thought->board.tastes[taste] = call->node->args[taste];
    return SUCCEEDED;
}

static int appeal(const struct thought *thought, const struct call *call, int slot)
{
    const struct player *player = &thought->match->players[slot];

    switch (call_arg(call, "pick")) {
    case PICK_FARTHEST:
        return lab_distance(thought_self(thought)->at, player->at);
    case PICK_WEAKEST:
        return -player->hp;
    case PICK_STRONGEST:
        return player->hp;
    case PICK_LEADER:
        return player->score + player->damage_done;
    case PICK_RANDOM:
        return bits(chance((uint32_t)thought_draw(thought, call, INT_MAX), slot, 0, 0), 0, 16);
    default:
        return 0;
    }
}

/* Among equals, the nearest. */
static enum verdict target(struct thought *thought, struct call *call)
{
    const struct match *match = thought->match;
    int64_t most = INT64_MIN;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        int64_t rank = (int64_t)appeal(thought, call, slot) * INT_MAX -
                       lab_distance(thought_self(thought)->at, match->players[slot].at);

        if (thought_is_opponent(thought, slot) && rank > most) {
            most = rank;
            thought->board.target = slot;
        }
    }
    thought->board.plan_count = 0;
    call_say_number(call, "player ", thought->board.target + 1, "");
    return SUCCEEDED;
}

static enum verdict arm(struct thought *thought, struct call *call)
{
    const struct rules *rules = thought->match->setup.rules;
    const char *only = call->node->ware;
    uint32_t wanted = thought_weapons_of_kind(thought, call), armed = 0;

    if (match_winding(thought->match, thought->slot) >= 0) {
        wanted = UINT32_MAX; /* of which that weapon alone can be used */
        only = "";
    }
    for (int weapon = 0; weapon < rules->weapon_count; weapon++) {
        if (wanted >> weapon & 1 && thought_can_use(thought, weapon) &&
            (!*only || weapon == rules_find_weapon(rules, only))) {
            call_say(call, armed ? ", " : "");
            call_say(call, rules->weapons[weapon].ware.key);
            armed |= 1u << weapon;
        }
    }
    if (!armed)
        return FAILED;
    thought->board.weapons = armed;
    thought->board.plan_count = 0;
    return SUCCEEDED;
}

/* The item that did the most good on the proving ground, or the one that is named. */
static enum verdict use_item(struct thought *thought, struct call *call)
{
    const struct rules *rules = thought->match->setup.rules;
    const int *gains = thought->dossiers.item_gains;
    const char *only = call->node->ware;
    int best = -1;

    for (int item = 0; item < rules->item_count; item++) {
        bool wanted = *only ? item == rules_find_item(rules, only) : gains[item] > 0;

        if (wanted && rules->items[item].use == ITEM_BY_CHOICE &&
            !(thought->board.use >> item & 1) &&
            thought_can_use(thought, rules->weapon_count + item) &&
            (best < 0 || gains[item] > gains[best]))
            best = item;
    }
    if (best < 0)
        return FAILED;
    thought->board.use |= 1u << best;
    call_say(call, rules->items[best].ware.key);
    return SUCCEEDED;
}

static enum verdict keep_items(struct thought *thought, struct call *call)
{
    (void)call;
    thought->board.use = 0;
    return SUCCEEDED;
}

#define TASTE_PARAM(name) NUMBER_PARAM(name, UNCHANGED, 0, MAX_TASTE)

const struct leaf choice_leaves[] = {
    {"prefer", NODE_ACTION, TREE_TURN, prefer,
     .params = {[TASTE_BLAST] = TASTE_PARAM("blast"),
                [TASTE_FALL] = TASTE_PARAM("fall"),
                [TASTE_BURIAL] = TASTE_PARAM("burial"),
                [TASTE_KILL] = TASTE_PARAM("kill"),
                [TASTE_OTHERS] = TASTE_PARAM("others"),
                [TASTE_CAUTION] = TASTE_PARAM("caution"),
                [TASTE_REPLY] = TASTE_PARAM("reply"),
                [TASTE_THRIFT] = TASTE_PARAM("thrift"),
                [TASTE_SPECTACLE] = TASTE_PARAM("spectacle")}},
    {"target", NODE_ACTION, TREE_TURN, target, {CHOICE_PARAM("pick", PICK_NEAREST, picks)}},
    {"arm", NODE_ACTION, TREE_TURN, arm, {KIND_PARAMS, WARE_PARAM("ware", false)}},
    {"use_item", NODE_ACTION, TREE_TURN, use_item, {WARE_PARAM("ware", false)}},
    {"keep_items", NODE_ACTION, TREE_TURN, .run = keep_items},
    {0},
};
