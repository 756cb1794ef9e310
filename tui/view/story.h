/* What happened, in sentences. Each function leaves its line empty if there is nothing to tell. */
#ifndef VIEW_STORY_H
#define VIEW_STORY_H

#include "sim/recap.h"
#include "view/cast.h"

enum { STORY_SIZE = 512 };

/* "Bo's ledge gives way: 31 damage." `shooter` is whose turn it was. */
void story_event(char line[STORY_SIZE], const struct cast *cast, const struct rules *rules,
                 int shooter, const struct event *event);

/* Whether a shot that went off did nothing to any other tank. */
bool story_missed(const struct recap *recap);
/* "84 px short" */
void story_range(char line[STORY_SIZE], const struct recap *recap);
/* What a turn's events leave untold: a miss, a lost shell, a landslide. */
void story_outcome(char line[STORY_SIZE], const struct cast *cast, const struct recap *recap);

/* Why a player cannot use a ware now: "not before round 3". */
void story_refusal(char line[STORY_SIZE], const struct match *match, int slot, int ware);

/* "Ana wins round 2." Only the teams are read from the match. */
void story_round(char line[STORY_SIZE], const struct cast *cast, const struct match *match,
                 int round, const struct round_result *result);
/* "Ana wins the match." */
void story_match(char line[STORY_SIZE], const struct cast *cast, const struct match *match);

#endif
