/* The forecast of the enemy's turn, for the moment that a screen shows. */
#ifndef MODES_EXPEDITION_OUTLOOK_H
#define MODES_EXPEDITION_OUTLOOK_H

#include "modes/expedition/sim/battle/forecast.h"
#include "view/animation/animation.h"

/*
 * What the enemies will do to the field as it is shown, with the player where their planned move
 * ends. It lasts until the next call. NULL off a site, and while anything is in motion.
 */
const struct forecast *outlook_of(const struct animation *animation);

#endif
