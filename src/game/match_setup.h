/* A match that is being put together: each option stepped through its choices, or typed. */
#ifndef GAME_MATCH_SETUP_H
#define GAME_MATCH_SETUP_H

#include "format/replay.h"

/*
 * Fills `header` with the set-up that was last kept, on a new seed. If none was, it seats `player`
 * against an easy opponent.
 */
void match_setup_recall(struct header *header, const char *player);
/* Saves a set-up in setup.json, for match_setup_recall(). */
bool match_setup_keep(const struct header *header, struct error *error);

/*
 * Each match_setup_step function takes an option to its next choice if `step` is 1, or back if it
 * is -1. A seat's choices are the person `player`, and then the opponents. The user's own files
 * follow the built-in ones, and broken files are passed over.
 */
void match_setup_step_seat(struct header *header, int slot, int step, const char *player);
void match_setup_step_mode(struct header *header, int step);
void match_setup_step_teams(struct header *header, int step);
void match_setup_step_rules(struct header *header, int step);
void match_setup_step_map(struct header *header, int step);

/* The limit of time, in seconds, that comes after or before `seconds`. 0 is no limit. */
int match_setup_step_time(int seconds, int step);

/* Adds a seat, for a person if the last seat is one. Where there are teams, it joins the smallest.
 */
void match_setup_add_seat(struct header *header);
/* Removes a seat. Teams that were the halves of the list stay halves when the last seat goes. */
void match_setup_remove_seat(struct header *header, int slot);

#endif
