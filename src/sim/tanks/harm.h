/* What befalls tanks during a turn, who is credited for it, and the events that report it. */
#ifndef SIM_TANKS_HARM_H
#define SIM_TANKS_HARM_H

#include "sim/turn.h"

/*
 * Adds an event to the turn, filling in whom it happened to and who is blamed. `tank` may be
 * NOBODY. Of what happens to an object only its placing, its harm and its death are reported.
 */
void harm_report(struct turn *turn, const struct match *match, int tank, struct blame blame,
                 struct event event);

/* Takes an event's amount off a tank's HP, credits whoever is blamed, and reports it. */
void harm_deal(struct turn *turn, struct match *match, int tank, struct blame blame,
               struct event event);

/* Gives a tank back up to `amount` HP, and reports it. A tank that is out of HP gets none. */
void harm_heal(struct turn *turn, struct match *match, int tank, struct blame blame, int amount);

/*
 * Hits a tank for `amount` HP, which a status may stop or change. `distance` is from the blast, in
 * units, and is only reported. Returns whether the hit took the tank's last HP.
 */
bool harm_hit(struct turn *turn, struct match *match, int tank, struct blame blame, int amount,
              int distance);

/* Deals `harm` HP for a fall of `fall_px` pixels to a tank that is already where it fell to. */
void harm_fall(struct turn *turn, struct match *match, int tank, struct blame blame, int fall_px,
               int harm);

/* Kills a tank if it is out of HP. */
void harm_check_death(struct turn *turn, struct match *match, int tank);

/* Adds to a player's experience, if the rules have promotions. */
void harm_give_experience(struct turn *turn, struct match *match, int slot, int amount);

#endif
