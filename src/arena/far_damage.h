/* Counts the damage that comes from shots which land far from their victim. */
#ifndef ARENA_FAR_DAMAGE_H
#define ARENA_FAR_DAMAGE_H

#include "sim/turn.h"

enum { FAR_CELLS = 50 };

/* The count of one match. All zeroes is a match that has not begun. */
struct far_damage {
    int dealt[MAX_PLAYERS]; /* the HP that each slot has so taken from opponents */
    struct point stood[MAX_PLAYERS];
    /* By shooter, then by victim: whether the last shot that affected the victim landed far off. */
    bool was_far[MAX_PLAYERS][MAX_PLAYERS];
};

/* Notes where the tanks stand before a turn. */
void far_damage_prepare(struct far_damage *far, const struct match *match);

/*
 * Counts a turn that has been played. A shot is far if no part of it goes off within FAR_CELLS of
 * where the victim stood; an object that it blows up is no part of it. Harm in a later turn, such
 * as a drowning, belongs to the shot that began it.
 */
void far_damage_count(struct far_damage *far, const struct match *match, const struct turn *turn);

#endif
