#include "sim/turn.h"

#include "base/arith.h"
#include "base/hash.h"
#include "sim/field/burning.h"
#include "sim/field/drops.h"
#include "sim/field/flag.h"
#include "sim/field/flood.h"
#include "sim/mode.h"
#include "sim/ranging.h"
#include "sim/round.h"
#include "sim/shop_item.h"
#include "sim/shots/mine.h"
#include "sim/shots/shot.h"
#include "sim/shots/wave.h"
#include "sim/tanks/aftermath.h"
#include "sim/tanks/carry.h"
#include "sim/tanks/harm.h"
#include "sim/tanks/object.h"
#include "sim/tanks/skill.h"
#include "sim/tanks/tank.h"
#include "sim/tanks/traits.h"
#include "sim/tanks/wreck.h"
#include "sim/trig.h"

#include <stddef.h>

static int choose_weapon(const struct match *match, int slot, int wanted)
{
    int winding = match_winding(match, slot), previous = match->players[slot].weapon;

    if (winding >= 0)
        return winding;
    if (wanted >= 0 && wanted < match->setup.rules->weapon_count &&
        shop_item_usable(match, slot, wanted))
        return wanted;
    return shop_item_usable(match, slot, previous) ? previous : wreck_or_plain_weapon(match, slot);
}

/* Replaces whatever the active player may not ask for, given the trip that it leads to. */
static struct command make_legal(const struct match *match, struct command command,
                                 const struct trip *trip)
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
    command.jump_count = trip->jumps;
    if (!round_may_forfeit(match, command.forfeits))
        command.forfeits = 0;
    command.hold = (command.hold && match->setup.mode->may_hold_fire) || command.forfeits;
    command.skill =
        command.skill && skill_refusal(match, match->active, trip, NULL) == SKILL_ALLOWED;
    return command;
}

static void clear_turn(struct turn *turn, const struct match *match)
{
    turn->slot = match->active;
    turn->wind = match->wind;
    turn->idle = turn->has_burnt = false;
    turn->foreseen = false;
    turn->stance = (struct stance){0};
    turn->first_after_burning = turn->judgements = 0;
    turn->marched = 0;
    turn->ending = ENDING_NONE;
    turn->settling.moved = turn->settling.steps = turn->settling.flowed = 0;
    turn->settling.forced = turn->shot_has_landed = false;
    turn->settled = (struct settled){0};
    turn->seed = chance(match->setup.map_seed, match->turn + 1, 0, 0);
    turn->wave = turn->removed = turn->filled = turn->aftermaths = 0;
    turn->leg_count = turn->detonation_count = turn->event_count = turn->point_count = 0;
    turn->landed = turn->hits = turn->earthwork = turn->missile_count = turn->laid_count = 0;
    shot_list_targets(turn, match);
}

static void open_turn(struct turn *turn, const struct match *match, const struct command *command,
                      const struct trip *trip)
{
    turn->stage = TURN_FLYING;
    clear_turn(turn, match);
    turn->command = make_legal(match, *command, trip);
    turn->stance = trip_stance(trip);
}

static void report_own(struct turn *turn, const struct match *match, enum event_kind kind, int what,
                       int amount, int measure)
{
    harm_report(turn, match, turn->slot, NO_BLAME,
                (struct event){.kind = kind, .what = what, .amount = amount, .measure = measure});
}

static void note_tanks(struct turn *turn, const struct match *match)
{
    for (int tank = 0; tank < MAX_TANKS; tank++) {
        turn->tanks[tank] = tank_in_turn_at(match->tanks[tank].at);
        if (match->tanks[tank].alive)
            turn->tanks[tank].liquid = tank_liquid(match, match->tanks[tank].at);
    }
    turn->began_in = turn->tanks[turn->slot].liquid;
}

static void move_and_cool(struct turn *turn, struct match *match, const struct trip *trip)
{
    const struct rules *rules = match->setup.rules;
    int slot = turn->slot, fuel = trip->fuel ? match_usable_item(match, slot, ITEM_FUEL) : -1;
    struct tank *tank = &match->tanks[slot];

    /*
     * Cooldowns run down after the fuel is chosen and before it is spent, so fuel that was cooling
     * stays barred, and fuel spent now cools in full.
     */
    for (int shop_item = 0; shop_item < rules_shop_item_count(rules); shop_item++)
        tank->cooling[shop_item] = max(tank->cooling[shop_item] - 1, 0);
    if (trip->count == 0)
        return;
    if (fuel >= 0)
        shop_item_spend(match, slot, rules->weapon_count + fuel, trip->fuel);
    tank->at = turn->tanks[slot].rested = trip->end;
    if (trip->digs_out) {
        /* Coming up was its whole move, so any liquid that it finds there is yet to be fled. */
        turn->began_in = EMPTY;
        tank->buried = false;
        report_own(turn, match, EVENT_UNBURIED, 0, 0, 0);
    }
    if (trip->cells > 0)
        report_own(turn, match, EVENT_MOVE, fuel, trip->cells, 0);
    if (trip->jumps > 0)
        report_own(turn, match, EVENT_JUMP, 0, trip->jumps, 0);
    object_pick_up(turn, match, slot, trip->crates);
    if (trip->burnt_by != EMPTY)
        aftermath_first_burn(turn, match, slot, NO_BLAME, trip->burnt_by);
    harm_fall(turn, match, slot, NO_BLAME, trip->fall_px, trip->harm);
    harm_check_death(turn, match, slot);
}

static void wear_statuses(struct turn *turn, struct match *match, int tank)
{
    const struct rules *rules = match->setup.rules;
    struct tank *worn = &match->tanks[tank];

    aftermath_douse(match, tank);
    for (int i = 0; i < rules->status_count; i++) {
        if (worn->statuses[i] && rules->statuses[i].effect == STATUS_BURN)
            harm_deal(turn, match, tank, worn->givers[i],
                      (struct event){.kind = EVENT_STATUSHARM,
                                     .what = i,
                                     .amount = rules->statuses[i].amount});
        if (worn->statuses[i] > 0)
            worn->statuses[i]--;
    }
}

/* Starts or goes on winding a shop item up. Returns true, having spent one, when it is ready. */
static bool wind_up(struct turn *turn, struct match *match, int shop_item)
{
    int8_t *turns = &match->tanks[turn->slot].winding[shop_item];

    *turns = *turns ? *turns - 1 : rules_shop_item(match->setup.rules, shop_item)->windup;
    if (*turns)
        report_own(turn, match, EVENT_WINDUP, shop_item, *turns, 0);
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
        tank->givers[status] = (struct blame){turn->slot, NO_WEAPON, NO_KIT};
        report_own(turn, match, EVENT_SHIELD, status, 0, 0);
    }
}

/* The shot is launched before all else, so that it is the turn's first missile. */
static void act(struct turn *turn, struct match *match, const struct trip *trip)
{
    const struct command *command = &turn->command;
    struct tank *tank = &match->tanks[turn->slot];

    wear_statuses(turn, match, turn->slot);
    use_items(turn, match);
    tank->last_weapon = -1;
    if (!command->hold && wind_up(turn, match, command->weapon)) {
        report_own(turn, match, EVENT_FIRE, command->weapon, command->power, command->angle);
        shot_fire(turn, match, tank->at);
        tank->last_weapon = command->weapon;
    }
    skill_take_turn(turn, match);
    if (trip->jumps > 0)
        shot_run_kits(turn, match, turn->slot, KIT_ON_LAND, tank_middle(trip->landing));
    shot_run_kits(turn, match, turn->slot, KIT_ON_TURN, tank_middle(tank->at));
}

/* A wreck comes up if it is buried, and fires. Nothing else of its tank works. */
static void act_as_wreck(struct turn *turn, struct match *match, const struct trip *trip)
{
    const struct command *command = &turn->command;
    struct tank *wreck = &match->tanks[turn->slot];

    wreck->at = turn->tanks[turn->slot].rested = trip->end;
    wreck->last_weapon = command->weapon;
    report_own(turn, match, EVENT_FIRE, command->weapon, command->power, command->angle);
    shot_fire(turn, match, wreck->at);
}

/* Gives objects, and tanks that have no turns of their own, their part in this turn. */
static void run_the_rest(struct turn *turn, struct match *match)
{
    for (int tank = 0; tank < MAX_TANKS; tank++) {
        const struct tank *other = &match->tanks[tank];

        if (!other->alive || (tank < MAX_PLAYERS ? match->setup.mode->takes_turns(match, tank)
                                                 : !object_acts_now(match, tank)))
            continue;
        wear_statuses(turn, match, tank);
        if (tank >= MAX_PLAYERS && !other->buried && turn->tanks[tank].liquid == EMPTY &&
            (other->owner == NOBODY || other->owner == turn->slot))
            shot_run_kits(turn, match, tank, KIT_ON_TURN, tank_middle(other->at));
    }
}

static void fly(struct turn *turn, const struct match *match)
{
    struct flight_space space;

    flight_space_init(&space, match, turn->seed, match->tanks[turn->slot].at);
    shot_list_targets(turn, match);
    shot_fly_wave(turn, &space);
    turn->stage = TURN_FLYING;
}

void turn_begin(struct turn *turn, struct match *match, const struct command *command)
{
    struct player *player = &match->players[match->active];
    struct trip trip;

    trip_plan(match, match->active, command, &trip);
    open_turn(turn, match, command, &trip);
    note_tanks(turn, match);
    burning_begin_turn(turn, match);
    match->turn++;
    match->round_turn++;
    player->angle = turn->command.angle;
    player->power = turn->command.power;
    player->weapon = turn->command.weapon;

    if (wreck_fires(match, turn->slot)) {
        act_as_wreck(turn, match, &trip);
    } else {
        move_and_cool(turn, match, &trip);
        if (match->tanks[turn->slot].alive)
            act(turn, match, &trip);
    }
    run_the_rest(turn, match);
    shot_run_match_hook(turn, match);
    if (match->setup.mode->act)
        match->setup.mode->act(turn, match);
    mines_tick(turn, match);
    fly(turn, match);
    ranging_note_shot(turn, match);
}

static void begin_settling(struct turn *turn, struct match *match)
{
    int64_t moved = turn->settling.moved; /* before an earlier aftermath set something off */

    if (turn->aftermaths == 0)
        flood_take_turn(turn, match);
    aftermath_prepare(turn, match);
    settle_begin(&turn->settling, &match->ground, turn->seed);
    turn->settling.moved = moved;
    turn->ground_rests = false;
    turn->stage = TURN_SETTLING;
}

static void open_idle_turn(struct turn *turn, struct match *match)
{
    clear_turn(turn, match);
    turn->command = (struct command){.hold = true};
    turn->idle = true;
    turn->aftermaths = 1; /* so that nobody is harmed for staying, and no flood rises */
    note_tanks(turn, match);
    burning_begin_turn(turn, match);
}

/*
 * Splits a missile as its apex would have, and sets each part down beside it, as far off as the
 * part would have drifted in the fall from a common lob.
 */
static void land_in_parts(struct turn *turn, const struct match *match, const struct missile *whole)
{
    enum { FALL_TICKS = 32 };

    shot_run_hook(turn, match, whole, ON_TICK);
    for (int i = 0; i < turn->missile_count; i++) {
        struct missile *part = &turn->missiles[i];
        int drift = (part->velocity.x - whole->velocity.x) * FALL_TICKS;

        part->at.x += drift;
        while (drift != 0 && part->at.y > 0 &&
               ground_filled(&match->ground, part->at.x / CELL_UNITS, part->at.y / CELL_UNITS))
            part->at.y -= CELL_UNITS;
        part->clear = part->at;
    }
}

void turn_begin_landing(struct turn *turn, struct match *match, int weapon, struct point at,
                        struct velocity velocity)
{
    struct missile missile = {.projectile = tank_weapon(match, match->active, weapon)->projectile,
                              .blame = {match->active, weapon, NO_KIT},
                              .source = match->active,
                              .leg = -1,
                              .at = at,
                              .clear = at,
                              .velocity = velocity};

    open_idle_turn(turn, match);
    if (match->setup.rules->projectiles[missile.projectile].timer == TIMER_APEX)
        land_in_parts(turn, match, &missile);
    if (turn->missile_count == 0) {
        shot_run_hook(turn, match, &missile, ON_COLLISION);
        shot_run_hook(turn, match, &missile, ON_END);
    }
    fly(turn, match);
}

void turn_begin_idle(struct turn *turn, struct match *match)
{
    open_idle_turn(turn, match);
    if (burning_advance(turn, match))
        begin_settling(turn, match);
    else
        turn->stage = TURN_DONE;
}

static void land(struct turn *turn, struct match *match)
{
    wave_land(turn, match);
    if (shot_wave_pending(turn))
        fly(turn, match);
    else if (carry_begin_throws(turn, match))
        turn->stage = TURN_THROWING;
    else
        begin_settling(turn, match);
}

/* Whatever a step changes outside the match, and the turn reads later, turn_pass_settling() sets.
 */
static void settle(struct turn *turn, struct match *match)
{
    turn->ground_rests = turn->ground_rests || !settle_step(&turn->settling, &match->ground);
    if (!carry_ride(match) && turn->ground_rests)
        turn->stage = TURN_AFTERMATH;
}

void turn_pass_settling(struct turn *turn, int steps, int64_t moved, int flowed, bool forced)
{
    turn->settling.steps = steps;
    turn->settling.moved += moved;
    turn->settling.flowed = flowed;
    turn->settling.forced = forced;
    turn->ground_rests = true;
    turn->stage = TURN_AFTERMATH;
}

static void finish(struct turn *turn, struct match *match)
{
    turn->settled.steps += turn->settling.steps;
    turn->settled.forced |= turn->settling.forced;
    burning_review(turn, match);
    aftermath_apply(turn, match);
    if (shot_wave_pending(turn)) {
        fly(turn, match);
        return;
    }
    if (!turn->has_burnt && burning_advance(turn, match)) {
        begin_settling(turn, match);
        return;
    }
    if (turn->idle) {
        turn->stage = TURN_DONE;
        return;
    }
    flags_rest(match);
    wrecks_recover(match);
    if (match->setup.mode->end_turn)
        match->setup.mode->end_turn(turn, match);
    drops_take_turn(turn, match);
    turn->stage = TURN_CLOSING;
}

bool turn_advance(struct turn *turn, struct match *match)
{
    switch (turn->stage) {
    case TURN_FLYING:
        land(turn, match);
        break;
    case TURN_THROWING:
        if (!carry_throw(turn, match))
            begin_settling(turn, match);
        break;
    case TURN_SETTLING:
        settle(turn, match);
        break;
    case TURN_AFTERMATH:
        finish(turn, match);
        break;
    case TURN_CLOSING:
        turn->ending = turn->command.forfeits ? round_forfeit(match, turn->command.forfeits)
                                              : round_close_turn(match);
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
            shot_run_hook(turn, space->match, &mine, ON_COLLISION);
            shot_run_hook(turn, space->match, &mine, ON_END);
        }
        turn->laid_count = 0;
    }
}

void turn_try(struct turn *turn, const struct match *match, const struct command *command,
              int harm[MAX_PLAYERS])
{
    struct trip trip;

    trip_plan(match, match->active, command, &trip);
    turn_try_after(turn, match, command, &trip, harm);
}

void turn_try_after(struct turn *turn, const struct match *match, const struct command *command,
                    const struct trip *trip, int harm[MAX_PLAYERS])
{
    struct flight_space space;

    open_turn(turn, match, command, trip);
    turn->stage = TURN_DONE;
    turn->foreseen = true;
    for (int slot = 0; slot < MAX_PLAYERS; slot++)
        harm[slot] = 0;
    if (trip->out_of_map)
        return;

    flight_space_init(&space, match, turn->seed, trip->end);
    shot_fire(turn, match, trip->end);
    skill_foresee(turn, match, trip->end);
    foresee_waves(turn, &space);
    for (int i = 0; i < turn->detonation_count; i++)
        for (int j = 0; j < space.tank_count && space.tanks[j].slot < MAX_PLAYERS; j++)
            harm[space.tanks[j].slot] +=
                wave_foresee(match, &turn->detonations[i], space.tanks[j].slot, space.tanks[j].at);
}
