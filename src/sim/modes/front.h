/* What conquest and breakthrough share: the order of play, tickets, captures and assets. */
#ifndef SIM_MODES_FRONT_H
#define SIM_MODES_FRONT_H

#include "sim/turn.h"

enum { MAX_SIDE_PLAYERS = MAX_PLAYERS / SIDES };

enum ticket_cause { TICKETS_POINTS, TICKETS_TANKS, TICKETS_TIME, TICKET_CAUSES };

/* The word for a cause in JSON output. */
const char *ticket_cause_name(enum ticket_cause cause);

const struct front_rules *front_rules(const struct match *match);

/* A side's first slot. */
int front_first_slot(const struct match *match, int side);

/* The turns in a cycle, and the cycles that have been completed. */
int front_cycle_turns(const struct match *match);
int front_cycles(const struct match *match);

/* The value of the points that count for a side. */
int front_held(const struct match *match, int side);

/* The tickets that a side would lose if the cycle ended now. */
int front_drain(const struct match *match, int side);

/* Whether a flag can change hands now. In breakthrough only the objective can. */
bool front_is_open(const struct match *match, int flag);
/* Whether it must first be dug out or drained. Defenders cannot stop an attack by that. */
bool front_is_obstructed(const struct match *match, int flag);

/* The rest are for the two modes. This plants the flags; `points` is as in front_choose(). */
void front_survey(struct match *match, int attacker, int points);
int front_open_round(struct match *match);
void front_end_turn(struct turn *turn, struct match *match);
int front_next_player(struct match *match);
bool front_takes_turns(const struct match *match, int slot);
uint32_t front_hash(uint32_t hash, const struct match *match);

/* Shares a score among a side's players. */
void front_pay(struct match *match, int side, int score);

#endif
