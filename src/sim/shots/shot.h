/* Missiles in play: guns launch them and hooks run on them. This changes only the turn. */
#ifndef SIM_SHOTS_SHOT_H
#define SIM_SHOTS_SHOT_H

#include "sim/shots/motion.h"

/* Launches the turn's command from a tank standing at `at`. */
void shot_fire(struct turn *turn, const struct match *match, struct point at);

/* Flies the current wave, listing its legs, its detonations and the mines that it lays. */
void shot_fly_wave(struct turn *turn, const struct flight_space *space);

/* Whether anything is left to fly or to land in the current wave. */
bool shot_wave_pending(const struct turn *turn);

/* Runs one of a missile's hooks where it is. Returns false if the hook ended it. */
bool shot_run_hook(struct turn *turn, const struct rules *rules, const struct missile *missile,
                   enum hook_kind kind);

/* Whether a numbered timer runs ON_TICK at this age. */
bool shot_timer_due(const struct projectile *projectile, int age);

/* A mine as a missile of the current wave, so that its hooks can be run. */
struct missile shot_of_mine(const struct turn *turn, const struct mine *mine);

#endif
