/* What playback.c needs of animation.c. */
#ifndef VIEW_ANIMATION_ANIMATION_PRIVATE_H
#define VIEW_ANIMATION_ANIMATION_PRIVATE_H

#include "view/animation/animation.h"

/* Begins a state at the present moment. */
void animation_enter(struct animation *animation, enum animation_state state);
/* Shows every tank where the match has it, with no fall under way. */
void animation_show_at_rest(struct animation *animation);
/* Comes to rest, with the next player's aim as they left it. */
void animation_become_idle(struct animation *animation);
/* Puts the active tank `points` points along its trip, or as far as the trip stays on the map. */
void animation_show_trip(struct animation *animation, int points);

#endif
