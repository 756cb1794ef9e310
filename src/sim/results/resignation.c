#include "sim/results/resignation.h"

#include "base/translate.h"

/* A bit for each seat that is on the side of `slot`. */
static unsigned side_of(const struct match *match, int slot)
{
    unsigned seats = 0;

    for (int seat = 0; seat < match->seat_count; seat++)
        seats |= (unsigned)match_allied(match, slot, seat) << seat;
    return seats;
}

/* Whether somebody still plays, and has another side to play against. */
static bool goes_on(const struct match *match)
{
    unsigned left = ((1u << match->seat_count) - 1) & ~match->resigned;

    for (int seat = 0; seat < match->seat_count; seat++)
        if ((left & ~match->setup.computers) >> seat & 1)
            return left & ~side_of(match, seat);
    return false;
}

static void end_match(struct match *match)
{
    match->result = (struct round_result){ENDING_RESIGNED, NOBODY, .turns = match->round_turn};
    for (int slot = 0; slot < match->setup.player_count; slot++)
        match->result.rewards[slot].score = match->players[slot].score;
    match->phase = PHASE_OVER;
}

static bool resign(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    match->resigned |= 1u << record->slot;

    unsigned side = side_of(match, record->slot);
    if (!(side & ~match->resigned & ~match->setup.computers))
        match->resigned |= side;
    if (!goes_on(match))
        end_match(match);
    return true;
}

const char *resignation_refusal(const struct match *match, const struct record *record)
{
    return match->resigned >> record->slot & 1 ? N_("that player has given up") : NULL;
}

const struct record_kind resign_record = {
    .name = "resign",
    .called = N_("giving up"),
    .moment = AT_ANY_TIME,
    .what = {"why", .words =
                        (const char *const[]){
                            [RESIGNED_BY_CHOICE] = "choice", [RESIGNED_ON_TIME] = "time", NULL}},
    .refusal = resignation_refusal,
    .apply = resign,
};
