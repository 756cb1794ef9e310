#include "modes/last_standing/mode.h"

#include "base/translate.h"
#include "modes/last_standing/results.h"
#include "sim/results/score.h"
#include "sim/tanks/wreck.h"
#include "sim/teams.h"

/* The first member of a team who takes turns, looking from the slot `from` up; or NOBODY. */
static int playing_member(const struct match *match, int first, int from)
{
    for (int i = 0; i < match->setup.player_count; i++) {
        int slot = (from + i) % match->setup.player_count;

        if ((match->tanks[slot].alive || wreck_fires(match, slot)) &&
            match_allied(match, first, slot))
            return slot;
    }
    return NOBODY;
}

/* The next member of the first team that still takes turns, looking at teams from a slot up. */
static int take_next(struct match *match, int from)
{
    for (int i = from;; i++) {
        int first = i % match->setup.player_count;
        int *next_up = &match->next_up[match->setup.teams[first]];
        int slot = playing_member(match, first, *next_up);

        if (teams_first_slot(match, first) == first && slot != NOBODY) {
            *next_up = (slot + 1) % match->setup.player_count;
            return slot;
        }
    }
}

static int open_round(struct match *match)
{
    int firsts[MAX_PLAYERS], teams = teams_list(match, firsts), past_rounds = match->round - 1;

    /* Each time that every team has opened a round, the next member of each goes first. */
    for (int i = 0; i < teams; i++) {
        int slot = firsts[i];

        for (int cycle = 0; cycle < past_rounds / teams; cycle++)
            slot = teams_living_member(match, firsts[i], slot + 1);
        match->next_up[match->setup.teams[slot]] = slot;
    }
    return take_next(match, firsts[past_rounds % teams]);
}

static int next_player(struct match *match)
{
    return take_next(match, teams_first_slot(match, match->active) + 1);
}

static bool takes_turns(const struct match *match, int slot)
{
    return slot < match->setup.player_count;
}

static struct round_result judge(const struct match *match)
{
    struct round_result result = score_judge_survival(match);

    if (result.ending == ENDING_NONE && match->round_turn >= match_turn_cap(match))
        result.ending = ENDING_TURNCAP;
    return result;
}

const struct mode last_standing_mode = {
    .name = "last-standing",
    .title = N_("Last standing"),
    .competitive = true,
    .floods = true,
    .wrecks_fire = true,
    .open_round = open_round,
    .next_player = next_player,
    .takes_turns = takes_turns,
    .judge = judge,
    .score = score_by_economy,
    .library = &last_standing_library,
};
