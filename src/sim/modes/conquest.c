#include "base/translate.h"
#include "sim/modes/deploy.h"
#include "sim/modes/front.h"
#include "sim/modes/modes.h"

enum { WIN_SCORE = 100 };

static int open_round(struct match *match)
{
    front_survey(match, NOBODY, 0);
    return front_open_round(match);
}

static struct round_result judge(const struct match *match)
{
    const int *tickets = match->front.tickets;
    struct round_result result = {.winner = NOBODY, .turns = match->round_turn};
    int lead = tickets[0] != tickets[1] ? tickets[0] - tickets[1]
                                        : front_held(match, 0) - front_held(match, 1);

    if (lead != 0)
        result.winner = front_first_slot(match, lead < 0);
    if (tickets[0] == 0 || tickets[1] == 0)
        result.ending = ENDING_GOAL;
    else if (front_cycles(match) >= front_rules(match)->cycles)
        result.ending = ENDING_TURNCAP;
    return result;
}

static void score(struct match *match)
{
    for (int side = 0; side < SIDES; side++)
        front_pay(match, side,
                  match->front.tickets[side] +
                      (match->result.winner == front_first_slot(match, side) ? WIN_SCORE : 0));
}

const struct mode conquest_mode = {
    .name = "conquest",
    .heading = N_("Conquest"),
    .rounds = 1,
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
