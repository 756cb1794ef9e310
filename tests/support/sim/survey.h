/* The measures that docs/landscapes.md promises of a map. */
#ifndef SUPPORT_SIM_SURVEY_H
#define SUPPORT_SIM_SURVEY_H

#include "game/game.h"

/* In percent: of the columns that have ground, and of the mass. */
int survey_loose_surface(const struct ground *ground);
int survey_loose_mass(const struct ground *ground);
int survey_bedrock(const struct ground *ground);

/*
 * Begins a round for 2 to 6 players in turn on a landscape. Returns NULL if all stand on open,
 * level ground and each can harm every other with a windless shell, and otherwise says who not.
 */
const char *survey_unfair_start(const struct landscape *landscape, uint32_t seed);

/* A whole match between two of one computer player, such as "ai:normal". */
struct game *survey_duel(const char *rules, const char *map, uint32_t seed, const char *player);

#endif
