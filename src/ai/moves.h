/* A handful of the ways in which a tank can move in one turn, enough to choose among. */
#ifndef AI_MOVES_H
#define AI_MOVES_H

#include "sim/command.h"
#include "sim/match.h"

enum { MAX_MOVES = 26 };

struct move {
    struct command command; /* its drive and jumps */
    struct point end;
    int harm; /* on the way, and from any liquid that it ends in */
    unsigned crates;
    int value; /* for the caller */
};

struct moves {
    int count;
    struct move list[MAX_MOVES]; /* the first is to stay; no two end in one place, or off the map */
};

void moves_list(const struct match *match, int slot, struct moves *moves);

/* Adds one, unless another ends there or the list is full. */
void moves_add(const struct match *match, int slot, struct moves *moves, struct command command);

/* Adds jumps one way that start a little back or ahead, which may clear the lip of a crater. */
void moves_add_run_ups(const struct match *match, int slot, int way, struct moves *moves);

/* Gives the end of the harmless move that goes furthest one way. Returns false if none gains a
 * tank's width. */
bool moves_find_furthest(const struct match *match, int slot, int way, struct point *end);

/* The HP that liquid takes from a tank in each turn that it stays at a place. */
int moves_liquid_harm(const struct match *match, int slot, struct point at);

/* If a tank is in a liquid that harms it and can get out, gives the least harmful way to. */
bool moves_find_escape(const struct match *match, int slot, struct command *command);

#endif
