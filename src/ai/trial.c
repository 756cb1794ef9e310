#include "ai/trial.h"

#include "ai/moves.h"
#include "base/arith.h"
#include "ground/liquid.h"
#include "sim/tanks/tank.h"
#include "sim/trig.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* What things cost, in units of work. */
enum {
    WORK_COPY = 15,
    WORK_LEG = 3,
    WORK_JUMP = 6,
    CELLS_PER_WORK = 16,
    POINTS_PER_WORK = 16,
    WORK_WAVE = 100,
    CHANGED_CELLS_PER_WORK = 128,
    WORK_STEP = 1,
    MOVES_PER_WORK = 16,
    ROLLED_MOVES_PER_WORK = 80,
    WORK_WET_STEP = 3,
    WORK_FLOWING_STEP = 6,
    WET_CELLS_PER_WORK = 1000,
    FLOWS_PER_WORK = 32,
    WORK_SLICE = 500,
};

enum {
    POINT_BLANK = TANK_HALF_WIDTH + TANK_HEIGHT / 2, /* a shot this near may have hit the hull */
    CLOSE_ENOUGH = CELL_UNITS,
    TRAPPED_TURNS = 2,
    FLEEING_PERCENT = 25,  /* the cost of fleeing a liquid, in percent of a turn's harm in it */
    FIRE_TURNS = 3,        /* for which burning timber is followed beyond a trial turn */
    FORESEEN_PERCENT = 50, /* of the harm that it does then, since a tank may drive away first */
};

struct point trial_mark(const struct match *match, int slot)
{
    return tank_middle(match->tanks[slot].at);
}

void trial_begin(struct trial *trial, const struct match *steady)
{
    trial->steady = steady;
    trial->trip_is_kept = false;
}

static bool keeps_trip(const struct trial *trial, const struct match *match,
                       const struct command *command)
{
    return match == trial->steady && trial->trip_is_kept &&
           command_moves_alike(command, &trial->move);
}

struct point trial_trip_end(const struct trial *trial, const struct match *match,
                            const struct command *command)
{
    struct trip trip;

    if (keeps_trip(trial, match, command))
        return trial->trip.end;
    trip_plan(match, match->active, command, &trip);
    return trip.end;
}

const struct trip *trial_trip(struct trial *trial, const struct match *match,
                              const struct command *command)
{
    if (!keeps_trip(trial, match, command))
        trip_plan(match, match->active, command, &trial->trip);
    trial->trip_is_kept = match == trial->steady;
    trial->move = *command;
    return &trial->trip;
}

void trial_copy(struct trial *trial, struct match *copy, const struct match *match)
{
    match_copy(copy, match);
    trial->work += WORK_COPY;
}

static void count_flights(struct trial *trial)
{
    const struct command *command = &trial->turn.command;

    trial->work +=
        min(abs(command->drive), GRID_WIDTH) / CELLS_PER_WORK + command->jump_count * WORK_JUMP;
    trial->work +=
        WORK_LEG * (1 + trial->turn.leg_count) + trial->turn.point_count / POINTS_PER_WORK;
}

/* The point of a leg that lies `back` points before its last. */
static struct point leg_point(const struct turn *turn, const struct leg *leg, int back)
{
    return back < leg->count ? turn->points[leg->first + leg->count - 1 - back] : leg->from;
}

/* The first leg is the shot itself. If others follow in its wave, it is they that come down. */
static struct point middle_of_fall(const struct turn *turn, int legs)
{
    int first = legs > 1, count = legs - first;
    int64_t x = 0, y = 0;

    for (int i = first; i < legs; i++) {
        struct point end = leg_point(turn, &turn->legs[i], 0);

        x += end.x;
        y += end.y;
    }
    return (struct point){(int)(x / count), (int)(y / count)};
}

void trial_fly(struct trial *trial, const struct match *match, const struct command *command,
               struct landing *landing)
{
    const struct turn *turn = &trial->turn;
    struct point tank = match->tanks[match->active].at;
    int legs = 0;

    *landing = (struct landing){.from = tank, .at = tank};
    turn_try_after(&trial->turn, match, command, trial_trip(trial, match, command), landing->harm);
    count_flights(trial);
    while (legs < turn->leg_count && turn->legs[legs].wave == turn->legs[0].wave)
        legs++;
    if (legs == 0)
        return;
    landing->from = turn->legs[0].from;
    landing->at = middle_of_fall(turn, legs);
    if (legs == 1) {
        struct point before = leg_point(turn, &turn->legs[0], 1);

        landing->heading = (struct point){landing->at.x - before.x, landing->at.y - before.y};
    }
}

int trial_angle(const struct match *match, struct point from, struct point mark, int elevation)
{
    int world = mark.x >= from.x ? elevation : ANGLE_MAX - elevation;

    return clamp(world + tank_aim_tilt(match, from), 0, ANGLE_MAX);
}

/*
 * How far a shot went beyond the mark. One that strikes the hull always stops short of
 * it, and is measured instead by how far above the mark it was heading.
 */
static int overshoot(struct trial *trial, const struct match *match, const struct command *command,
                     struct point mark)
{
    struct landing landing;

    trial_fly(trial, match, command, &landing);

    struct point heading = landing.heading;
    int dx = landing.at.x - mark.x, dy = landing.at.y - mark.y;
    int side = mark.x >= landing.from.x ? 1 : -1;
    if (abs(dx) > POINT_BLANK || abs(dy) > TANK_HEIGHT / 2 || (!heading.x && !heading.y))
        return dx * side;
    return (dx * heading.y - dy * heading.x) * side / point_distance(heading, (struct point){0, 0});
}

void trial_solve_by(struct trial *trial, const struct match *match, struct command *command,
                    struct point mark, excess_of *excess)
{
    struct command tried = *command;
    int low = 0, high = POWER_MAX, least = INT_MAX;

    while (low <= high && least > CLOSE_ENOUGH) {
        tried.power = (low + high) / 2;

        int beyond = excess(trial, match, &tried, mark);
        if (abs(beyond) < least) {
            least = abs(beyond);
            command->power = tried.power;
        }
        if (beyond < 0)
            low = tried.power + 1;
        else
            high = tried.power - 1;
    }
}

void trial_solve(struct trial *trial, const struct match *match, struct command *command,
                 struct point mark)
{
    trial_solve_by(trial, match, command, mark, overshoot);
}

void trial_aim_away(const struct match *match, struct command *command)
{
    enum { STEEP = 750 };

    command->weapon = 0;
    command->power = POWER_MAX;
    command->angle = 2 * match->tanks[match->active].at.x > MAP_UNITS ? STEEP : ANGLE_MAX - STEEP;
}

void trial_turn_begin(struct trial *trial, struct match *copy, const struct command *command)
{
    const struct rules *rules = copy->setup.rules;
    int8_t *winding = copy->tanks[copy->active].winding;

    for (int shop_item = 0; shop_item < rules_shop_item_count(rules); shop_item++) {
        int item = shop_item - rules->weapon_count;
        bool used = item < 0 ? shop_item == command->weapon : command->use >> item & 1;

        if (used && rules_shop_item(rules, shop_item)->windup > 0)
            winding[shop_item] = 1;
    }
    turn_begin(&trial->turn, copy, command);
    trial->future_turns = 0;
    memset(trial->future_harm, 0, sizeof trial->future_harm);
    count_flights(trial);
}

static void advance_once(struct trial *trial, struct turn *turn, struct match *copy, int max_steps)
{
    if (turn->stage == TURN_SETTLING && turn->settling.steps >= max_steps)
        turn->stage = TURN_AFTERMATH;

    bool settling = turn->stage == TURN_SETTLING;
    int64_t moved = settling ? turn->settling.moved : 0;
    int changed = turn->removed + turn->filled, points = turn->point_count;
    int flowed = turn->settling.flowed;
    bool throwing = turn->stage == TURN_THROWING;

    turn_advance(turn, copy);
    if (settling && ground_has_liquid(&copy->ground))
        trial->work += WORK_WET_STEP + (turn->settling.flowed - flowed) / FLOWS_PER_WORK;
    if (settling && turn->settling.flowed > flowed)
        trial->work += WORK_FLOWING_STEP + liquid_total_volume(&copy->ground) / WET_CELLS_PER_WORK;
    if (throwing && turn->stage == TURN_THROWING)
        trial->work += WORK_STEP;
    else if (settling)
        trial->work +=
            WORK_STEP + (turn->settling.moved - moved) /
                            (turn->settling.rolled ? ROLLED_MOVES_PER_WORK : MOVES_PER_WORK);
    else
        trial->work += WORK_WAVE + (turn->point_count - points) / POINTS_PER_WORK +
                       (turn->removed + turn->filled - changed) / CHANGED_CELLS_PER_WORK;
}

/* Does a little of the turns that follow a trial turn. Returns false if there is no more to do. */
static bool follow_fire(struct trial *trial, const struct match *copy, int max_steps)
{
    struct turn *turn = &trial->future_turn;
    struct match *future = &trial->future;

    if (trial->future_turns > 0 && turn_is_in_motion(turn)) {
        advance_once(trial, turn, future, max_steps);
        for (int slot = 0; !turn_is_in_motion(turn) && slot < copy->setup.player_count; slot++)
            trial->future_harm[slot] = max(copy->tanks[slot].hp - future->tanks[slot].hp, 0);
        return true;
    }
    if (trial->future_turns == FIRE_TURNS ||
        !(trial->future_turns > 0 ? future : copy)->ground.timber_may_burn)
        return false;
    if (trial->future_turns++ == 0)
        trial_copy(trial, future, copy);
    turn_begin_idle(turn, future);
    trial->work += WORK_WAVE;
    return true;
}

bool trial_turn_advance(struct trial *trial, struct match *copy, int max_steps)
{
    for (int64_t until = trial->work + WORK_SLICE; trial->work < until;) {
        if (turn_is_in_motion(&trial->turn))
            advance_once(trial, &trial->turn, copy, max_steps);
        else if (!follow_fire(trial, copy, max_steps))
            return false;
    }
    return turn_is_in_motion(&trial->turn) || copy->ground.timber_may_burn;
}

static void note_event(struct losses *losses, const struct event *event)
{
    enum cause cause = event_spec(event->kind)->cause;

    if (cause == CAUSE_BURIAL || cause == CAUSE_CRUSHING)
        losses->burial += event->lost;
    else if (cause_is_ground(cause))
        losses->fall += event->lost;
    else
        losses->blast += event->lost;
    losses->off_the_map |= event->kind == EVENT_OUTOFMAP && event->by == NOBODY;
    losses->healed += event->kind == EVENT_HEALED ? event->amount : 0;
    losses->saves += event->kind == EVENT_BLOCKED || event->kind == EVENT_PARACHUTE;
    losses->dead |= event->kind == EVENT_DEAD;
}

static int harm_of_staying_buried(const struct match *match, const struct tank *tank)
{
    const struct physics *physics = &match->setup.rules->physics;
    struct point at = tank->at;
    int harm = 0;

    if (match->setup.rules->ground.dig_first)
        return 0;
    for (int turns = 0; tank->buried && turns < match_turn_cap(match) - match->round_turn;
         turns++) {
        at = tank_reseat(match, at, true);
        if (tank_cover(&match->ground, at) < physics->buried_cover)
            break;
        harm += physics->burial_harm;
    }
    return min(harm, tank->hp);
}

static int harm_of_staying_wet(const struct match *match, int slot)
{
    const struct tank *tank = &match->tanks[slot];
    int harm = tank->alive ? max(moves_liquid_harm(match, slot, tank->at), 0) : 0;
    struct command escape;

    return min(moves_find_escape(match, slot, &escape) ? harm * FLEEING_PERCENT / PERCENT
                                                       : harm * TRAPPED_TURNS,
               tank->hp);
}

/* An object that has a gun is worth its HP to its owner. */
static void note_object(struct outcome *outcome, const struct match *copy,
                        const struct event *event)
{
    const struct tank *object = &copy->tanks[event->object];

    if (event_spec(event->kind)->subject != ABOUT_OBJECT || object->owner == NOBODY ||
        copy->setup.rules->objects[event->what].kit.mount_count == 0)
        return;
    if (event->kind != EVENT_OBJECTHARM)
        outcome->losses[object->owner].turrets +=
            event->kind == EVENT_PLACED ? object->full_hp : -object->full_hp;
}

void trial_turn_outcome(const struct trial *trial, const struct match *copy,
                        struct outcome *outcome)
{
    const struct turn *turn = &trial->turn;

    *outcome = (struct outcome){.moved = turn->settling.moved};
    for (int i = 0; i < turn->event_count; i++)
        if (turn->events[i].slot != NOBODY)
            note_event(&outcome->losses[turn->events[i].slot], &turn->events[i]);
        else
            note_object(outcome, copy, &turn->events[i]);
    for (int slot = 0; slot < copy->setup.player_count; slot++)
        outcome->losses[slot].pending = harm_of_staying_buried(copy, &copy->tanks[slot]) +
                                        harm_of_staying_wet(copy, slot) +
                                        trial->future_harm[slot] * FORESEEN_PERCENT / PERCENT;
}

void trial_turn_play(struct trial *trial, struct match *copy, const struct command *command,
                     int max_steps, struct outcome *outcome)
{
    trial_turn_begin(trial, copy, command);
    while (trial_turn_advance(trial, copy, max_steps))
        continue;
    trial_turn_outcome(trial, copy, outcome);
}
