/*
 * The search through a puzzle's turns. It surveys the opening position, and then one position after
 * another that a survey has led to, until there are none left or its budget is spent. There are far
 * too many to survey all, so it takes the one that is least like those that it has surveyed.
 */
#ifndef MODES_PUZZLE_SOLVER_SEARCH_H
#define MODES_PUZZLE_SOLVER_SEARCH_H

#include "modes/puzzle/solver/survey.h"

struct search_brief {
    const struct position *start; /* must outlast the search */
    const struct script *lead;    /* its positions are surveyed first; may be NULL */
    bool hits_only;               /* the player stays put, and fires only at targets */
    int grain;                    /* as in struct survey_brief */
    int64_t budget;               /* in units of work */
};

/* The tries that solve the puzzle by one chain of causes. */
struct way {
    uint32_t key;         /* chain_key() of that chain */
    double share;         /* of all blind tries, counting only the positions that were surveyed */
    struct script script; /* the shortest of them, and of those the likeliest */
};

struct search;

struct search *search_begin(const struct search_brief *brief, struct lab *lab);
void search_free(struct search *search);

/* Does some of the work. Fails if a worker does. */
bool search_advance(struct search *search, struct crew crew, struct error *error);
bool search_is_done(const struct search *search);
/* How far a search has got, from 0 to 1. */
double search_progress(const struct search *search);

struct coverage {
    int surveyed, found; /* positions */
    bool whole;          /* every position that was found has had all its landings played */
};

struct coverage search_coverage(const struct search *search);

/* The ways that have been found, with the greatest share first. The caller frees them. */
struct way *search_ways(const struct search *search, int *count);

#endif
