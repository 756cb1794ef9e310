/* The measures that docs/landscapes.md promises of a map. */
#ifndef SUPPORT_SIM_SURVEY_H
#define SUPPORT_SIM_SURVEY_H

#include "game/game.h"

/* The percentage of the columns with ground whose surface is loose. */
int survey_loose_surface(const struct ground *ground);
/* The percentage of the ground's mass that is loose. */
int survey_loose_mass(const struct ground *ground);
/* The percentage of the ground's mass that is bedrock. */
int survey_bedrock(const struct ground *ground);

/*
 * Begins a round for 2 to 6 players in turn on a landscape. Returns NULL if all stand on open,
 * level ground and each can harm every other with a windless shell, and otherwise says who not.
 */
const char *survey_unfair_start(const struct landscape *landscape, uint32_t seed);

/* How much of the grid is liquid, in hundredths of a percent. */
int survey_liquid(const struct ground *ground);

/* Begins a duel under `rules`, which must outlive it. */
void survey_begin_duel(struct match *match, const struct rules *rules, const char *map,
                       uint32_t seed);

/*
 * Looks for a plain shell, fired by either player at a dam, that leaves liquid where the other
 * spawned. If there is one, the match is left as it was before that shot.
 */
bool survey_find_breach(struct match *match, struct command *command);

/* Plays the match of a header, which it frees, with a computer player such as "ai:5" in each seat.
 */
struct game *survey_play(struct header *header, const char *player);
/* A whole match between two of one computer player, such as "ai:normal". */
struct game *survey_duel(const char *rules, const char *map, uint32_t seed, const char *player);

/* Plays a shot, and returns for how many steps liquid flows on after the ground has rested. */
int survey_run_on(struct match *match, const struct command *command);

#endif
