/* Looking at the field from the other side: what could be done to this tank in return. */
#ifndef AI_REPLY_H
#define AI_REPLY_H

#include "ai/blackboard.h"

/*
 * The HP that the target's best answer would gain it on `field`: what it takes from this player,
 * less what it costs the target itself. Changes whose turn it is on the field.
 */
int reply_harm(struct ai_context *context, struct match *field, int settle_steps);

/* The best weapon that a player can fire now, among those that are aimed as the plain weapon is. */
int reply_best_weapon(const struct ai_context *context, const struct match *field, int slot);

#endif
