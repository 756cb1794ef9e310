/* The measures that docs/landscapes.md promises of a map. */
#ifndef TESTS_SURVEY_H
#define TESTS_SURVEY_H

#include "sim/turn.h"

/* In percent: of the columns that have ground, and of the mass. */
int survey_loose_surface(const struct ground *ground);
int survey_loose_mass(const struct ground *ground);
int survey_bedrock(const struct ground *ground);

/*
 * Begins a round for 2 to 6 players in turn on a landscape. Returns NULL if all stand on open,
 * level ground and each can harm every other with a windless shell, and otherwise says who not.
 */
const char *survey_unfair_start(const struct landscape *landscape, uint32_t seed);

/* Plays a match between two `normal` computer players, and shows each turn once it is done. */
typedef void survey_watcher(void *context, const struct turn *turn);
void survey_duel(struct match *match, const struct setup *setup, survey_watcher *watcher,
                 void *context);

/* Sorts the values, and gives the one that `percent` of them do not exceed. */
double survey_percentile(double values[], int count, int percent);

#endif
