/* Notes: what the two players of a pairing have said in its room, kept for them alone. */
#ifndef ROOM_CHALLENGES_NOTES_H
#define ROOM_CHALLENGES_NOTES_H

#include "host/pairing.h"

#include <stdio.h>

enum { MAX_NOTES = 200 }; /* by one player in one match */

/* Keeps what the player of `slot` has said, after `turn` turns. */
bool notes_add(const struct pairing *pairing, int slot, int turn, const char *text,
               struct error *error);

/*
 * The notes of the match with the ID `match`, if the visitor `id` played in it: a new array, the
 * oldest first, of objects with "name", "own", "turn", "written" and "text". NULL after a failure.
 */
json_t *notes_list(const char *match, const char *id, struct error *error);
void notes_print(FILE *out, const json_t *notes);

#endif
