/* What conquest and breakthrough share: the order of play, tickets, captures and assets. */
#ifndef MODES_CONQUEST_SIM_CONTEST_H
#define MODES_CONQUEST_SIM_CONTEST_H

#include "modes/conquest/sim/state.h"

enum { MAX_SIDE_PLAYERS = MAX_SEATS / SIDES };

enum ticket_cause { TICKETS_FLAGS, TICKETS_TANKS, TICKETS_TIME, TICKET_CAUSES };

/* The `mode_kind` of its events. Each befalls a side, and has the first slot of that side. */
enum conquest_event {
    CONQUEST_CAPTURED,    /* `what` is the flag that the side has taken */
    CONQUEST_NEUTRALISED, /* `what` is the flag that it has lost */
    CONQUEST_TICKETS,  /* it loses `amount` for the enum ticket_cause `what`, and keeps `measure` */
    CONQUEST_SUPPLIED, /* `what` is the weapon that each of its players gets */
};

extern const struct event_spec conquest_events[];
const char *conquest_event_key(const struct rules *rules, const struct event *event);

static inline bool conquest_event_is(const struct event *event, enum conquest_event kind)
{
    return event->kind == EVENT_OF_MODE && event->mode_kind == (int)kind;
}

/* The word for a cause in JSON output. */
const char *ticket_cause_name(enum ticket_cause cause);

/*
 * Whether a match is a conquest or a breakthrough. Any other conquest_ function needs such a match.
 */
static inline bool conquest_is_played(const struct match *match)
{
    return match->setup.mode->events == conquest_events;
}

/* A side's first slot. */
int conquest_first_slot(const struct match *match, int side);

/* How many cycles of this round have been completed. */
int conquest_cycles(const struct match *match);

/* The value of the flags that count for a side. */
int conquest_held(const struct match *match, int side);

/* The tickets that a side would lose if the cycle ended now. */
int conquest_drain(const struct match *match, int side);

/* Whether a flag can change hands now. In breakthrough only the objective can. */
bool conquest_is_open(const struct match *match, int flag);
/*
 * Whether a flag must be dug out or drained before it can be taken. Defenders cannot stop an attack
 * by burying or flooding one.
 */
bool conquest_is_obstructed(const struct match *match, int flag);

/*
 * Plants the flags and bases of a round. `attacker` is a side, or NOBODY in conquest. `flags` is
 * how many to plant on a map that has none, or 0 to let the seed say.
 */
void conquest_survey(struct match *match, int attacker, int flags);
/* The functions that conquest and breakthrough share as members of their struct mode. */
int conquest_open_round(struct match *match);
void conquest_end_turn(struct turn *turn, struct match *match);
int conquest_next_player(struct match *match);
bool conquest_takes_turns(const struct match *match, int slot);
uint32_t conquest_hash(uint32_t hash, const struct match *match);

/* Shares a score among a side's players. */
void conquest_pay(struct match *match, int side, int score);

#endif
