/* Dealing: rules may give players their classes and weapons by the seed, anew for each round. */
#ifndef SIM_DEAL_H
#define SIM_DEAL_H

#include "sim/match.h"

/* The class that the seed picks for a player, or -1. Players differ while classes last. */
int deal_class(const struct setup *setup, int slot, int past_rounds);

/* Deals what the rules say for the round that has begun, before its tanks are placed. */
void deal_round(struct match *match);

#endif
