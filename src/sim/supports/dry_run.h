/*
 * A dry run finds what a weapon would do if it landed at one place, by playing that on a copy of
 * the match. It runs the real turn, so it knows every weapon, but it is far slower than a cut of
 * supports.h. Fire that it lights is followed for a few turns in which nobody acts.
 */
#ifndef SIM_SUPPORTS_DRY_RUN_H
#define SIM_SUPPORTS_DRY_RUN_H

#include "sim/supports/miniature.h"
#include "sim/turn.h"

enum { DRY_RUN_FIRE_TURNS = 3 };

/* Starts as zeroes. Too large for the stack. The results hold once the dry run is over. */
struct dry_run {
    struct blocks crater;  /* whose ground the weapon itself takes away */
    struct blocks moved;   /* whose ground or liquid falls, slides or runs off */
    struct blocks reached; /* to which ground or a liquid comes */
    struct blocks lit;     /* that catch fire */
    int cells[MATERIALS];  /* of each material, in `moved` */
    enum material fuel;    /* what burns in `lit`: oil if any does, or timber, or EMPTY */
    int harm[MAX_PLAYERS]; /* the HP that each player's tank loses */
    bool by_fire;          /* some of that harm comes only in a later turn, as the fire burns on */
    struct match after;

    /* Only dry_run.c reads the members from here on. */
    struct turn turn;
    struct ground before;
    int turns_played;
    bool has_crater;
};

/* Begins with the active player's `weapon` going off at `at`, and their tank standing at `stand`.
 */
void dry_run_begin(struct dry_run *dry_run, const struct match *match, int weapon, struct spot at,
                   struct point stand);

/* Plays on for a few settling steps. Returns false once the dry run is over. */
bool dry_run_advance(struct dry_run *dry_run);

#endif
