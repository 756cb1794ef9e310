/*
 * Serves what a bot asks for before it answers: the grid, supports, trials and aims. The trials are
 * made in a rival's working memory, and counted in its units of work.
 */
#ifndef GAME_BOT_REQUESTS_H
#define GAME_BOT_REQUESTS_H

#include "ai/blackboard.h"
#include "base/queue.h"
#include "game/bot/answer.h"

enum { REQUESTS_BUDGET = 2000 * WORK_PER_MS }; /* for one question */

struct requests {
    const struct match *match; /* that requests_begin() was last given */
    struct ai_context context;
    int64_t limit;        /* the trial's count of work at which the budget is spent */
    bool replying;        /* the reply to the current request has been begun */
    int served;           /* how many shots of the current request have their result */
    bool in_trial_turn;   /* the next shot's turn is under way */
    struct point landing; /* of that shot */
};

/*
 * Begins on a question for `slot`, or begins again in a match that replaces the earlier one. Like a
 * rival's, the trials are made with other dice than the real turn. `hand` has the player's aiming
 * error, or is NULL.
 */
void requests_begin(struct requests *requests, const struct match *match, int slot,
                    const struct tree *hand);

/* Grants a budget for a new question; or takes it away, with 0. */
void requests_grant(struct requests *requests, int budget);

/*
 * Does a few milliseconds of work on a request, and adds what there is of the reply to `out`.
 * Returns true once that line is whole. If the match changes before then, take the budget away.
 */
bool requests_serve(struct requests *requests, const struct answer *request, struct queue *out);

/* Adds a value to `out` as one line, and drops the reference to it. */
void requests_send(struct queue *out, json_t *message);

#endif
