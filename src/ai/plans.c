#include "ai/plans.h"

#include "ai/undermine.h"
#include "base/arith.h"
#include "base/translate.h"

#include <stddef.h>
#include <stdlib.h>

enum {
    TURRET_PERCENT = 50, /* what an HP of a turret is worth, against an HP of a tank */
    SAMPLE_REACH = 26 * CELL_UNITS,
    LATER_PERCENT = 70,  /* what later harm is worth, since it may never come */
    MISS_PER_CELL = 3,   /* the cost of each cell of a miss, so that a futile shot digs the way */
    FARTHEST_MISS = 400, /* in cells: a wider miss costs no more */
    GOLD_PER_THRIFT = 1000,  /* the gold that is worth 1 HP for each point of thrift */
    GRAND_COLLAPSE = 100000, /* the cell moves that earn the whole worth of spectacle */
};

void plans_add(struct blackboard *blackboard, const struct plan *plan)
{
    struct plan *worst = blackboard->plans;

    if (blackboard->plan_count < MAX_PLANS) {
        blackboard->plans[blackboard->plan_count++] = *plan;
        return;
    }
    for (int i = 1; i < MAX_PLANS; i++)
        if (blackboard->plans[i].value < worst->value)
            worst = &blackboard->plans[i];
    if (plan->value > worst->value)
        *worst = *plan;
}

const struct plan *plans_best(const struct blackboard *blackboard)
{
    const struct plan *best = NULL;

    for (int i = 0; i < blackboard->plan_count; i++)
        if (!best || blackboard->plans[i].value > best->value)
            best = &blackboard->plans[i];
    return best;
}

/* By insertion, because qsort leaves the order of equals to the platform. */
static void sort_by_value(struct blackboard *blackboard)
{
    for (int i = 1; i < blackboard->plan_count; i++) {
        struct plan plan = blackboard->plans[i];
        int place = i;

        for (; place > 0 && blackboard->plans[place - 1].value < plan.value; place--)
            blackboard->plans[place] = blackboard->plans[place - 1];
        blackboard->plans[place] = plan;
    }
}

void plans_keep_best(struct blackboard *blackboard, int each)
{
    int kept = 0;

    sort_by_value(blackboard);
    for (int i = 0; i < blackboard->plan_count; i++) {
        const struct command *command = &blackboard->plans[i].command;
        int like = 0;

        for (int j = 0; j < kept; j++)
            like += blackboard->plans[j].command.weapon == command->weapon &&
                    blackboard->plans[j].command.drive == command->drive &&
                    blackboard->plans[j].support == blackboard->plans[i].support;
        if (like < each)
            blackboard->plans[kept++] = blackboard->plans[i];
    }
    blackboard->plan_count = kept;
}

/* How far a tank stands beyond a landing, as the weapon profiles count it. */
static int offset_of(const struct ai_context *context, struct point landing, int slot)
{
    struct point tank = context->match->tanks[slot].at;
    int side = landing.x >= context_tank(context)->at.x ? 1 : -1;
    int distance = point_distance(landing, tank);

    return (tank.x - landing.x) * side >= 0 ? distance : -distance;
}

static int harm_later(const struct ai_context *context, const struct plan *plan, int slot)
{
    const struct weapon_profile *profile = &context->profiles.weapons[plan->command.weapon];

    if (!(profile->kinds >> KIND_LINGERING & 1))
        return 0;
    return harm_curve_at(&profile->later, offset_of(context, plan->landing, slot)) * LATER_PERCENT /
           100;
}

static int value_of_losses(const struct ai_context *context, const struct losses *losses, int later,
                           int slot)
{
    const int *preferences = context->blackboard.preferences;
    int full_hp = context->match->setup.rules->traits[TRAIT_HP];
    int rest = later + losses->saves * full_hp * SAVE_PERCENT / 100 - losses->healed -
               losses->turrets * TURRET_PERCENT / 100;
    int pending = losses->pending * LATER_PERCENT / 100;
    int death = losses->dead ? full_hp / 2 : 0;

    if (!context_is_opponent(context, slot))
        return -preferences[PREFERENCE_CAUTION] * (losses_harm(losses) + rest + pending + death);

    /* A fall out of the map is a kill, but some rules credit its HP to nobody. */
    int fall = losses->off_the_map ? 0 : losses->fall;
    int value = (losses->blast + rest) * preferences[PREFERENCE_BLAST] +
                fall * preferences[PREFERENCE_FALL] +
                (losses->burial + pending) * preferences[PREFERENCE_BURIAL] +
                losses->dead * preferences[PREFERENCE_KILL] * VALUE_PER_HP;
    return slot == context->blackboard.target ? value
                                              : value / 100 * preferences[PREFERENCE_OTHERS];
}

void plan_by_outcome(const struct ai_context *context, struct plan *plan,
                     const struct outcome *outcome)
{
    const struct match *match = context->match;
    const struct shop_item *shop_item =
        &match->setup.rules->weapons[plan->command.weapon].shop_item;
    const int *preferences = context->blackboard.preferences;
    int miss =
        point_distance(plan->landing, trial_mark(match, context->blackboard.target)) / CELL_UNITS;

    plan->value = plan->harm = plan->collapse = plan->risk = 0;
    plan->kill = 100 * outcome->losses[context->blackboard.target].dead;
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        const struct losses *losses = &outcome->losses[slot];

        if (!match->tanks[slot].alive)
            continue;

        int left = losses->dead ? 0 : match->tanks[slot].hp - losses_harm(losses);
        int later = min(harm_later(context, plan, slot), left);
        plan->value += value_of_losses(context, losses, later, slot);
        if (context_is_opponent(context, slot)) {
            plan->harm += (losses_harm(losses) + later) * VALUE_PER_HP;
            plan->collapse += (losses->fall + losses->burial) * VALUE_PER_HP;
        } else {
            plan->risk += (losses_harm(losses) + later) * VALUE_PER_HP;
        }
    }
    if (plan->value > 0)
        plan->value /= context->profiles.weapons[plan->command.weapon].turns;
    if (plan->harm > 0) {
        int moved = outcome->moved < GRAND_COLLAPSE ? (int)outcome->moved : GRAND_COLLAPSE;

        plan->value +=
            preferences[PREFERENCE_SPECTACLE] * (moved / (GRAND_COLLAPSE / VALUE_PER_HP));
    }
    if (shop_item->start != ENDLESS)
        plan->value -= 1 + shop_item->price / (GOLD_PER_THRIFT / VALUE_PER_HP) *
                               preferences[PREFERENCE_THRIFT];

    /* To a player that has surveyed the ground, a shot that harms from afar is no miss. */
    int meant = context->blackboard.surveyed ? plan->harm : 0;
    plan->value -= max(MISS_PER_CELL * min(miss, FARTHEST_MISS) - meant, 0);
}

/* A flight is taken to be wrong about a tank by as much as it was about the dummy. */
static struct losses guess_losses(const struct ai_context *context, const struct plan *plan,
                                  int blast, int slot)
{
    const struct weapon_profile *profile = &context->profiles.weapons[plan->command.weapon];
    int offset = offset_of(context, plan->landing, slot), hp = context->match->tanks[slot].hp;
    int unseen = harm_curve_at(&profile->now, offset) - harm_curve_at(&profile->blast, offset);
    struct losses losses = {0};

    if (unseen < 0) {
        blast = max(0, blast + unseen);
        unseen = 0;
    }
    if (blast > 0 && match_shielded(context->match, slot))
        losses.saves = 1;
    else
        losses.blast = min(blast, hp);
    if (profile->kinds >> KIND_PILING & 1)
        losses.burial = min(unseen, hp - losses.blast);
    else
        losses.fall = min(unseen, hp - losses.blast);
    losses.dead = losses_harm(&losses) >= hp;
    return losses;
}

/* Adds what the ground did where the weapon was tried near by, weighted by how near. */
static void add_ground_samples(const struct blackboard *blackboard, struct plan *plan)
{
    int64_t value = 0, harm = 0;
    int whole = 0;

    for (int i = 0; i < blackboard->sample_count; i++) {
        const struct ground_sample *sample = &blackboard->samples[i];

        if (sample->weapon != plan->command.weapon ||
            abs(sample->at.x - plan->landing.x) >= SAMPLE_REACH)
            continue;

        int weight = max(SAMPLE_REACH - point_distance(sample->at, plan->landing), 0);
        value += (int64_t)weight * sample->value;
        harm += (int64_t)weight * sample->harm;
        whole += weight;
    }
    whole = max(whole, SAMPLE_REACH / 2);
    plan->value += (int)(value / whole);
    plan->harm += (int)(harm / whole);
    plan->collapse += (int)(harm / whole);
}

/* Raises a tank's losses to what a collapse threatens it with. */
static void add_peril(const struct ai_context *context, struct losses *losses,
                      const struct peril *peril, int slot)
{
    int hp = context->match->tanks[slot].hp;

    losses->blast = min(losses->blast + peril->blast, hp);
    losses->burial = min(max(losses->burial, peril->burial), hp - losses->blast);
    losses->fall = min(max(losses->fall, peril->fall), hp - losses->blast - losses->burial);
    losses->pending = min(max(losses->pending, peril->liquid), hp - losses_harm(losses));
    losses->dead = losses_harm(losses) >= hp;
}

/* Adds to an outcome what a cut would do. The player's own tank will first have made `move`. */
static void add_cut(const struct ai_context *context, struct outcome *outcome,
                    const struct cut *cut, const struct command *move)
{
    for (int slot = 0; slot < context->match->setup.player_count; slot++) {
        struct peril peril = cut->perils[slot];

        if (slot == context->slot && cut->support != NO_SUPPORT &&
            (move->drive || move->jump_count))
            peril = supports_peril(&context->supports, context->match, cut->support, slot,
                                   context_move_end(context, move));
        if (context->match->tanks[slot].alive)
            add_peril(context, &outcome->losses[slot], &peril, slot);
    }
}

int plans_value_of_cut(const struct ai_context *context, const struct cut *cut)
{
    struct plan plan = {.landing = trial_mark(context->match, context->blackboard.target)};
    struct outcome outcome = {0};

    add_cut(context, &outcome, cut, &context->blackboard.move);
    plan_by_outcome(context, &plan, &outcome);
    return plan.value;
}

/* Adds to an outcome the cuts that the last trial flight made, each support's only once. */
static void add_cuts(const struct ai_context *context, struct plan *plan, struct outcome *outcome)
{
    const struct turn *turn = &context->trial.turn;
    const struct cut *last = NULL;

    for (int i = 0; i < turn->detonation_count; i++) {
        const struct cut *cut = undermine_cut_by(context, &turn->detonations[i]);

        if (!cut || (last && last->support == cut->support))
            continue;
        add_cut(context, outcome, cut, &plan->command);
        plan->support = cut->support;
        last = cut;
    }
}

struct plan plan_by_flight(struct ai_context *context, const struct command *command)
{
    struct plan plan = plan_by_flight_alone(context, command);

    add_ground_samples(&context->blackboard, &plan);
    return plan;
}

struct plan plan_by_flight_alone(struct ai_context *context, const struct command *command)
{
    const struct match *match = context->match;
    struct plan plan = {.command = *command, .reliability = 100, .support = NO_SUPPORT};
    struct outcome outcome = {0};
    struct landing landing;

    trial_fly(&context->trial, match, command, &landing);
    plan.landing = landing.at;
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive)
            outcome.losses[slot] = guess_losses(context, &plan, landing.harm[slot], slot);
    if (context->blackboard.surveyed)
        add_cuts(context, &plan, &outcome);
    plan_by_outcome(context, &plan, &outcome);
    return plan;
}

void plan_blend(struct plan *mean, const struct plan *sample, int count)
{
    mean->value += (sample->value - mean->value) / (count + 1);
    mean->harm += (sample->harm - mean->harm) / (count + 1);
    mean->collapse += (sample->collapse - mean->collapse) / (count + 1);
    mean->risk += (sample->risk - mean->risk) / (count + 1);
    mean->kill += (sample->kill - mean->kill) / (count + 1);
}

enum node_status plans_report(const struct ai_context *context, struct call *call)
{
    const struct plan *best = plans_best(&context->blackboard);

    if (!best)
        return FAILED;
    call_say_number(call, _("best of %1$d is %2$s"), context->blackboard.plan_count,
                    context->match->setup.rules->weapons[best->command.weapon].shop_item.key);
    call_say_number(call, _(", for %d HP"), in_hp(best->harm), "");
    if (in_hp(best->collapse) > 0)
        call_say_number(call, _(" (%d by the ground)"), in_hp(best->collapse), "");
    return SUCCEEDED;
}
