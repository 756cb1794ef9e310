/* What a bot is asked to decide, and which records would answer it. */
#ifndef GAME_BOT_QUESTION_H
#define GAME_BOT_QUESTION_H

#include "game/game.h"

struct question {
    int slot;
    const struct record_kind *kind; /* that is waited for; in the shop it is leave_record */
    bool allows_unasked;            /* a kind that nothing waits for may come first */
};

/*
 * The question for a slot that is due. A class is asked for only if `with_class`, since a player
 * may go on changing it.
 */
struct question question_for(const struct game *game, int slot, bool with_class,
                             bool allows_unasked);

/* The word for a question in neodeol-bot(7). */
const char *question_name(const struct question *question);

/* Whether a record answers a question. If it does not, `error` says why. */
bool question_allows(const struct question *question, const struct game *game,
                     const struct record *record, struct error *error);

/* A new reference to an array of every record but a shot that answers a question. */
json_t *question_choices(const struct question *question, const struct game *game);

#endif
