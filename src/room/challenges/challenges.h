/*
 * Challenges: duels that visitors offer one another. Visitors are given by their IDs, and the
 * `opponent` of an open challenge, which anyone may accept, is "".
 */
#ifndef ROOM_CHALLENGES_CHALLENGES_H
#define ROOM_CHALLENGES_CHALLENGES_H

#include "host/pairing.h"

enum {
    USUAL_TURN_DAYS = 3,
    MAX_CHALLENGES = 10, /* that one visitor has made, and nobody has answered */
    MAX_PAIRINGS = 20,   /* of one visitor, unfinished */
};

/* Finds the visitor whose name was typed, unless they are banned. `name` gets it as they spell it.
 */
bool challenges_find_visitor(char id[LABEL_SIZE], char name[NAME_SIZE], const char *typed,
                             struct error *error);
/*
 * Up to `limit` players whom the visitor `id` might challenge: a new array of objects with "name"
 * and "rating". They are those who have been in a rated duel, the last to visit first.
 */
json_t *challenges_suggest(const char *id, int limit);

/*
 * Makes a challenge, in place of any earlier one to `opponent`. If the opponent has challenged
 * `challenger` on the same terms it accepts that instead, and `code` gets the match's room;
 * otherwise `code` gets "".
 */
bool challenges_offer(const char *challenger, const char *opponent, struct challenge_terms terms,
                      char code[CODE_SIZE], struct error *error);
/* Accepts the challenge that is meant for `accepter` or, failing that, the open one. */
bool challenges_accept(const char *challenger, const char *accepter, char code[CODE_SIZE],
                       struct error *error);
bool challenges_decline(const char *challenger, const char *opponent, struct error *error);
bool challenges_withdraw(const char *challenger, const char *opponent, struct error *error);

#endif
