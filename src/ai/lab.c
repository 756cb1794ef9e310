#include "ai/lab.h"

#include "sim/arith.h"
#include "sim/tank.h"

#include <limits.h>
#include <stdlib.h>

/* What things cost, in units of work. */
enum {
    WORK_COPY = 15,
    WORK_LEG = 3,
    POINTS_PER_WORK = 16,
    WORK_WAVE = 100,
    CHANGED_CELLS_PER_WORK = 128,
    WORK_STEP = 1,
    MOVES_PER_WORK = 16,
    WORK_SLICE = 500,
};

enum {
    POINT_BLANK = TANK_HALF_WIDTH + TANK_HEIGHT / 2, /* a shot this near may have hit the hull */
    CLOSE_ENOUGH = CELL_UNITS,
};

struct point lab_mark(const struct match *match, int slot)
{
    struct point at = match->players[slot].at;

    return (struct point){at.x, at.y - TANK_HEIGHT / 2};
}

int lab_distance(struct point a, struct point b)
{
    int64_t dx = (int64_t)a.x - b.x, dy = (int64_t)a.y - b.y;

    return isqrt(dx * dx + dy * dy);
}

void lab_copy(struct lab *lab, struct match *copy, const struct match *match)
{
    *copy = *match;
    lab->work += WORK_COPY;
}

static void count_flights(struct lab *lab)
{
    lab->work += WORK_LEG * (1 + lab->turn.leg_count) + lab->turn.point_count / POINTS_PER_WORK;
}

/* Counting back from a leg's last point. */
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

void lab_fly(struct lab *lab, const struct match *match, const struct command *command,
             struct landing *landing)
{
    const struct turn *turn = &lab->turn;
    struct point tank = match->players[match->active].at;
    int legs = 0;

    *landing = (struct landing){.from = tank, .at = tank};
    turn_try(&lab->turn, match, command, landing->harm);
    count_flights(lab);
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

int lab_angle(const struct match *match, struct point from, struct point mark, int elevation)
{
    int world = mark.x >= from.x ? elevation : ANGLE_MAX - elevation;

    return clamp(world + tank_tilt(&match->ground, from), 0, ANGLE_MAX);
}

/*
 * How far a shot went beyond the mark. One that strikes the hull always stops short of it, and is
 * measured instead by how far above the mark it was heading.
 */
static int overshoot(const struct landing *landing, struct point mark)
{
    struct point heading = landing->heading;
    int dx = landing->at.x - mark.x, dy = landing->at.y - mark.y;
    int side = mark.x >= landing->from.x ? 1 : -1;

    if (abs(dx) > POINT_BLANK || abs(dy) > TANK_HEIGHT / 2 || (!heading.x && !heading.y))
        return dx * side;
    return (dx * heading.y - dy * heading.x) * side / lab_distance(heading, (struct point){0, 0});
}

void lab_solve(struct lab *lab, const struct match *match, struct command *command,
               struct point mark)
{
    struct command trial = *command;
    int low = 0, high = POWER_MAX, least = INT_MAX;

    while (low <= high && least > CLOSE_ENOUGH) {
        struct landing landing;

        trial.power = (low + high) / 2;
        lab_fly(lab, match, &trial, &landing);

        int beyond = overshoot(&landing, mark);
        if (abs(beyond) < least) {
            least = abs(beyond);
            command->power = trial.power;
        }
        if (beyond < 0)
            low = trial.power + 1;
        else
            high = trial.power - 1;
    }
}

void rehearsal_begin(struct lab *lab, struct match *copy, const struct command *command)
{
    const struct rules *rules = copy->setup.rules;
    int *winding = copy->players[copy->active].winding;

    for (int ware = 0; ware < rules_ware_count(rules); ware++) {
        int item = ware - rules->weapon_count;
        bool used = item < 0 ? ware == command->weapon : command->use >> item & 1;

        if (used && rules_ware(rules, ware)->windup > 0)
            winding[ware] = 1;
    }
    turn_begin(&lab->turn, copy, command);
    count_flights(lab);
}

static void advance_once(struct lab *lab, struct match *copy)
{
    struct turn *turn = &lab->turn;
    bool settling = turn->stage == TURN_SETTLING;
    int64_t moved = settling ? turn->settling.moved : 0;
    int changed = turn->removed + turn->filled, points = turn->point_count;

    turn_advance(turn, copy);
    if (settling)
        lab->work += WORK_STEP + (turn->settling.moved - moved) / MOVES_PER_WORK;
    else
        lab->work += WORK_WAVE + (turn->point_count - points) / POINTS_PER_WORK +
                     (turn->removed + turn->filled - changed) / CHANGED_CELLS_PER_WORK;
}

bool rehearsal_advance(struct lab *lab, struct match *copy, int max_steps)
{
    struct turn *turn = &lab->turn;
    int64_t until = lab->work + WORK_SLICE;

    while (turn->stage < TURN_CLOSING && lab->work < until) {
        if (turn->stage == TURN_SETTLING && turn->settling.steps >= max_steps)
            turn->stage = TURN_AFTERMATH;
        advance_once(lab, copy);
    }
    return turn->stage < TURN_CLOSING;
}

static void note_event(struct fate *fate, const struct event *event)
{
    switch (event->kind) {
    case EVENT_FALLDAMAGE:
    case EVENT_OUTOFMAP:
        fate->fall += event->lost;
        fate->off_the_map |= event->kind == EVENT_OUTOFMAP;
        break;
    case EVENT_BURIED:
        fate->burial += event->lost;
        break;
    case EVENT_BLOCKED:
    case EVENT_PARACHUTE:
        fate->saves++;
        break;
    case EVENT_DEAD:
        fate->dead = true;
        break;
    default:
        fate->blast += event->lost;
    }
}

static int harm_of_staying_buried(const struct match *match, const struct player *player)
{
    const struct physics *physics = &match->setup.rules->physics;
    struct point at = player->at;
    int harm = 0;

    for (int turns = 0; player->buried && turns < match_turn_cap(match) - match->round_turn;
         turns++) {
        at = tank_reseat(match, at, true);
        if (tank_cover(&match->ground, at) < physics->buried_cover)
            break;
        harm += physics->burial_harm;
    }
    return min(harm, player->hp);
}

void rehearsal_outcome(const struct lab *lab, const struct match *copy, struct outcome *outcome)
{
    const struct turn *turn = &lab->turn;

    *outcome = (struct outcome){.moved = turn->settling.moved};
    for (int i = 0; i < turn->event_count; i++)
        if (turn->events[i].slot != NOBODY)
            note_event(&outcome->fates[turn->events[i].slot], &turn->events[i]);
    for (int slot = 0; slot < copy->setup.player_count; slot++)
        outcome->fates[slot].entombed = harm_of_staying_buried(copy, &copy->players[slot]);
}

void rehearsal_play(struct lab *lab, struct match *copy, const struct command *command,
                    int max_steps, struct outcome *outcome)
{
    rehearsal_begin(lab, copy, command);
    while (rehearsal_advance(lab, copy, max_steps))
        continue;
    rehearsal_outcome(lab, copy, outcome);
}
