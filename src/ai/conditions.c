/* The conditions: questions about the match and the blackboard, which change neither. */
#include "ai/plans.h"

#include "sim/arith.h"

#include <stdlib.h>

enum { UNBOUNDED = 1000000 };

static enum verdict within(struct call *call, int measure)
{
    call_say_number(call, "", measure, "");
    return verdict_of(measure >= call_arg(call, "at_least") &&
                      measure <= call_arg(call, "at_most"));
}

static const struct player *target_of(const struct thought *thought)
{
    return &thought->match->players[thought->board.target];
}

static enum verdict is_chance(struct thought *thought, struct call *call)
{
    return verdict_of(thought_draw(thought, call, 100) < call_arg(call, "percent"));
}

/* In the shop, the round that is about to begin. */
static enum verdict is_round(struct thought *thought, struct call *call)
{
    return within(call, thought->match->round + (thought->match->phase == PHASE_SHOP));
}

static enum verdict is_rounds_left(struct thought *thought, struct call *call)
{
    return within(call, thought_rounds_left(thought));
}

static enum verdict is_cycle(struct thought *thought, struct call *call)
{
    return within(call, thought->match->round_turn / thought->match->setup.player_count + 1);
}

static enum verdict is_gold(struct thought *thought, struct call *call)
{
    return within(call, thought_self(thought)->gold);
}

static enum verdict is_lead(struct thought *thought, struct call *call)
{
    const struct match *match = thought->match;
    int rival = -UNBOUNDED;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (!match_allied(match, thought->slot, slot))
            rival = max(rival, match_team_score(match, slot));
    return within(call, match_team_score(match, thought->slot) - rival);
}

/* In the shop, the last round's dead count too. */
static enum verdict is_opponents(struct thought *thought, struct call *call)
{
    const struct match *match = thought->match;
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        count += match->phase == PHASE_SHOP ? !match_allied(match, thought->slot, slot)
                                            : thought_is_opponent(thought, slot);
    return within(call, count);
}

static enum verdict is_hp(struct thought *thought, struct call *call)
{
    return within(call, thought_self(thought)->hp);
}

static enum verdict is_wind(struct thought *thought, struct call *call)
{
    return within(call, abs(thought->match->wind));
}

static enum verdict is_buried(struct thought *thought, struct call *call)
{
    (void)call;
    return verdict_of(thought_self(thought)->buried);
}

static enum verdict is_shielded(struct thought *thought, struct call *call)
{
    (void)call;
    return verdict_of(match_shielded(thought->match, thought->slot));
}

static enum verdict is_target_hp(struct thought *thought, struct call *call)
{
    return within(call, target_of(thought)->hp);
}

static enum verdict is_target_distance(struct thought *thought, struct call *call)
{
    return within(call, abs(target_of(thought)->at.x - thought_self(thought)->at.x) / CELL_UNITS);
}

static enum verdict is_target_height(struct thought *thought, struct call *call)
{
    return within(call, (thought_self(thought)->at.y - target_of(thought)->at.y) / CELL_UNITS);
}

static enum verdict is_target_buried(struct thought *thought, struct call *call)
{
    (void)call;
    return verdict_of(target_of(thought)->buried);
}

static enum verdict is_target_shielded(struct thought *thought, struct call *call)
{
    (void)call;
    return verdict_of(match_shielded(thought->match, thought->board.target));
}

static enum verdict is_stock(struct thought *thought, struct call *call)
{
    uint32_t weapons = thought_weapons_of_kind(thought, call);
    int count = 0;

    for (int weapon = 0; weapon < thought->match->setup.rules->weapon_count; weapon++)
        if (weapons >> weapon & 1)
            count += max(0, match_stock(thought->match, thought->slot, weapon));
    return within(call, count);
}

static enum verdict is_plan_harm(struct thought *thought, struct call *call)
{
    const struct plan *best = plans_best(&thought->board);

    return best ? within(call, in_hp(best->harm)) : FAILED;
}

static enum verdict is_plan_risk(struct thought *thought, struct call *call)
{
    const struct plan *best = plans_best(&thought->board);

    return best ? within(call, in_hp(best->risk)) : FAILED;
}

static enum verdict is_plan_kill(struct thought *thought, struct call *call)
{
    const struct plan *best = plans_best(&thought->board);

    return best ? within(call, best->kill) : FAILED;
}

#define RANGE_PARAMS                                                                               \
    NUMBER_PARAM("at_least", -UNBOUNDED, -UNBOUNDED, UNBOUNDED),                                   \
        NUMBER_PARAM("at_most", UNBOUNDED, -UNBOUNDED, UNBOUNDED)

const struct leaf condition_leaves[] = {
    {"chance", NODE_CONDITION, TREE_EITHER, is_chance, {NUMBER_PARAM("percent", 50, 0, 100)}},
    {"round", NODE_CONDITION, TREE_EITHER, is_round, {RANGE_PARAMS}},
    {"rounds_left", NODE_CONDITION, TREE_EITHER, is_rounds_left, {RANGE_PARAMS}},
    {"gold", NODE_CONDITION, TREE_EITHER, is_gold, {RANGE_PARAMS}},
    {"lead", NODE_CONDITION, TREE_EITHER, is_lead, {RANGE_PARAMS}},
    {"stock", NODE_CONDITION, TREE_EITHER, is_stock, {RANGE_PARAMS, KIND_PARAMS}},
    {"cycle", NODE_CONDITION, TREE_TURN, is_cycle, {RANGE_PARAMS}},
    {"opponents", NODE_CONDITION, TREE_EITHER, is_opponents, {RANGE_PARAMS}},
    {"hp", NODE_CONDITION, TREE_TURN, is_hp, {RANGE_PARAMS}},
    {"wind", NODE_CONDITION, TREE_TURN, is_wind, {RANGE_PARAMS}},
    {"buried", NODE_CONDITION, TREE_TURN, .run = is_buried},
    {"shielded", NODE_CONDITION, TREE_TURN, .run = is_shielded},
    {"target_hp", NODE_CONDITION, TREE_TURN, is_target_hp, {RANGE_PARAMS}},
    {"target_distance", NODE_CONDITION, TREE_TURN, is_target_distance, {RANGE_PARAMS}},
    {"target_height", NODE_CONDITION, TREE_TURN, is_target_height, {RANGE_PARAMS}},
    {"target_buried", NODE_CONDITION, TREE_TURN, .run = is_target_buried},
    {"target_shielded", NODE_CONDITION, TREE_TURN, .run = is_target_shielded},
    {"plan_harm", NODE_CONDITION, TREE_TURN, is_plan_harm, {RANGE_PARAMS}},
    {"plan_risk", NODE_CONDITION, TREE_TURN, is_plan_risk, {RANGE_PARAMS}},
    {"plan_kill", NODE_CONDITION, TREE_TURN, is_plan_kill, {RANGE_PARAMS}},
    {0},
};
