#include "modes/breakthrough/mode.h"

#include "base/arith.h"
#include "base/translate.h"
#include "modes/breakthrough/format.h"
#include "modes/conquest/shared_row.h"
#include "modes/conquest/sim/ai.h"
#include "modes/conquest/sim/contest.h"
#include "sim/field/flag.h"

enum { FLAGS = 3, FLAG_SCORE = 100, KILL_SCORE = 2 };

/* Both halves are fought on the same ground, from the same end. */
static int open_round(struct match *match)
{
    int attacker = (match->round - 1) % SIDES;

    if (match->round > 1)
        setup_make_ground(&match->setup, match->setup.map_seed, &match->ground);
    conquest_survey(match, attacker, FLAGS);
    for (int i = 0; i < match->flag_count; i++) {
        match->flags[i].owner = !attacker;
        match->flags[i].capture = attacker ? FLAG_TAKEN : -FLAG_TAKEN;
    }
    return conquest_open_round(match);
}

static struct round_result judge(const struct match *match)
{
    const struct conquest *conquest = conquest_of(match);
    bool through = conquest->objective == match->flag_count;
    struct round_result result = {
        .winner = conquest_first_slot(match, through ? conquest->attacker : !conquest->attacker),
        .turns = match->round_turn};

    if (through || conquest->tickets[conquest->attacker] == 0)
        result.ending = ENDING_GOAL;
    else if (conquest_cycles(match) >= conquest_rules(match)->cycles)
        result.ending = ENDING_TURNCAP;
    return result;
}

static int defenders_destroyed(const struct match *match)
{
    int count = 0;

    for (int slot = 0; slot < match->setup.player_count; slot++)
        count += match_side(match, slot) == conquest_of(match)->attacker
                     ? match->players[slot].kills
                     : 0;
    return count;
}

/*
 * Scores a half by the flags taken. Ties go to the attackers with more tickets left if they took
 * every flag, and otherwise to those who lasted longer and destroyed more.
 */
static void score(struct match *match)
{
    const struct conquest *conquest = conquest_of(match);
    int rest = conquest->objective == match->flag_count
                   ? conquest->tickets[conquest->attacker]
                   : conquest_cycles(match) + KILL_SCORE * defenders_destroyed(match);

    conquest_pay(match, conquest->attacker,
                 conquest->objective * FLAG_SCORE + min(rest, FLAG_SCORE - 1));
    conquest_pay(match, !conquest->attacker, 0);
}

const struct mode breakthrough_mode = {
    .name = "breakthrough",
    .title = N_("Breakthrough"),
    .rounds = SIDES,
    .open_round = open_round,
    .judge = judge,
    .score = score,
    .ai = &breakthrough_ai,
    .format = &breakthrough_format,
    CONQUEST_SHARED_ROW,
};
