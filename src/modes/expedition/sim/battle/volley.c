#include "modes/expedition/sim/battle/volley.h"

#include "base/arith.h"
#include "ground/liquid.h"
#include "modes/expedition/sim/battle/foes.h"
#include "modes/expedition/sim/battle/gait.h"
#include "modes/expedition/sim/battle/gunnery.h"
#include "modes/expedition/sim/battle/muster.h"
#include "modes/expedition/sim/battle/threats.h"
#include "sim/field/arrival.h"
#include "sim/shots/shot.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/march.h"
#include "sim/tanks/placing.h"
#include "sim/tanks/tank.h"

#include <limits.h>

enum { GATE_ROOM = 28 /* cells that an arrival needs from any other tank */ };

int volley_leader(const struct match *match)
{
    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        if (battle_is_enemy(match, slot))
            return slot;
    return FIRST_ENEMY;
}

struct command volley_command(const struct match *match)
{
    const struct player *leader = &match->players[match->active];

    return (struct command){.angle = leader->angle, .power = leader->power, .hold = true};
}

/* Whether no tank but that in the slot `except` stands where one would land from a spot. */
static bool is_free(const struct match *match, struct spot spot, int except)
{
    struct point at = {spot.x * CELL_UNITS, spot_row(&match->ground, spot) * CELL_UNITS};

    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (slot != except && match->tanks[slot].alive &&
            tank_distance(match->tanks[slot].at, tank_middle(at)) < GATE_ROOM * CELL_UNITS)
            return false;
    return !tank_out_of_map(at);
}

static bool is_dry(const struct match *match, struct spot spot)
{
    return liquid_at(&match->ground, spot.x, spot_row(&match->ground, spot) - 1) == EMPTY;
}

/* The gates are used in turn. One that lies in a liquid comes late, and one that is taken last. */
static struct spot choose_gate(const struct match *match)
{
    const struct battle_state *battle = battle_of(match);
    struct spot best = {0};
    int least = INT_MAX;

    for (int i = 0; i < battle->gate_count; i++) {
        struct spot gate = battle->gates[(battle->called + i) % battle->gate_count];
        int faults = 2 * !is_free(match, gate, NOBODY) + !is_dry(match, gate);

        if (faults < least) {
            least = faults;
            best = gate;
        }
    }
    return best;
}

/* A reinforcement is announced when it is due, and sooner if the enemy is down to one tank. */
static void announce(struct match *match)
{
    struct battle_state *battle = battle_to_change(match);
    struct stop stop = stop_current(match);
    int kind = stop_reserve(&stop, battle->called), enemies = battle_enemy_count(match);
    int turn = battle->turns + 1, chiefs = 0;

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        chiefs += match->tanks[slot].alive && battle->units[slot].chief;
    if (kind < 0 || battle->coming.announced || enemies >= stop.plan->crowd ||
        (turn < battle->next_call && (enemies > 1 || chiefs > 0)) ||
        (stop.plan->objective == OBJECTIVE_DEFEND && turn >= stop.plan->turns))
        return;
    battle->coming = (struct coming){true, kind, choose_gate(match)};
    battle->called++;
    battle->next_call = turn + stop.plan->every;
}

/* A reinforcement comes down where it was announced, into whatever has since been put there. */
static void arrive(struct turn *turn, struct match *match)
{
    struct coming *coming = &battle_to_change(match)->coming;
    struct stop stop = stop_current(match);
    struct arrival arrival = {muster_start(match, &stop, coming->kind, ENEMY_TEAM), ENEMY_TEAM,
                              coming->at};
    int slot = arrival_bring(turn, match, &arrival);

    if (slot == NOBODY)
        return;
    if (is_free(match, coming->at, slot))
        place_tank(match, slot, coming->at);
    muster_finish(match, &stop, slot, coming->kind);
    coming->announced = false;
}

/* Whether the next attack of an enemy is not free to take either the player or a ward. */
static bool has_no_choice(const struct match *match, int slot)
{
    int attack = battle_unit(match, slot)->attacks[battle_of(match)->units[slot].attacks];
    enum victim victim = battle_rules(match->setup.rules)->attacks[attack].victim;

    return victim != VICTIM_ANY;
}

/*
 * Those that have no choice of victim aim first, so that the others can make up the shares. The
 * order also turns with the turns, so that it is not always the same enemy that threatens a ward.
 */
static void aim_all(struct match *match)
{
    int count = match->setup.player_count;
    unsigned aimed = 0;

    for (int i = 0; i < 2 * count; i++) {
        int slot = (i + battle_of(match)->turns) % count;

        if (aimed >> slot & 1 || !battle_is_enemy(match, slot) || match->tanks[slot].buried ||
            battle_of(match)->units[slot].changing || (i < count && !has_no_choice(match, slot)))
            continue;
        gunnery_aim(match, slot);
        aimed |= 1u << slot;
    }
}

/* The HP that a tank keeps until the player's next turn. A first phase stops at half. */
static int least_hp_of(const struct match *match, int slot)
{
    const struct enemy *enemy = battle_unit(match, slot);
    const struct tank *tank = &match->tanks[slot];
    int half = enemy->becomes >= 0 ? min(tank->full_hp / 2, tank->hp) : 0;

    return enemy->most_harm ? max(tank->hp - enemy->most_harm, max(half, 0)) : 0;
}

void volley_prepare(struct match *match)
{
    struct battle_state *battle = battle_to_change(match);

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        battle->units[slot].least_hp = least_hp_of(match, slot);
    battle->player_column = match->tanks[PLAYER].at.x / CELL_UNITS;
    battle->threat_count = 0;
    announce(match);
    aim_all(match);
    threats_mark_hazard(match);
}

/* Enemies of one kind begin at different attacks, so that they do not all do the same at once. */
static void stagger(struct match *match)
{
    struct unit *units = battle_to_change(match)->units;

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++) {
        int alike = 0;

        for (int other = FIRST_ENEMY; other < slot; other++)
            alike += units[other].kind == units[slot].kind;
        units[slot].attacks = alike % max(battle_unit(match, slot)->attack_count, 1);
    }
}

/* An enemy that has no shot where its site put it has looked for one before the battle begins. */
void volley_open(struct match *match)
{
    enum { TRIES = 3 };
    struct battle_state *battle = battle_to_change(match);
    struct trip trip;

    for (int i = 0; i < TRIES; i++) {
        stagger(match);
        aim_all(match);
        battle->threat_count = 0;
        for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++) {
            if (!battle->units[slot].stymied)
                continue;
            gait_plan(match, slot, &trip);
            match->tanks[slot].at = trip.end;
        }
    }
    stagger(match);
    volley_prepare(match);
}

void volley_review(struct match *match)
{
    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++)
        battle_to_change(match)->units[slot].changing =
            battle_is_enemy(match, slot) && battle_unit(match, slot)->becomes >= 0 &&
            2 * match->tanks[slot].hp <= match->tanks[slot].full_hp;
    threats_drop_foiled(match);
}

static void change(struct turn *turn, struct match *match, int slot)
{
    const struct enemy *was = battle_unit(match, slot);
    struct unit *unit = &battle_to_change(match)->units[slot];

    harm_report(
        turn, match, slot, NO_BLAME,
        (struct event){.kind = EVENT_OF_MODE, .mode_kind = BATTLE_CHANGE, .what = unit->kind});
    *unit = (struct unit){was->becomes, .since = battle_of(match)->turns,
                          .least_hp = match->tanks[slot].hp, .chief = unit->chief};
    match->players[slot].tank_class = battle_unit(match, slot)->tank_class;
    shot_run_hook_at(turn, match, was->on_change, slot, tank_middle(match->tanks[slot].at));
}

static void dig_out(struct turn *turn, struct match *match, int slot)
{
    struct tank *tank = &match->tanks[slot];

    tank->at = turn->tanks[slot].rested = tank_surface(match, tank->at);
    tank->buried = false;
    harm_report(turn, match, slot, NO_BLAME, (struct event){.kind = EVENT_UNBURIED});
}

/* The objects of the enemy whose name the turn bears have had their part already. */
static void run_objects(struct turn *turn, struct match *match)
{
    for (int tank = MAX_PLAYERS; tank < MAX_TANKS; tank++) {
        const struct tank *object = &match->tanks[tank];

        if (battle_is_enemy(match, tank) && object->owner != turn->slot && !object->buried &&
            turn->tanks[tank].liquid == EMPTY)
            shot_run_kits(turn, match, tank, KIT_ON_TURN, tank_middle(object->at));
    }
}

static bool is_attacking(const struct match *match, int slot)
{
    for (int i = 0; i < battle_of(match)->threat_count; i++)
        if (battle_of(match)->threats[i].by == slot)
            return true;
    return false;
}

void volley_fire(struct turn *turn, struct match *match)
{
    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++) {
        struct unit *unit = &battle_to_change(match)->units[slot];

        if (!match->tanks[slot].alive)
            continue;
        unit->wary = battle_unit(match, slot)->learns && !is_attacking(match, slot);
        if (match->tanks[slot].buried)
            dig_out(turn, match, slot);
        else if (slot != turn->slot)
            shot_run_kits(turn, match, slot, KIT_ON_TURN, tank_middle(match->tanks[slot].at));
        if (unit->changing && match->tanks[slot].hp > 0)
            change(turn, match, slot);
    }
    run_objects(turn, match);
    threats_strike(turn, match);
}

void volley_advance(struct turn *turn, struct match *match)
{
    struct trip trip;

    for (int slot = FIRST_ENEMY; slot < match->setup.player_count; slot++) {
        if (!match->tanks[slot].alive || match->tanks[slot].buried)
            continue;
        gait_plan(match, slot, &trip);
        march_along(turn, match, slot, &trip);
    }
    if (battle_of(match)->coming.announced)
        arrive(turn, match);
}

struct command volley_foresee(struct match *copy)
{
    volley_review(copy);
    copy->active = volley_leader(copy);
    return volley_command(copy);
}
