#include "modes/puzzle/mode.h"

#include "base/translate.h"
#include "modes/puzzle/results.h"
#include "modes/puzzle/setup.h"
#include "sim/field/flag.h"
#include "sim/results/score.h"

enum { SOLVER = 0 };

static int open_round(struct match *match)
{
    if (match->setup.map && match->setup.map->goal.kind == GOAL_REACH)
        flag_plant(match, &match->setup.map->flags[0]);
    return SOLVER;
}

static int next_player(struct match *match)
{
    return match->active;
}

static bool takes_turns(const struct match *match, int slot)
{
    (void)match;
    return slot == SOLVER;
}

static struct round_result judge(const struct match *match)
{
    const struct map *map = match->setup.map;
    struct round_result result = {.winner = NOBODY, .turns = match->round_turn};
    bool met = true, lost = false;

    for (int slot = 0; slot < match->setup.player_count; slot++) {
        if (match_allied(match, SOLVER, slot))
            lost |= !match->tanks[slot].alive;
        else
            met &= !match->tanks[slot].alive;
    }
    if (match->flag_count > 0)
        met = flag_reaches(&match->flags[0], match->tanks[SOLVER].at);
    if (lost)
        result.ending = ENDING_WIPE;
    else if (met)
        result = (struct round_result){ENDING_LAST, SOLVER, .turns = match->round_turn};
    else if (match->round_turn >= (map ? map->goal.shots : 0))
        result.ending = ENDING_TURNCAP;
    return result;
}

const struct mode puzzle_mode = {
    .name = "puzzle",
    .title = N_("Puzzle"),
    .solitary = true,
    .bare = true,
    .may_hold_fire = true,
    .open_round = open_round,
    .next_player = next_player,
    .takes_turns = takes_turns,
    .judge = judge,
    .score = score_by_economy,
    .game = &puzzle_setup,
    .library = &puzzle_library,
};
