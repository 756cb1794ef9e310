/*
 * What the enemies of a site will do if nothing changes. It is found by playing their turn on a
 * copy of the match, so it counts all that the ground will do. The rules never read it.
 */
#ifndef MODES_EXPEDITION_SIM_BATTLE_FORECAST_H
#define MODES_EXPEDITION_SIM_BATTLE_FORECAST_H

#include "modes/expedition/sim/state.h"

enum { MAX_BLOWS = 32, MAX_COURSES = 24, COURSE_POINTS = 96 };

/* A place at which something will go off. */
struct blow {
    int by; /* a slot, or NOBODY */
    struct point at;
    int reach;  /* in cells: how far it will touch tanks or else the ground */
    int damage; /* of its blasts, at their centre */
};

/* The way of a projectile, in equal parts of its time. */
struct course {
    int by; /* a slot, or NOBODY */
    int count;
    struct point points[COURSE_POINTS];
};

struct forecast {
    int harm[MAX_PLAYERS]; /* the HP that each tank will lose */
    int dealt[MAX_PLAYERS]
             [MAX_PLAYERS]; /* the part of that for which a slot is blamed, by that slot */
    int blow_count, course_count;
    struct blow blows[MAX_BLOWS];
    struct course courses[MAX_COURSES];
};

/*
 * Foresees the enemy's next turn. If the player's turn comes first, that is taken to pass with the
 * move and the items of `plan`, but with no shot and no skill. If it does not, `plan` is NULL.
 */
void forecast_make(struct forecast *forecast, const struct match *match,
                   const struct command *plan);

#endif
