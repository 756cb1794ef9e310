#include "modes/puzzle/solver/lab.h"

#include "ground/fire.h"
#include "sim/tanks/tank.h"

/* What things cost, in units of work. */
enum {
    WORK_COPY = 15,
    WORK_LEG = 1,
    WORK_STAGE = 10,
    STEPS_PER_WORK = 2,
    WORK_WET_STEP = 1,
    MOVES_PER_WORK = 900,
    FLOWS_PER_WORK = 200,
};

void toil_add(struct toil *sum, struct toil more)
{
    sum->work += more.work;
    sum->shots += more.shots;
    sum->turns += more.turns;
}

void lab_copy(struct lab *lab, struct position *to, const struct position *from)
{
    to->chain = from->chain;
    match_copy(&to->match, &from->match);
    lab->toil.work += WORK_COPY;
}

bool lab_fly(struct lab *lab, const struct match *match, const struct command *command,
             const struct trip *trip)
{
    int harm[MAX_PLAYERS];
    bool harms = false;

    turn_try_after(&lab->turn, match, command, trip, harm);
    lab->toil.shots++;
    lab->toil.work += WORK_LEG * lab->turn.leg_count;
    for (int slot = 0; slot < match->seat_count; slot++)
        harms |= harm[slot] > 0 && match_opposed(match, match->active, slot);
    return harms;
}

/* The work of the settling that a turn has just ended, but for its moves of loose ground. */
static int work_of_steps(const struct turn *turn, const struct match *match)
{
    int steps = turn->settling.steps;

    return (ground_has_liquid(&match->ground) ? steps * WORK_WET_STEP : steps / STEPS_PER_WORK) +
           turn->settling.flowed / FLOWS_PER_WORK;
}

void lab_play(struct lab *lab, const struct command *command)
{
    struct turn *turn = &lab->turn;
    struct match *match = &lab->now.match;
    struct chain_reader reader = {0};

    if (!position_is_open(&lab->now))
        return;
    turn_begin(turn, match, command);
    while (turn->stage != TURN_DONE) {
        enum turn_stage stage = turn->stage;

        while (turn->stage == stage)
            turn_advance(turn, match);
        chain_read(&lab->now.chain, &reader, turn, match);
        lab->toil.work += WORK_STAGE + (stage == TURN_SETTLING ? work_of_steps(turn, match) : 0);
    }
    lab->toil.work += turn->settling.moved / MOVES_PER_WORK;
    lab->toil.turns++;
}

void lab_play_script(struct lab *lab, const struct script *script, int first)
{
    for (int i = first; i < script->count; i++)
        lab_play(lab, &script->turns[i]);
}

/* Whether a turn without a shot could change anything. */
static bool is_restless(const struct match *match)
{
    bool restless = fire_may_burn(&match->ground) || match->mine_count > 0;

    for (int slot = 0; slot < MAX_TANKS && !restless; slot++) {
        const struct tank *tank = &match->tanks[slot];

        if (!tank->alive)
            continue;
        restless = tank_liquid(match, tank->at) != EMPTY || tank->skill_phase != SKILL_READY ||
                   (tank->buried && !match->setup.rules->ground.dig_first) ||
                   (slot >= MAX_PLAYERS && tank->owner != NOBODY);
        for (int status = 0; status < match->setup.rules->status_count; status++)
            restless |= tank->statuses[status] != 0;
    }
    return restless;
}

void lab_wait(struct lab *lab)
{
    /* The first turn is always played, since a kit or the rules may act in it by themselves. */
    while (position_is_open(&lab->now) &&
           (lab->now.match.round_turn == 0 || is_restless(&lab->now.match)))
        lab_play(lab, &WAITING);
}

bool lab_solves(struct lab *lab, const struct position *from, const struct script *script)
{
    lab_copy(lab, &lab->now, from);
    lab_play_script(lab, script, 0);
    lab_wait(lab);
    return position_is_solved(&lab->now);
}
