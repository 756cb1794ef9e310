#include "base/arith.h"
#include "base/translate.h"
#include "sim/flag.h"
#include "sim/modes/deploy.h"
#include "sim/modes/front.h"
#include "sim/modes/modes.h"

enum { POINTS = 3, POINT_SCORE = 100, KILL_SCORE = 2 };

/* Both halves are fought on the same ground, from the same end. */
static int open_round(struct match *match)
{
    int attacker = (match->round - 1) % SIDES;

    if (match->round > 1)
        setup_make_ground(&match->setup, match->setup.map_seed, &match->ground);
    front_survey(match, attacker, POINTS);
    for (int i = 0; i < match->flag_count; i++) {
        match->flags[i].owner = !attacker;
        match->flags[i].capture = attacker ? FLAG_TAKEN : -FLAG_TAKEN;
    }
    return front_open_round(match);
}

static struct round_result judge(const struct match *match)
{
    const struct front *front = &match->front;
    bool through = front->objective == match->flag_count;
    struct round_result result = {
        .winner = front_first_slot(match, through ? front->attacker : !front->attacker),
        .turns = match->round_turn};

    if (through || front->tickets[front->attacker] == 0)
        result.ending = ENDING_GOAL;
    else if (front_cycles(match) >= front_rules(match)->cycles)
        result.ending = ENDING_TURNCAP;
    return result;
}

static int defenders_destroyed(const struct match *match)
{
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        count += match_side(match, slot) == match->front.attacker ? match->players[slot].kills : 0;
    return count;
}

/* More points win. Between equals it is more tickets left, or else lasting and destroying. */
static void score(struct match *match)
{
    const struct front *front = &match->front;
    int rest = front->objective == match->flag_count
                   ? front->tickets[front->attacker]
                   : front_cycles(match) + KILL_SCORE * defenders_destroyed(match);

    front_pay(match, front->attacker, front->objective * POINT_SCORE + min(rest, POINT_SCORE - 1));
    front_pay(match, !front->attacker, 0);
}

const struct mode breakthrough_mode = {
    .name = "breakthrough",
    .heading = N_("Breakthrough"),
    .rounds = SIDES,
    .competitive = true,
    .has_front = true,
    .may_hold_fire = true,
    .records = front_records,
    .open_round = open_round,
    .end_turn = front_end_turn,
    .next_player = front_next_player,
    .takes_turns = front_takes_turns,
    .judge = judge,
    .score = score,
    .hash = front_hash,
};
