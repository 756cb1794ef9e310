#include "sim/shots/judgement.h"

#include "base/hash.h"
#include "sim/tanks/condition.h"
#include "sim/tanks/tank.h"

enum {
    DICE_SALT = 0xD1CE,
    TARGET_UNITS = 16 * CELL_UNITS, /* how near the target of an action without a reach is */
};

_Static_assert(MAX_TANKS < 32, "ACTION_SKIPPED must differ from every set of tanks");

/* A turn that is only foreseen must not give the dice away, so in it the likelier thing happens. */
static bool is_lucky(struct turn *turn, int percent)
{
    if (turn->foreseen)
        return percent >= PERCENT / 2;
    return (int)(chance(turn->seed, turn->judgements, DICE_SALT, 0) % PERCENT) < percent;
}

static struct stance stance_of(const struct turn *turn, const struct match *match, int tank)
{
    struct stance stance = tank == turn->slot ? turn->stance : (struct stance){0};

    if (tank != turn->slot || !turn->foreseen)
        stance.at = match->tanks[tank].at;
    return stance;
}

/* Whether those of an action's conditions that have this `about` are met by `tank`, or at `at`. */
static bool all_met(struct turn *turn, const struct match *match, const struct hook_action *action,
                    enum about about, int tank, struct point at)
{
    for (const struct condition *condition = action->conditions;
         condition < action->conditions + action->condition_count; condition++) {
        if (condition->about != about)
            continue;
        if (++turn->judgements > MAX_JUDGEMENTS)
            return false;
        if (about == ABOUT_PLACE
                ? !condition_met_at(&match->ground, condition, at)
                : tank == NOBODY ||
                      !condition_met_by_tank(match, condition, tank, stance_of(turn, match, tank)))
            return false;
    }
    return true;
}

static bool tests_target(const struct hook_action *action)
{
    for (int i = 0; i < action->condition_count; i++)
        if (action->conditions[i].about == ABOUT_TARGET)
            return true;
    return false;
}

/* A bit for each tank that is a target of the action, and meets its conditions. */
static uint32_t fit_targets(struct turn *turn, const struct match *match,
                            const struct missile *missile, const struct hook_action *action)
{
    uint32_t fit = 0;

    for (int tank = 0; tank < MAX_TANKS; tank++) {
        int distance = tank_distance(stance_of(turn, match, tank).at, missile->at);
        /* A hook that runs at a wreck has that wreck for a target. */
        bool is_there = match->tanks[tank].alive || distance == 0;
        bool is_target = action->reach ? distance < action->reach
                                       : distance < TARGET_UNITS && tank != missile->source;

        if (is_there && is_target && all_met(turn, match, action, ABOUT_TARGET, tank, missile->at))
            fit |= 1u << tank;
    }
    return fit;
}

uint32_t judgement_of(struct turn *turn, const struct match *match, const struct missile *missile,
                      const struct hook_action *action)
{
    if (action->chance && (++turn->judgements > MAX_JUDGEMENTS || !is_lucky(turn, action->chance)))
        return ACTION_SKIPPED;
    if (action->condition_count == 0)
        return 0;
    if (!all_met(turn, match, action, ABOUT_PLACE, NOBODY, missile->at) ||
        !all_met(turn, match, action, ABOUT_SELF, missile->source, missile->at))
        return ACTION_SKIPPED;
    if (!tests_target(action))
        return 0;
    /* With no tank fit, every bit is set: that is ACTION_SKIPPED. */
    return ++turn->judgements > MAX_JUDGEMENTS ? ACTION_SKIPPED
                                               : ~fit_targets(turn, match, missile, action);
}
