/*
 * Dangers: for each tank, the support or the explosive whose loss would cost it most. They are
 * found a slice at a time between frames, so that no key waits for the search.
 */
#ifndef VIEW_DANGERS_H
#define VIEW_DANGERS_H

#include "sim/supports/supports.h"
#include "view/animation/animation.h"

enum { DANGER_LEAST_HARM = 10 /* HP */ };

struct danger {
    int harm;          /* about how many HP it would cost; 0 for no danger */
    int support;       /* or NO_SUPPORT, for an explosive that brings nothing down */
    struct spot at;    /* where to strike */
    const char *cause; /* a word for what would do the harm, in the player's language */
    bool alight;       /* fire is about to break the support */
};

/* Starts as zeroes. Too large for the stack. */
struct dangers {
    bool found; /* the search is over, and the members below may be read */
    struct supports supports;
    struct spot spots[MAX_SUPPORTS]; /* where to strike each support */
    struct danger of[MAX_PLAYERS];

    /* Only dangers.c reads the members from here on. */
    bool begun;
    unsigned revision;   /* of the animation, when the search began */
    struct match match;  /* that is searched */
    struct point stand;  /* of the active tank, for which its danger was weighed */
    struct collapse pop; /* of an explosive that moves no ground */
};

/*
 * Catches up with an animation, for about a millisecond. Returns true if there is more to do.
 * Dangers stay as they were while a shot flies, and are gone once it has landed.
 */
bool dangers_advance(struct dangers *dangers, const struct animation *animation);

/* About how many HP a support's loss would cost a player's tank where it is seen. Needs `found`. */
int dangers_harm(const struct dangers *dangers, int support, int slot);

/* Signs the few dangers that matter most, in an animation's `marks` and `risks`. */
void dangers_mark(const struct dangers *dangers, struct animation *animation);

/* The sign of a support, or of an explosive, at a place. */
struct field_mark dangers_sign(struct spot at, enum ink ink);

#endif
