/* What would be in src/modes/hill: the rules, and the computer's choice. */
#include "ai/mode_ai.h"
#include "base/hash.h"
#include "modes/hill/hill.h"
#include "sim/results/score.h"
#include "sim/tanks/harm.h"

static struct hill *hill_to_change(struct match *match)
{
    return (struct hill *)match->mode_state;
}

static const char *refuse_claim(const struct match *match, const struct record *record)
{
    return hill_of(match)->king == record->slot ? "a claim by the king" : NULL;
}

static bool claim(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    hill_to_change(match)->king = record->slot;
    return true;
}

const struct record_kind claim_record = {
    .name = "claim",
    .called = "a claim",
    .moment = IN_TURN,
    .refusal = refuse_claim,
    .apply = claim,
};

static int open_round(struct match *match)
{
    *hill_to_change(match) = (struct hill){.king = NOBODY};
    return 0;
}

static bool takes_turns(const struct match *match, int slot)
{
    return slot < match->setup.player_count;
}

static void end_turn(struct turn *turn, struct match *match)
{
    struct hill *hill = hill_to_change(match);

    if (hill->king != NOBODY)
        harm_report(turn, match, hill->king, NO_BLAME,
                    (struct event){.kind = EVENT_OF_MODE, .amount = ++hill->reigns[hill->king]});
}

static struct round_result judge(const struct match *match)
{
    const struct hill *hill = hill_of(match);

    if (hill->king != NOBODY && hill->reigns[hill->king] >= HILL_GOAL)
        return (struct round_result){ENDING_GOAL, hill->king, .turns = match->round_turn};
    return score_judge_survival(match);
}

static int next_player(struct match *match)
{
    int slot = match->active;

    do
        slot = (slot + 1) % match->setup.player_count;
    while (!match->tanks[slot].alive);
    return slot;
}

static uint32_t hash(uint32_t sum, const struct match *match)
{
    for (int slot = 0; slot < match->setup.player_count; slot++)
        sum = fnv_word(sum, (uint32_t)hill_of(match)->reigns[slot]);
    return fnv_word(sum, (uint32_t)hill_of(match)->king);
}

static const char *decide(struct ai_context *context)
{
    if (context->match->phase != PHASE_ROUND || hill_of(context->match)->king == context->slot)
        return NULL;
    context_decide(context, (struct record){.kind = &claim_record});
    return "claims the hill";
}

const struct mode hill_mode = {
    .name = "hill",
    .title = "King of the hill",
    .competitive = true,
    .records = (const struct record_kind *const[]){&claim_record, NULL},
    .events =
        (const struct event_spec[]){{"reigned", ABOUT_NOTHING, NULL, "turns", NULL, HARMLESS, 0},
                                    {0}},
    .open_round = open_round,
    .takes_turns = takes_turns,
    .end_turn = end_turn,
    .judge = judge,
    .next_player = next_player,
    .score = score_by_economy,
    .hash = hash,
    .ai = &(const struct mode_ai){.decide = decide},
};
