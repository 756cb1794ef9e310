/* A match that is being put together: each option stepped through its choices, or typed. */
#ifndef GAME_DRAFT_H
#define GAME_DRAFT_H

#include "format/replay.h"

/* The last one that was kept, on a new seed; or else `player` against an easy opponent. */
void draft_recall(struct header *header, const char *player);
bool draft_keep(const struct header *header, struct error *error);

/* `step` is 1 or -1. A seat goes through a person, then the built-in opponents. */
void draft_step_seat(struct header *header, int slot, int step, const char *player);
void draft_step_teams(struct header *header, int step);
void draft_step_rules(struct header *header, int step);
void draft_step_map(struct header *header, int step);

void draft_add_seat(struct header *header);
void draft_remove_seat(struct header *header, int slot);

#endif
