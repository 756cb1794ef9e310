/* The conditions: questions about the match and the blackboard, which change neither. */
#include "ai/plans.h"

#include "base/arith.h"
#include "base/translate.h"
#include "sim/results/ranking.h"

#include <stdlib.h>

enum { UNBOUNDED = 1000000 };

/* A measure beyond UNBOUNDED, as a mod's gold can be, still passes a bound that was left out. */
static enum node_status within(struct call *call, int measure)
{
    call_say_number(call, "%d", measure, "");
    measure = clamp(measure, -UNBOUNDED, UNBOUNDED);
    return status_of(measure >= call_arg(call, "at_least") && measure <= call_arg(call, "at_most"));
}

static const struct tank *target_of(const struct ai_context *context)
{
    return &context->match->tanks[context->blackboard.target];
}

static enum node_status is_chance(struct ai_context *context, struct call *call)
{
    return status_of(context_draw(context, call, 100) < call_arg(call, "percent"));
}

/* Tests the round's number. In the shop, that is the round which is about to begin. */
static enum node_status is_round(struct ai_context *context, struct call *call)
{
    return within(call, context->match->round + (context->match->phase == PHASE_SHOP));
}

static enum node_status is_rounds_left(struct ai_context *context, struct call *call)
{
    return within(call, context_rounds_left(context));
}

static enum node_status is_cycle(struct ai_context *context, struct call *call)
{
    return within(call, context->match->round_turn / context->match->setup.player_count + 1);
}

static enum node_status is_gold(struct ai_context *context, struct call *call)
{
    return within(call, context_player(context)->gold);
}

static enum node_status is_lead(struct ai_context *context, struct call *call)
{
    const struct match *match = context->match;
    int rival = -UNBOUNDED;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (!match_allied(match, context->slot, slot))
            rival = max(rival, ranking_of_match(match).side_scores[slot]);
    return within(call, ranking_of_match(match).side_scores[context->slot] - rival);
}

/* Tests how many opponents live. In the shop, those who died in the last round count too. */
static enum node_status is_opponents(struct ai_context *context, struct call *call)
{
    const struct match *match = context->match;
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        count += match->phase == PHASE_SHOP ? !match_allied(match, context->slot, slot)
                                            : context_is_opponent(context, slot);
    return within(call, count);
}

static enum node_status is_hp(struct ai_context *context, struct call *call)
{
    return within(call, context_tank(context)->hp);
}

static enum node_status is_wind(struct ai_context *context, struct call *call)
{
    return within(call, abs(context->match->wind));
}

static enum node_status is_buried(struct ai_context *context, struct call *call)
{
    (void)call;
    return status_of(context_tank(context)->buried);
}

static enum node_status is_shielded(struct ai_context *context, struct call *call)
{
    (void)call;
    return status_of(match_shielded(context->match, context->slot));
}

static enum node_status is_target_hp(struct ai_context *context, struct call *call)
{
    return within(call, target_of(context)->hp);
}

static enum node_status is_target_distance(struct ai_context *context, struct call *call)
{
    return within(call, abs(target_of(context)->at.x - context_tank(context)->at.x) / CELL_UNITS);
}

static enum node_status is_target_height(struct ai_context *context, struct call *call)
{
    return within(call, (context_tank(context)->at.y - target_of(context)->at.y) / CELL_UNITS);
}

static enum node_status is_target_buried(struct ai_context *context, struct call *call)
{
    (void)call;
    return status_of(target_of(context)->buried);
}

static enum node_status is_target_shielded(struct ai_context *context, struct call *call)
{
    (void)call;
    return status_of(match_shielded(context->match, context->blackboard.target));
}

static enum node_status is_stock(struct ai_context *context, struct call *call)
{
    struct weapon_set weapons = context_weapons_of_kind(context, call);
    int count = 0;

    for (int weapon = 0; weapon < context->match->setup.rules->weapon_count; weapon++)
        if (weapons.has[weapon])
            count += max(0, match_stock(context->match, context->slot, weapon));
    return within(call, count);
}

static enum node_status is_plan_harm(struct ai_context *context, struct call *call)
{
    const struct plan *best = plans_best(&context->blackboard);

    return best ? within(call, in_hp(best->harm)) : FAILED;
}

static enum node_status is_plan_risk(struct ai_context *context, struct call *call)
{
    const struct plan *best = plans_best(&context->blackboard);

    return best ? within(call, in_hp(best->risk)) : FAILED;
}

static enum node_status is_plan_kill(struct ai_context *context, struct call *call)
{
    const struct plan *best = plans_best(&context->blackboard);

    return best ? within(call, best->kill) : FAILED;
}

#define RANGE_PARAMS                                                                               \
    NUMBER_PARAM("at_least", -UNBOUNDED, -UNBOUNDED, UNBOUNDED),                                   \
        NUMBER_PARAM("at_most", UNBOUNDED, -UNBOUNDED, UNBOUNDED)

const struct leaf condition_leaves[] = {
    {"chance", N_("Succeeds at random, with the given chance in percent."), NODE_CONDITION,
     TREE_ANY, is_chance, .params = {NUMBER_PARAM("percent", 50, 0, 100)}},
    {"round", N_("Tests the number of the round."), NODE_CONDITION, TREE_ANY, is_round,
     .params = {RANGE_PARAMS}},
    {"rounds_left", N_("Tests how many rounds are yet to begin."), NODE_CONDITION, TREE_ANY,
     is_rounds_left, .params = {RANGE_PARAMS}},
    {"gold", N_("Tests its gold."), NODE_CONDITION, TREE_ANY, is_gold, .params = {RANGE_PARAMS}},
    {"lead", N_("Tests by how much its team's score leads."), NODE_CONDITION, TREE_ANY, is_lead,
     .params = {RANGE_PARAMS}},
    {"stock", N_("Tests how many shots of a kind it holds."), NODE_CONDITION, TREE_ANY, is_stock,
     .params = {RANGE_PARAMS, KIND_PARAMS}},
    {"cycle", N_("Tests how many turns each player has had in this round."), NODE_CONDITION,
     TREE_TURN, is_cycle, .params = {RANGE_PARAMS}},
    {"opponents", N_("Tests how many opponents are alive."), NODE_CONDITION, TREE_ANY, is_opponents,
     .params = {RANGE_PARAMS}},
    {"hp", N_("Tests its HP."), NODE_CONDITION, TREE_TURN, is_hp, .params = {RANGE_PARAMS}},
    {"wind", N_("Tests the strength of the wind."), NODE_CONDITION, TREE_TURN, is_wind,
     .params = {RANGE_PARAMS}},
    {"buried", N_("Succeeds if it is buried."), NODE_CONDITION, TREE_TURN, .run = is_buried},
    {"shielded", N_("Succeeds if it is shielded."), NODE_CONDITION, TREE_TURN, .run = is_shielded},
    {"target_hp", N_("Tests the target's HP."), NODE_CONDITION, TREE_TURN, is_target_hp,
     .params = {RANGE_PARAMS}},
    {"target_distance", N_("Tests how many metres away the target is."), NODE_CONDITION, TREE_TURN,
     is_target_distance, .params = {RANGE_PARAMS}},
    {"target_height", N_("Tests how many metres higher the target stands."), NODE_CONDITION,
     TREE_TURN, is_target_height, .params = {RANGE_PARAMS}},
    {"target_buried", N_("Succeeds if the target is buried."), NODE_CONDITION, TREE_TURN,
     .run = is_target_buried},
    {"target_shielded", N_("Succeeds if the target is shielded."), NODE_CONDITION, TREE_TURN,
     .run = is_target_shielded},
    {"plan_harm", N_("Tests the harm that the best plan should do."), NODE_CONDITION, TREE_TURN,
     is_plan_harm, .params = {RANGE_PARAMS}},
    {"plan_risk", N_("Tests what the best plan should cost its own side."), NODE_CONDITION,
     TREE_TURN, is_plan_risk, .params = {RANGE_PARAMS}},
    {"plan_kill", N_("Tests how likely the best plan is to kill."), NODE_CONDITION, TREE_TURN,
     is_plan_kill, .params = {RANGE_PARAMS}},
    {0},
};
