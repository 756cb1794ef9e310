/* A handful of the ways in which a tank can move in one turn, enough to choose among. */
#ifndef AI_MOVES_H
#define AI_MOVES_H

#include "sim/command.h"
#include "sim/match.h"

enum { MAX_MOVES = 26 };

struct move {
    struct command command; /* its drive and jumps */
    struct point end;
    int harm;        /* the HP lost on the way, and to any liquid that it ends in */
    unsigned crates; /* a bit for each of match.tanks that it picks up */
    int value;       /* for the caller to fill in; it starts at 0 */
};

struct moves {
    int count;
    struct move list[MAX_MOVES]; /* the first is to stay; no two end in one place, or off the map */
};

void moves_list(const struct match *match, int slot, struct moves *moves);

/* Adds the move of a command, unless it leaves the map, another ends there, or the list is full. */
void moves_add(const struct match *match, int slot, struct moves *moves, struct command command);

/*
 * Adds jumps toward `way`, which is -1 or 1, that start a little back or ahead. Such a jump may
 * clear the lip of a crater.
 */
void moves_add_run_ups(const struct match *match, int slot, int way, struct moves *moves);

/* Gives the end of the harmless move that goes furthest one way. Returns false if none gains a
 * tank's width. */
bool moves_find_furthest(const struct match *match, int slot, int way, struct point *end);

/* The HP that liquid takes from a tank in each turn that it stays at a place. */
int moves_liquid_harm(const struct match *match, int slot, struct point at);

/*
 * If a tank can get out of a liquid that harms it, gives `command` the least harmful move that does
 * so, and returns true.
 */
bool moves_find_escape(const struct match *match, int slot, struct command *command);

#endif
