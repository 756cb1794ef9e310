/* What befalls tanks during a turn, who is credited for it, and the events that report it. */
#ifndef SIM_TANKS_HARM_H
#define SIM_TANKS_HARM_H

#include "sim/turn.h"

void harm_report(struct turn *turn, struct event event);

/* Takes an event's amount off its tank's HP, credits whoever it blames, and reports it. */
void harm_deal(struct turn *turn, struct match *match, struct event event);

/* A hit, which a status may stop or change. Returns whether it took the tank's last HP. */
bool harm_hit(struct turn *turn, struct match *match, int slot, int by, int amount, int distance);

/* The tank, which is already where it fell to, suffers the fall. */
void harm_fall(struct turn *turn, struct match *match, int slot, int by, int fall_px);

/* The tank dies, if it is out of HP. */
void harm_check_death(struct turn *turn, struct match *match, int slot);

#endif
