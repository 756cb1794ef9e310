/* How far a player has found the range of a target, as the match so far shows. No rule uses it. */
#ifndef SIM_RANGING_H
#define SIM_RANGING_H

#include "sim/turn.h"

enum { RANGING_ROUGH = 1000 };

/* Remembers the turn's shot, as one at the opponent whom it comes down nearest to. */
void ranging_note_shot(const struct turn *turn, struct match *match);

/*
 * How rough the aim of `slot` at `target` would be, were their tanks at `from` and `to`: from 0 for
 * a known range to RANGING_ROUGH for a first shot.
 */
int ranging_roughness(const struct match *match, int slot, struct point from, int target,
                      struct point to);

/* Forgets every shot by or at a slot, whose tank has been replaced. */
void ranging_forget(struct match *match, int slot);

#endif
