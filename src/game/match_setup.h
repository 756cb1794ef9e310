/* A match that is being put together: each option stepped through its choices, or typed. */
#ifndef GAME_MATCH_SETUP_H
#define GAME_MATCH_SETUP_H

#include "format/replay.h"

/* The last one that was kept, on a new seed; or else `player` against an easy opponent. */
void match_setup_recall(struct header *header, const char *player);
bool match_setup_keep(const struct header *header, struct error *error);

/* `step` is 1 or -1. A seat goes through a person, then the opponents. The user's own files follow
 * the built-in ones, and broken ones are passed over. */
void match_setup_step_seat(struct header *header, int slot, int step, const char *player);
void match_setup_step_mode(struct header *header, int step);
void match_setup_step_teams(struct header *header, int step);
void match_setup_step_rules(struct header *header, int step);
void match_setup_step_map(struct header *header, int step);

/* Where there are teams, the new seat joins the smallest. */
void match_setup_add_seat(struct header *header);
/* Teams that were halves of the list stay halves when its last seat goes. */
void match_setup_remove_seat(struct header *header, int slot);

#endif
