/* Missiles in play: guns launch them and hooks run on them. This changes only the turn. */
#ifndef SIM_SHOTS_SHOT_H
#define SIM_SHOTS_SHOT_H

#include "sim/shots/motion.h"

/* Launches the turn's command from a tank standing at `at`. */
void shot_fire(struct turn *turn, const struct match *match, struct point at);

/* An angle and a power, as a missile that has yet to leave the muzzle of a tank at `at`. */
struct missile shot_charge(const struct match *match, int slot, struct point at, int angle,
                           int power);
/* Launches a projectile from what shot_charge() gave, for a tank that need not be the active one.
 */
void shot_fire_charge(struct turn *turn, const struct rules *rules, const struct missile *charge,
                      int projectile, const struct gun *gun);

/* Flies the current wave, listing its legs, its detonations and the mines that it lays. */
void shot_fly_wave(struct turn *turn, const struct flight_space *space);

/* Whether anything is left to fly or to land in the current wave. */
bool shot_wave_pending(const struct turn *turn);

/* Runs one of a missile's hooks where it is. Returns false if the hook ended it. */
bool shot_run_hook(struct turn *turn, const struct match *match, const struct missile *missile,
                   enum hook_kind kind);

/* Runs a hook at the active tank, which stands at `at`. What it fires inherits the turn's aim. */
void shot_run_aimed(struct turn *turn, const struct match *match, struct point at,
                    struct hook hook);

/* Runs the hook `kind` of each of a tank's kits at `at`. With KIT_ON_TURN its mounts fire too. */
void shot_run_kits(struct turn *turn, const struct match *match, int tank, enum kit_hook kind,
                   struct point at);

/*
 * Runs at `at` those KIT_ON_IMPACT hooks of the active tank that have conditions or, if
 * `with_conditions` is false, those that have none.
 */
void shot_run_impact(struct turn *turn, const struct match *match, struct point at,
                     bool with_conditions);

/* Runs the rules' own hook for each turn, somewhere along the top of the map. */
void shot_run_match_hook(struct turn *turn, const struct match *match);

/* Notes where the tanks now stand, for the guns that aim by themselves. */
void shot_list_targets(struct turn *turn, const struct match *match);

/*
 * Whether a projectile's timer, unless that is TIMER_APEX, runs ON_TICK at the age of `age` ticks.
 */
bool shot_timer_due(const struct projectile *projectile, int age);

/* A mine as a missile of the current wave, so that its hooks can be run. */
struct missile shot_of_mine(const struct turn *turn, const struct mine *mine);

/* Runs a hook at `at`, as the doing of the slot `tank`, which may be NOBODY. */
void shot_run_hook_at(struct turn *turn, const struct match *match, struct hook hook, int tank,
                      struct point at);

#endif
