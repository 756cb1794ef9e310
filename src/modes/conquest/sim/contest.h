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

/* Whether a match is a conquest or a breakthrough. All the other functions need one that is. */
static inline bool conquest_is_played(const struct match *match)
{
    return match->setup.mode->events == conquest_events;
}

/* A side's first slot. */
int conquest_first_slot(const struct match *match, int side);

/* The turns in a cycle, and the cycles that have been completed. */
int conquest_cycle_turns(const struct match *match);
int conquest_cycles(const struct match *match);

/* The value of the flags that count for a side. */
int conquest_held(const struct match *match, int side);

/* The tickets that a side would lose if the cycle ended now. */
int conquest_drain(const struct match *match, int side);

/* Whether a flag can change hands now. In breakthrough only the objective can. */
bool conquest_is_open(const struct match *match, int flag);
/* Whether it must first be dug out or drained. Defenders cannot stop an attack by that. */
bool conquest_is_obstructed(const struct match *match, int flag);

/* Plants the flags of a round of conquest or breakthrough. `flags` is as in flag_sites_choose(). */
void conquest_survey(struct match *match, int attacker, int flags);
int conquest_open_round(struct match *match);
void conquest_end_turn(struct turn *turn, struct match *match);
int conquest_next_player(struct match *match);
bool conquest_takes_turns(const struct match *match, int slot);
uint32_t conquest_hash(uint32_t hash, const struct match *match);

/* Shares a score among a side's players. */
void conquest_pay(struct match *match, int side, int score);

#endif
