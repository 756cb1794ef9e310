/* The library's two lists, in the words that the command line and the screen both use. */
#ifndef LIBRARY_LISTING_H
#define LIBRARY_LISTING_H

#include "library/library.h"
#include "sim/results/ranking.h"

enum { LISTING_SIZE = MAX_SEATS * (NAME_SIZE + 8) + 64 };

/* Writes who played, such as "Ana v Bo", "Ana, Bo, Cy", or with teams "Ana & Cy v Bo & Di". */
void listing_players(char text[LISTING_SIZE], const struct header *header);

/*
 * Writes how a match stands, such as "Ana won 640-310", "tied at 450" or "unfinished: round 2 of
 * 5".
 */
void listing_result(char text[LISTING_SIZE], const struct library_entry *entry);

/* The ranking after the last round that ended. */
struct ranking listing_ranking(const struct library_entry *entry);

struct filter {
    const char *player; /* a name, or "ai:" and an opponent, in any letter case; NULL for all */
    bool dated;
    time_t since;
    bool broken_too; /* also list the files that cannot be read */
};

struct listed {
    const struct library_entry *entry;
    const struct note *note; /* NULL in the list of matches */
};

/*
 * listing_matches() gives the matches in the library's order, and listing_best() their hits with
 * the most damaging first. Each array is to free(), and points into the library.
 */
struct listed *listing_matches(struct library *library, const struct filter *filter, size_t *count);
struct listed *listing_best(struct library *library, const struct filter *filter, size_t *count);

#endif
