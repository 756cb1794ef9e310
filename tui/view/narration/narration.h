/* What happened, in sentences. Each function leaves its line empty if there is nothing to tell. */
#ifndef VIEW_NARRATION_NARRATION_H
#define VIEW_NARRATION_NARRATION_H

#include "sim/record.h"
#include "sim/results/recap.h"
#include "sim/tanks/trip.h"
#include "view/player_style.h"

enum { NARRATION_SIZE = 512, NOUN_SIZE = 2 * TITLE_SIZE };

enum { ROCKFALL_CELLS = 150 }; /* less than this comes loose at every shot into rock */

/* A title as a common noun. English drops its capital, and a translation is taken as it is. */
void narration_noun(char noun[NOUN_SIZE], const char *title);

/* Tells of one event, as in "Bo's ledge gives way: 31 damage." */
void narration_event(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct match *match, const struct recap *recap,
                     const struct event *event);

/* Whether a shot that went off did nothing to any other tank. */
bool narration_missed(const struct recap *recap);
/* Tells by how far a shot missed, as in "42 m short". */
void narration_range(char line[NARRATION_SIZE], const struct recap *recap);
/* What a turn's events leave untold: a miss, a lost shell, a landslide. */
void narration_outcome(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct recap *recap);

/* Why a player cannot use a shop item now: "not before round 3". */
void narration_refusal(char line[NARRATION_SIZE], const struct match *match, int slot,
                       int shop_item);

/* Why a player could not use their skill at the end of this trip. */
void narration_skill_refusal(char line[NARRATION_SIZE], const struct match *match, int slot,
                             const struct trip *trip);

/* Tells that a player has given up. `match` is as `record` has left it. */
void narration_resignation(char line[NARRATION_SIZE], const struct player_names *names,
                           const struct match *match, const struct record *record);

void narration_promotion(char line[NARRATION_SIZE], const struct player_names *names,
                         const struct rules *rules, int slot, int upgrade);

/* "Round 2 begins. Ana shoots first." */
void narration_opening(char line[NARRATION_SIZE], const struct player_names *names,
                       const struct match *match);
/* Tells how a round ended, as in "Ana wins round 2." Only the teams are read from the match. */
void narration_round(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct match *match, int round, const struct round_result *result);
/* Tells how a match ended, as in "Ana wins the match." */
void narration_match(char line[NARRATION_SIZE], const struct player_names *names,
                     const struct match *match);

/* Gives their names to the tanks of the latest round that have no seat. */
void narration_name_tanks(struct player_names *names, const struct match *match);

#endif
