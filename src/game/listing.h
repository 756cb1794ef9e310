/* The library's two lists, in the words that the command line and the screen both use. */
#ifndef GAME_LISTING_H
#define GAME_LISTING_H

#include "game/library.h"

enum { LISTING_SIZE = MAX_PLAYERS * (NAME_SIZE + 8) + 64 };

/* "Ana v Bo", "Ana, Bo, Cy", or with teams "Ana & Cy v Bo & Di". */
void listing_players(char text[LISTING_SIZE], const struct header *header);

/* "Ana won 640-310", "tied at 450", or "unfinished: round 2 of 5". */
void listing_result(char text[LISTING_SIZE], const struct library_entry *entry);

/* The score of a player's whole team, and a bit for each slot whose team has the highest. */
int listing_team_score(const struct library_entry *entry, int slot);
unsigned listing_leaders(const struct library_entry *entry);

/* A bit for each slot with this name, or played by "ai:" and this opponent, in any letter case. */
unsigned listing_slots_of(const struct header *header, const char *player);

struct ranked_shot {
    const struct library_entry *entry;
    const struct note *note;
};

/*
 * Every hit in the library, or just one player's, most damaging first. The array is to free(), and
 * points into the library.
 */
struct ranked_shot *listing_best(const struct library *library, const char *player, size_t *count);

#endif
