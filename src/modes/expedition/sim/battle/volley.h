/*
 * The enemy's turn on a site. It is one turn, in the name of one enemy, and its command does
 * nothing. All the enemies fire what they have shown, and the ground settles. Then they move, a
 * reinforcement arrives, the next is announced, and they aim again.
 */
#ifndef MODES_EXPEDITION_SIM_BATTLE_VOLLEY_H
#define MODES_EXPEDITION_SIM_BATTLE_VOLLEY_H

#include "modes/expedition/sim/state.h"

/* The slot in whose name the enemy's turn is played. It may be a wreck's. */
int volley_leader(const struct match *match);

/* The command of the enemy's turn, which must be the present one. */
struct command volley_command(const struct match *match);

/* Readies the player's first turn. */
void volley_open(struct match *match);
/* Readies the player's next turn: announces any reinforcement, and has the enemies aim. */
void volley_prepare(struct match *match);
/* After any turn: cancels the attacks that can no longer be made. */
void volley_review(struct match *match);
/* Launches the enemy's turn. */
void volley_fire(struct turn *turn, struct match *match);
/* Once the enemy's shots are at rest: moves the enemies and the convoy, and brings who is due. */
void volley_advance(struct turn *turn, struct match *match);

/*
 * Makes a match that is to be thrown away wait for the enemy's turn, and gives the command of that.
 * The caller begins the turn, and has turn_cut_short() end it before anybody moves.
 */
struct command volley_foresee(struct match *copy);

#endif
