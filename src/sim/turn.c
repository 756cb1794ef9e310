#include "sim/turn.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/mode.h"
#include "sim/round.h"
#include "sim/shop_item.h"
#include "sim/shots/mine.h"
#include "sim/shots/shot.h"
#include "sim/shots/wave.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"

#include <limits.h>

static int choose_weapon(const struct match *match, int slot, int wanted)
{
    int winding = match_winding(match, slot), previous = match->players[slot].weapon;

    if (winding >= 0)
        return winding;
    if (wanted >= 0 && wanted < match->setup.rules->weapon_count &&
        shop_item_usable(match, slot, wanted))
        return wanted;
    return shop_item_usable(match, slot, previous) ? previous : 0;
}

/* Replaces whatever the active player may not ask for. */
static struct command make_legal(const struct match *match, struct command command)
{
    const struct rules *rules = match->setup.rules;
    const struct player *player = &match->players[match->active];
    unsigned wanted = command.use;

    if (command.angle < 0 || command.angle > ANGLE_MAX)
        command.angle = player->angle;
    if (command.power < 0 || command.power > POWER_MAX)
        command.power = player->power;
    command.weapon = choose_weapon(match, match->active, command.weapon);
    command.use = 0;
    for (int item = 0; item < rules->item_count; item++)
        if (wanted >> item & 1 && rules->items[item].use == ITEM_BY_CHOICE &&
            shop_item_usable(match, match->active, rules->weapon_count + item))
            command.use |= 1u << item;
    return command;
}

static void open_turn(struct turn *turn, const struct match *match, const struct command *command)
{
    turn->stage = TURN_FLYING;
    turn->slot = match->active;
    turn->wind = match->wind;
    turn->command = make_legal(match, *command);
    turn->ending = ENDING_NONE;
    turn->settling.moved = turn->settling.steps = 0;
    turn->settling.forced = false;
    turn->seed = chance(match->setup.map_seed, match->turn + 1, 0, 0);
    turn->wave = turn->removed = turn->filled = 0;
    turn->leg_count = turn->detonation_count = turn->event_count = turn->point_count = 0;
    turn->landed = turn->hits = turn->earthwork = turn->missile_count = turn->laid_count = 0;
}

static void report_own(struct turn *turn, enum event_kind kind, int what, int amount, int measure)
{
    harm_report(turn, (struct event){kind, turn->slot, NOBODY, what, amount, measure, 0});
}

static void drive_and_cool(struct turn *turn, struct match *match)
{
    const struct rules *rules = match->setup.rules;
    struct tank *tank = &match->tanks[turn->slot];
    int fuel = match_usable_item(match, turn->slot, ITEM_FUEL);
    struct route route;

    /* Between the two: fuel that was cooling stays barred, and fuel spent now cools in full. */
    tank_route(match, turn->slot, turn->command.drive, &route);
    for (int shop_item = 0; shop_item < rules_shop_item_count(rules); shop_item++)
        tank->cooling[shop_item] = max(tank->cooling[shop_item] - 1, 0);
    if (route.cells == 0)
        return;
    shop_item_spend(match, turn->slot, rules->weapon_count + fuel, route.fuel);
    tank->at = route.end;
    report_own(turn, EVENT_MOVE, fuel, route.cells, 0);
    harm_fall(turn, match, turn->slot, NOBODY, route.fall_px);
    harm_check_death(turn, match, turn->slot);
}

static void wear_statuses(struct turn *turn, struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    struct tank *tank = &match->tanks[slot];

    for (int i = 0; i < rules->status_count; i++) {
        if (tank->statuses[i] && rules->statuses[i].effect == STATUS_BURN)
            harm_deal(turn, match,
                      (struct event){.kind = EVENT_STATUSHARM,
                                     .slot = slot,
                                     .by = tank->givers[i],
                                     .what = i,
                                     .amount = rules->statuses[i].amount});
        if (tank->statuses[i] > 0)
            tank->statuses[i]--;
    }
}

/* Starts or goes on winding a shop item up. Returns true, having spent one, when it takes effect.
 */
static bool wind_up(struct turn *turn, struct match *match, int shop_item)
{
    int *turns = &match->tanks[turn->slot].winding[shop_item];

    *turns = *turns ? *turns - 1 : rules_shop_item(match->setup.rules, shop_item)->windup;
    if (*turns)
        report_own(turn, EVENT_WINDUP, shop_item, *turns, 0);
    else
        shop_item_spend(match, turn->slot, shop_item, 1);
    return *turns == 0;
}

static void use_items(struct turn *turn, struct match *match)
{
    const struct rules *rules = match->setup.rules;
    struct tank *tank = &match->tanks[turn->slot];

    for (int item = 0; item < rules->item_count; item++) {
        int shop_item = rules->weapon_count + item, status = rules->items[item].status;

        if (!(turn->command.use >> item & 1 || tank->winding[shop_item]) ||
            !wind_up(turn, match, shop_item))
            continue;
        tank->statuses[status] = rules->statuses[status].turns;
        tank->givers[status] = turn->slot;
        report_own(turn, EVENT_SHIELD, status, 0, 0);
    }
}

static void fly(struct turn *turn, const struct match *match)
{
    struct flight_space space;

    flight_space_init(&space, match, turn->seed, match->tanks[turn->slot].at);
    shot_fly_wave(turn, &space);
}

void turn_begin(struct turn *turn, struct match *match, const struct command *command)
{
    struct player *player = &match->players[match->active];
    struct tank *tank = &match->tanks[match->active];

    open_turn(turn, match, command);
    command = &turn->command;
    match->turn++;
    match->round_turn++;
    player->angle = command->angle;
    player->power = command->power;
    player->weapon = command->weapon;

    drive_and_cool(turn, match);
    if (tank->alive) {
        wear_statuses(turn, match, turn->slot);
        use_items(turn, match);
        if (wind_up(turn, match, command->weapon)) {
            report_own(turn, EVENT_FIRE, command->weapon, command->power, command->angle);
            shot_fire(turn, match, tank->at);
        }
    }
    for (int slot = 0; slot < match->setup.player_count; slot++)
        if (match->tanks[slot].alive && !match->setup.mode->takes_turns(match, slot))
            wear_statuses(turn, match, slot);
    mines_tick(turn, match);
    fly(turn, match);
}

/* The owner of the nearest detonation, which is the shooter unless a mine went off. */
static int culprit_for(const struct turn *turn, struct point at)
{
    int culprit = NOBODY, nearest = INT_MAX;

    for (int i = 0; i < turn->detonation_count; i++) {
        int distance = tank_distance(at, turn->detonations[i].at);

        if (distance < nearest) {
            nearest = distance;
            culprit = turn->detonations[i].owner;
        }
    }
    return culprit;
}

static void bury(struct turn *turn, struct match *match, int slot, int culprit)
{
    const struct physics *physics = &match->setup.rules->physics;
    struct tank *tank = &match->tanks[slot];
    int cover = tank_cover(&match->ground, tank->at);
    bool was_buried = tank->buried;

    tank->buried = cover >= physics->buried_cover;
    if (tank->buried) {
        if (!was_buried)
            tank->burier = culprit;
        harm_deal(turn, match,
                  (struct event){.kind = EVENT_BURIED,
                                 .slot = slot,
                                 .by = tank->burier,
                                 .amount = physics->burial_harm,
                                 .measure = cover / 10});
    } else if (was_buried) {
        tank->burier = NOBODY;
        harm_report(turn, (struct event){.kind = EVENT_UNBURIED, .slot = slot, .by = NOBODY});
    }
}

static void aftermath(struct turn *turn, struct match *match)
{
    for (int slot = 0; slot < match->setup.player_count; slot++) {
        struct tank *tank = &match->tanks[slot];
        struct point before = tank->at;

        if (!tank->alive)
            continue;

        int culprit = culprit_for(turn, before);
        tank->at = tank_reseat(match, before, tank->buried);
        harm_fall(turn, match, slot, culprit, max(0, tank->at.y - before.y) / PIXEL_UNITS);
        bury(turn, match, slot, culprit);
        harm_check_death(turn, match, slot);
    }
    mines_reseat(match);
    if (turn->settling.forced)
        harm_report(turn, (struct event){.kind = EVENT_SETTLECAP, .slot = NOBODY, .by = NOBODY});
}

bool turn_advance(struct turn *turn, struct match *match)
{
    switch (turn->stage) {
    case TURN_FLYING:
        wave_land(turn, match);
        if (shot_wave_pending(turn)) {
            fly(turn, match);
            break;
        }
        settle_begin(&turn->settling, &match->ground, turn->seed);
        turn->stage = TURN_SETTLING;
        break;
    case TURN_SETTLING:
        if (!settle_step(&turn->settling, &match->ground))
            turn->stage = TURN_AFTERMATH;
        break;
    case TURN_AFTERMATH:
        aftermath(turn, match);
        turn->stage = TURN_CLOSING;
        break;
    case TURN_CLOSING:
        turn->ending = round_close_turn(match);
        turn->stage = TURN_DONE;
        break;
    case TURN_DONE:
        break;
    }
    return turn->stage != TURN_DONE;
}

void turn_play(struct turn *turn, struct match *match, const struct command *command)
{
    turn_begin(turn, match, command);
    while (turn_advance(turn, match))
        continue;
}

static void foresee_waves(struct turn *turn, const struct flight_space *space)
{
    for (; shot_wave_pending(turn); turn->wave++) {
        shot_fly_wave(turn, space);
        turn->landed = turn->detonation_count;
        for (int i = 0; i < turn->laid_count; i++) {
            struct missile mine = shot_of_mine(turn, &turn->laid[i]);

            mine.wave++;
            shot_run_hook(turn, space->rules, &mine, ON_COLLISION);
            shot_run_hook(turn, space->rules, &mine, ON_END);
        }
        turn->laid_count = 0;
    }
}

void turn_try(struct turn *turn, const struct match *match, const struct command *command,
              int harm[MAX_PLAYERS])
{
    struct flight_space space;
    struct route route;

    open_turn(turn, match, command);
    turn->stage = TURN_DONE;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        harm[slot] = 0;
    tank_route(match, turn->slot, turn->command.drive, &route);
    if (route.out_of_map)
        return;

    flight_space_init(&space, match, turn->seed, route.end);
    shot_fire(turn, match, route.end);
    foresee_waves(turn, &space);
    for (int i = 0; i < turn->detonation_count; i++)
        for (int j = 0; j < space.tank_count; j++)
            harm[space.tanks[j].slot] +=
                wave_foresee(space.rules, &turn->detonations[i], space.tanks[j].at);
}
