#include "modes/expedition/sim/battle/flow.h"

#include "base/hash.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/threats.h"
#include "sim/flag.h"
#include "sim/turn.h"

#include <stddef.h>

int battle_open_round(struct match *match)
{
    struct battle_state *battle = battle_to_change(match);

    battle->turns = battle->held = battle->last_enemy = 0;
    threats_mark(match);
    return PLAYER;
}

bool battle_takes_turns(const struct match *match, int slot)
{
    if (slot == PLAYER || slot >= match->setup.player_count)
        return slot == PLAYER;

    struct stop stop = stop_current(match);
    return *stop_enemy(match->setup.rules, &stop, slot)->ai;
}

/* After the player comes any convoy, and then one enemy, each in turn. */
int battle_next_player(struct match *match)
{
    struct battle_state *battle = battle_to_change(match);
    const struct battle_plan *plan = stop_current(match).plan;

    if (match->active == PLAYER && plan->objective == OBJECTIVE_ESCORT)
        return plan->enemy_count + 1;
    if (match_opposed(match, PLAYER, match->active))
        return PLAYER;
    for (int i = 0; i < plan->enemy_count; i++) {
        int slot = FIRST_ENEMY + (battle->last_enemy + i) % plan->enemy_count;

        if (match->tanks[slot].alive && battle_takes_turns(match, slot)) {
            battle->last_enemy = slot;
            return slot;
        }
    }
    return PLAYER;
}

void battle_act(struct turn *turn, struct match *match)
{
    if (match_opposed(match, PLAYER, turn->slot))
        threats_strike(turn, match);
}

void battle_end_turn(struct turn *turn, struct match *match)
{
    struct battle_state *battle = battle_to_change(match);

    if (turn->slot == PLAYER) {
        battle->turns++;
        battle->held +=
            match->flag_count > 0 && flag_reaches(&match->flags[0], match->tanks[PLAYER].at);
    }
    if (match_opposed(match, PLAYER, turn->slot))
        threats_mark(match);
    threats_drop_foiled(match);
}

static bool objective_is_met(const struct match *match, const struct battle_plan *plan)
{
    const struct battle_state *battle = battle_of(match);
    const struct tank *convoy = &match->tanks[plan->enemy_count + 1];
    bool cleared = true;

    for (int slot = FIRST_ENEMY; slot <= plan->enemy_count; slot++)
        cleared &= !match->tanks[slot].alive;
    switch (plan->objective) {
    case OBJECTIVE_OUTLAST:
        return cleared || battle->turns >= plan->turns;
    case OBJECTIVE_CROSS:
        return cleared || battle->held > 0;
    case OBJECTIVE_HOLD:
        return cleared || battle->held >= plan->turns;
    case OBJECTIVE_ESCORT:
        return convoy->alive && (cleared || flag_reaches(&match->flags[0], convoy->at));
    case OBJECTIVE_TOPPLE:
    case OBJECTIVE_BOSS:
        return !match->tanks[FIRST_ENEMY].alive;
    default:
        return cleared;
    }
}

/* A boss's flood ends its battle. For a tank that no flood harms, there is a limit even there. */
struct round_result battle_judge(const struct match *match)
{
    const struct battle_plan *plan = stop_current(match).plan;
    int limit = stop_turn_limit(match);
    struct round_result result = {.winner = NOBODY, .turns = match->round_turn};

    if (!match->tanks[PLAYER].alive)
        result.ending = ENDING_WIPE;
    else if (objective_is_met(match, plan))
        result = (struct round_result){ENDING_GOAL, PLAYER, .turns = match->round_turn};
    else if (plan->objective == OBJECTIVE_ESCORT && !match->tanks[plan->enemy_count + 1].alive)
        result.ending = ENDING_FAILED;
    else if (battle_of(match)->turns >= limit)
        result.ending = ENDING_TURNCAP;
    return result;
}

void battle_close(struct match *match)
{
    battle_to_change(match)->threat.count = 0;
}

struct battle_report battle_report(const struct match *match)
{
    return (struct battle_report){.turns = battle_of(match)->turns};
}

uint32_t battle_hash(uint32_t sum, const struct match *match)
{
    const struct battle_state *battle = battle_of(match);

    sum = fnv_word(sum, (uint32_t)battle->turns);
    sum = fnv_word(sum, (uint32_t)battle->held);
    sum = fnv_word(sum, (uint32_t)battle->last_enemy);
    for (int i = 0; i < battle->threat.count; i++)
        sum = fnv_word(sum, (uint32_t)battle->threat.columns[i]);
    return sum;
}

/* The expedition's only kind of event: the marked attack `what` falls. */
const struct event_spec battle_events[] = {
    {"strike", ABOUT_MODE, "what", NULL, NULL, HARMLESS, UNAIMED}, {0}};

const char *battle_event_key(const struct rules *rules, const struct event *event)
{
    return battle_rules(rules)->attacks[event->what].key;
}
