#include "modes/conquest/mode.h"

#include "base/translate.h"
#include "modes/conquest/arena.h"
#include "modes/conquest/format.h"
#include "modes/conquest/report.h"
#include "modes/conquest/setup.h"
#include "modes/conquest/sim/ai.h"
#include "modes/conquest/sim/contest.h"
#include "modes/conquest/sim/deploy.h"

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
    .competitive = true,
    .teams = SIDES,
    .shop = SHOP_NEVER,
    .usual_rules = "frontier",
    .drops_at_flags = true,
    .may_hold_fire = true,
    .records = conquest_records,
    .events = conquest_events,
    .event_key = conquest_event_key,
    .open_round = open_round,
    .end_turn = conquest_end_turn,
    .next_player = conquest_next_player,
    .takes_turns = conquest_takes_turns,
    .judge = judge,
    .score = score,
    .hash = conquest_hash,
    .ai = &conquest_ai,
    .format = &conquest_format,
    .game = &conquest_game,
    .library = &conquest_library,
    .arena = &conquest_arena,
};
