/* Using a skill, and the phases that it then goes through. */
#ifndef SIM_TANKS_SKILL_H
#define SIM_TANKS_SKILL_H

#include "sim/tanks/trip.h"
#include "sim/turn.h"

enum skill_refusal {
    SKILL_ALLOWED,
    SKILL_LACKING,   /* the tank has none */
    SKILL_UNDER_WAY, /* its `skill_phase` and `skill_turns` say how far */
    SKILL_UNMET,     /* `*unmet` is the first condition that fails */
};

/* Why a tank could not use its skill at the end of this trip. `unmet` may be NULL. */
enum skill_refusal skill_refusal(const struct match *match, int slot, const struct trip *trip,
                                 const struct condition **unmet);

/* Starts the active tank's skill if the command says so, or else goes on with one under way. */
void skill_take_turn(struct turn *turn, struct match *match);

/*
 * For turn_try(): if the command uses a skill, runs the hooks of all its phases at once, at `at`.
 */
void skill_foresee(struct turn *turn, const struct match *match, struct point at);

#endif
