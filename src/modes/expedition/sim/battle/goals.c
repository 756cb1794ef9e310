#include "modes/expedition/sim/battle/goals.h"

#include "base/arith.h"
#include "modes/expedition/sim/battle/foes.h"
#include "sim/tanks/harm.h"

#include <stddef.h>

const struct battle_goal *goals_current(const struct match *match)
{
    const struct battle_state *battle = battle_of(match);

    return battle->on_site && battle->goal >= 0
               ? &battle_rules(match->setup.rules)->goals[battle->goal]
               : NULL;
}

static bool is_of(const struct match *match, int slot, enum party party)
{
    if (party == PARTY_ANY || party == PARTY_PLAYER)
        return party == PARTY_ANY || slot == PLAYER;
    return party == PARTY_WARD ? battle_is_ward(match, slot) : match_opposed(match, PLAYER, slot);
}

/* Whether the event at `index` took the last HP of its tank. */
static bool is_fatal(const struct turn *turn, const struct match *match, int index)
{
    int slot = turn->events[index].slot;

    for (int i = index + 1; i < turn->event_count; i++)
        if (turn->events[i].slot == slot && turn->events[i].lost > 0)
            return false;
    return turn->events[index].lost > 0 && !match->tanks[slot].alive;
}

static int count_turn(const struct turn *turn, const struct match *match,
                      const struct battle_goal *goal)
{
    unsigned befallen = 0;
    int count = 0;

    for (int i = 0; i < turn->event_count; i++) {
        const struct event *event = &turn->events[i];

        if (!(goal->events >> event->kind & 1) || event->slot == NOBODY ||
            !is_of(match, event->slot, goal->to) || !is_of(match, event->by, goal->by))
            continue;
        count += goal->measure == MEASURE_HP      ? event->lost
                 : goal->measure == MEASURE_KILLS ? is_fatal(turn, match, i)
                                                  : !(befallen >> event->slot & 1);
        befallen |= 1u << event->slot;
    }
    return count;
}

void goals_count(struct turn *turn, struct match *match)
{
    const struct battle_goal *goal = goals_current(match);
    struct battle_state *battle = battle_to_change(match);
    bool was_met = goals_are_met(match);

    if (!goal)
        return;

    int count = count_turn(turn, match, goal);
    battle->goal_count =
        goal->at_once ? max(battle->goal_count, count) : battle->goal_count + count;
    if (!was_met && goals_are_met(match))
        harm_report(
            turn, match, PLAYER, NO_BLAME,
            (struct event){.kind = EVENT_OF_MODE, .mode_kind = BATTLE_GOAL, .what = battle->goal});
}

bool goals_are_met(const struct match *match)
{
    const struct battle_goal *goal = goals_current(match);
    int count = battle_of(match)->goal_count;

    return goal && (goal->at_most ? count <= goal->number : count >= goal->number);
}

bool goals_are_lost(const struct match *match)
{
    const struct battle_goal *goal = goals_current(match);

    if (!goal || goals_are_met(match))
        return false;
    for (int tank = MAX_PLAYERS; goal->object >= 0 && !goal->at_most && tank < MAX_TANKS; tank++)
        if (match->tanks[tank].alive && match->tanks[tank].type == goal->object)
            return false;
    return goal->at_most || goal->object >= 0;
}
