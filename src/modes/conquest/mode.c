#include "modes/conquest/mode.h"

#include "base/translate.h"
#include "modes/conquest/format.h"
#include "modes/conquest/shared_row.h"
#include "modes/conquest/sim/ai.h"
#include "modes/conquest/sim/contest.h"

enum { WIN_SCORE = 100 };

static int open_round(struct match *match)
{
    conquest_survey(match, NOBODY, 0);
    return conquest_open_round(match);
}

static struct round_result judge(const struct match *match)
{
    const int *tickets = conquest_of(match)->tickets;
    struct round_result result = {.winner = NOBODY, .turns = match->round_turn};
    int lead = tickets[0] != tickets[1] ? tickets[0] - tickets[1]
                                        : conquest_held(match, 0) - conquest_held(match, 1);

    if (lead != 0)
        result.winner = conquest_first_slot(match, lead < 0);
    if (tickets[0] == 0 || tickets[1] == 0)
        result.ending = ENDING_GOAL;
    else if (conquest_cycles(match) >= conquest_rules(match)->cycles)
        result.ending = ENDING_TURNCAP;
    return result;
}

static void score(struct match *match)
{
    for (int side = 0; side < SIDES; side++)
        conquest_pay(
            match, side,
            conquest_of(match)->tickets[side] +
                (match->result.winner == conquest_first_slot(match, side) ? WIN_SCORE : 0));
}

const struct mode conquest_mode = {
    .name = "conquest",
    .title = N_("Conquest"),
    .rounds = 1,
    .open_round = open_round,
    .judge = judge,
    .score = score,
    .ai = &conquest_ai,
    .format = &conquest_format,
    CONQUEST_SHARED_ROW,
};
