#include "modes/expedition/sim/battle/flow.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/translate.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/goals.h"
#include "modes/expedition/sim/battle/threats.h"
#include "modes/expedition/sim/battle/volley.h"
#include "sim/field/flag.h"
#include "sim/tanks/harm.h"
#include "sim/turn.h"

#include <stdlib.h>

/* Off a site, only the first enemy marks attacks. If it has none, the region's hazard may come. */
static void mark_next_attack(struct match *match)
{
    struct battle_state *battle = battle_to_change(match);
    const struct enemy *first = battle_unit(match, FIRST_ENEMY);

    battle->threat_count = 0;
    if (first->attack_count > 0)
        threats_mark(match, first->attacks[battle->turns % first->attack_count], FIRST_ENEMY,
                     PLAYER, match->tanks[PLAYER].at);
    else
        threats_mark_hazard(match);
    threats_drop_foiled(match);
}

int battle_open_round(struct match *match)
{
    match->active = PLAYER;
    (battle_of(match)->on_site ? volley_open : mark_next_attack)(match);
    return PLAYER;
}

bool battle_holds_wind(const struct match *match)
{
    return battle_of(match)->on_site;
}

int battle_least_hp(const struct match *match, int slot)
{
    return battle_of(match)->units[slot].least_hp;
}

/* On a site, every tank but the player's has the enemy's turn as its own. */
bool battle_takes_turns(const struct match *match, int slot)
{
    if (slot == PLAYER || slot >= match->setup.player_count)
        return slot == PLAYER;
    if (battle_of(match)->on_site)
        return match->active == PLAYER || match->active == slot;
    return *battle_unit(match, slot)->ai;
}

/* Off a site, any convoy comes after the player, and then one enemy, each in turn. */
int battle_next_player(struct match *match)
{
    struct battle_state *battle = battle_to_change(match);
    int count = match->setup.player_count - FIRST_ENEMY - (battle->convoy != NOBODY);

    if (match_opposed(match, PLAYER, match->active))
        return PLAYER;
    if (battle->on_site)
        return volley_leader(match);
    if (match->active == PLAYER && battle->convoy != NOBODY)
        return battle->convoy;
    for (int i = 0; i < count; i++) {
        int slot = FIRST_ENEMY + (battle->last_enemy + i) % count;

        if (match->tanks[slot].alive && battle_takes_turns(match, slot)) {
            battle->last_enemy = slot;
            return slot;
        }
    }
    return PLAYER;
}

const char *battle_refusal(const struct match *match, const struct record *record)
{
    const struct command *command = &record->command;

    if (record->kind == &shot_record && battle_is_volley(match) &&
        (!command->hold || command->drive || command->jump_count || command->skill || command->use))
        return N_("a move or a shot in the turn in which the enemies fire as one");
    return NULL;
}

/* A computer player may try an enemy's own shot on a copy of the match, and that is no volley. */
static bool is_volley(const struct turn *turn)
{
    return turn->slot != PLAYER && turn->command.hold;
}

void battle_act(struct turn *turn, struct match *match)
{
    if (battle_of(match)->on_site && is_volley(turn))
        volley_fire(turn, match);
    else if (!battle_of(match)->on_site && match_opposed(match, PLAYER, turn->slot))
        threats_strike(turn, match);
}

static bool is_at_flag(const struct match *match, int slot)
{
    return match->flag_count > 0 && flag_reaches(&match->flags[0], match->tanks[slot].at);
}

static bool is_cleared(const struct match *match, const struct stop *stop)
{
    const struct battle_state *battle = battle_of(match);

    return battle_enemy_count(match) + battle->coming.announced <= stop->plan->spared &&
           stop_reserve(stop, battle->called) < 0;
}

static void report_yielding(struct turn *turn, struct match *match)
{
    struct stop stop = stop_current(match);

    if (!is_cleared(match, &stop) || battle_judge(match).winner != PLAYER)
        return;
    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        if (battle_is_enemy(match, slot))
            harm_report(turn, match, slot, NO_BLAME,
                        (struct event){.kind = EVENT_OF_MODE,
                                       .mode_kind = BATTLE_YIELD,
                                       .what = battle_of(match)->units[slot].kind});
}

/* On a site, a flag is held only by whoever is still there once the enemy has fired. */
static void end_turn_on_site(struct turn *turn, struct match *match)
{
    struct battle_state *battle = battle_to_change(match);

    goals_count(turn, match);
    volley_review(match);
    if (!is_volley(turn)) {
        battle->player_moved = abs(match->tanks[PLAYER].at.x / CELL_UNITS - battle->player_column);
        return;
    }
    battle->held += is_at_flag(match, PLAYER);
    volley_advance(turn, match);
    volley_prepare(match);
}

void battle_end_turn(struct turn *turn, struct match *match)
{
    struct battle_state *battle = battle_to_change(match);

    battle->turns += turn->slot == PLAYER;
    if (battle->on_site) {
        end_turn_on_site(turn, match);
        report_yielding(turn, match);
        return;
    }
    battle->held += turn->slot == PLAYER && is_at_flag(match, PLAYER);
    if (match_opposed(match, PLAYER, turn->slot))
        mark_next_attack(match);
    threats_drop_foiled(match);
}

static bool has_chief(const struct match *match)
{
    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive && battle_of(match)->units[slot].chief)
            return true;
    return false;
}

static bool objective_is_met(const struct match *match, const struct stop *stop)
{
    const struct battle_state *battle = battle_of(match);
    bool cleared = is_cleared(match, stop);
    int lasted = battle->turns - (battle->on_site && match->active == PLAYER);

    switch (stop->plan->objective) {
    case OBJECTIVE_OUTLAST:
    case OBJECTIVE_DEFEND:
        return cleared || lasted >= stop->plan->turns;
    case OBJECTIVE_CROSS:
        return cleared || (!has_chief(match) &&
                           (battle->on_site ? is_at_flag(match, PLAYER) : battle->held > 0));
    case OBJECTIVE_HOLD:
        return cleared || (!has_chief(match) && battle->held >= stop->plan->turns);
    case OBJECTIVE_ESCORT:
        return cleared || is_at_flag(match, battle->convoy);
    case OBJECTIVE_TOPPLE:
    case OBJECTIVE_BOSS:
        return !has_chief(match);
    default:
        return cleared;
    }
}

/* Whether the convoy is lost, or the run's last hope, or the last ward of any battle but a boss's.
 */
static bool has_failed(const struct match *match, const struct stop *stop)
{
    struct battle_report report = battle_report(match);
    int convoy = battle_of(match)->convoy;

    if (convoy != NOBODY && !match->tanks[convoy].alive)
        return true;
    return report.wards_lost > 0 &&
           (battle_hope(match) == 0 ||
            (report.wards_lost == report.wards && stop->plan->objective != OBJECTIVE_BOSS));
}

/* The last turn is broken off before the enemy fires, unless the aim can be met only after that. */
static bool is_too_late(const struct match *match, const struct stop *stop)
{
    enum objective objective = stop->plan->objective;

    return battle_of(match)->turns >= stop_turn_limit(match) &&
           (!battle_of(match)->on_site || match->active != PLAYER ||
            (objective != OBJECTIVE_DEFEND && objective != OBJECTIVE_HOLD &&
             objective != OBJECTIVE_ESCORT));
}

struct round_result battle_judge(const struct match *match)
{
    struct stop stop = stop_current(match);
    struct round_result result = {.winner = NOBODY, .turns = match->round_turn};

    if (!match->tanks[PLAYER].alive)
        result.ending = ENDING_WIPE;
    else if (has_failed(match, &stop))
        result.ending = ENDING_FAILED;
    else if (objective_is_met(match, &stop))
        result = (struct round_result){ENDING_GOAL, PLAYER, .turns = match->round_turn};
    else if (is_too_late(match, &stop))
        result.ending = ENDING_TURNCAP;
    return result;
}

void battle_close(struct match *match)
{
    battle_to_change(match)->threat_count = 0;
    battle_to_change(match)->coming.announced = false;
}

struct battle_report battle_report(const struct match *match)
{
    struct battle_report report = {.turns = battle_of(match)->turns,
                                   .has_bonus = goals_current(match),
                                   .bonus_met = goals_are_met(match)};

    for (int slot = FIRST_ENEMY; battle_of(match)->on_site && slot < match->setup.player_count;
         slot++) {
        report.wards += battle_is_ward(match, slot);
        report.wards_lost += battle_is_ward(match, slot) && !match->tanks[slot].alive;
    }
    return report;
}

int battle_hope(const struct match *match)
{
    int lost = match->phase == PHASE_ROUND ? battle_report(match).wards_lost : 0;

    return expedition_rules(match->setup.rules)->hope > 0
               ? max(expedition_of(match)->hope - lost, 0)
               : -1;
}

static uint32_t hash_numbers(uint32_t sum, const int numbers[], int count)
{
    for (int i = 0; i < count; i++)
        sum = fnv_word(sum, (uint32_t)numbers[i]);
    return sum;
}

static uint32_t hash_site(uint32_t sum, const struct match *match)
{
    const struct battle_state *battle = battle_of(match);
    const int numbers[] = {battle->called,      battle->next_call,   battle->coming.announced,
                           battle->coming.kind, battle->coming.at.x, battle->goal_count,
                           battle->player_moved};

    for (int i = 0; i < battle->threat_count; i++) {
        const struct threat *threat = &battle->threats[i];
        const int aim[] = {threat->attack, threat->by, threat->angle, threat->power};

        sum = hash_numbers(sum, aim, COUNT_OF(aim));
    }
    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++) {
        const struct unit *unit = &battle->units[slot];
        const int state[] = {unit->kind,    unit->victim,   unit->attacks, unit->least_hp,
                             unit->stymied, unit->changing, unit->wary};

        sum = hash_numbers(sum, state, COUNT_OF(state));
    }
    return hash_numbers(sum, numbers, COUNT_OF(numbers));
}

uint32_t battle_hash(uint32_t sum, const struct match *match)
{
    const struct battle_state *battle = battle_of(match);
    const int numbers[] = {battle->turns, battle->held, battle->last_enemy};
    int columns[MAX_MARKS];

    sum = hash_numbers(sum, numbers, COUNT_OF(numbers));
    for (int i = 0; i < battle->threat_count; i++)
        sum = hash_numbers(sum, columns, threat_columns(match, &battle->threats[i], columns));
    return battle->on_site ? hash_site(sum, match) : sum;
}

const struct event_spec battle_events[] = {
    [BATTLE_STRIKE] = {"strike", ABOUT_MODE, "what", NULL, NULL, HARMLESS, UNAIMED},
    [BATTLE_CHANGE] = {"change", ABOUT_MODE, "what", NULL, NULL, HARMLESS, UNAIMED},
    [BATTLE_YIELD] = {"yield", ABOUT_MODE, "what", NULL, NULL, HARMLESS, 0},
    [BATTLE_GOAL] = {"goal", ABOUT_MODE, "what", NULL, NULL, HARMLESS, 0},
    {0},
};

const char *battle_event_key(const struct rules *rules, const struct event *event)
{
    const struct battle_rules *content = battle_rules(rules);

    return event->mode_kind == BATTLE_STRIKE ? content->attacks[event->what].key
           : event->mode_kind == BATTLE_GOAL ? content->goals[event->what].key
                                             : content->enemies[event->what].key;
}
