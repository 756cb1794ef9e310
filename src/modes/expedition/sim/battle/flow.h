/*
 * The course of a battle: whose turn it is, what the enemies add to it, and when it ends. The
 * functions with no comment are the members of struct mode that have their names.
 */
#ifndef MODES_EXPEDITION_SIM_BATTLE_FLOW_H
#define MODES_EXPEDITION_SIM_BATTLE_FLOW_H

#include "modes/expedition/sim/state.h"

/* What a battle leaves to the run, beside who won it. */
struct battle_report {
    int turns;      /* the player's */
    int wards;      /* how many things that cannot dodge the player had to guard */
    int wards_lost; /* how many of those were destroyed */
    bool has_bonus; /* it had an optional goal */
    bool bonus_met;
};

int battle_open_round(struct match *match);
bool battle_holds_wind(const struct match *match);
int battle_least_hp(const struct match *match, int slot);
const char *battle_refusal(const struct match *match, const struct record *record);
bool battle_takes_turns(const struct match *match, int slot);
int battle_next_player(struct match *match);
void battle_act(struct turn *turn, struct match *match);
void battle_end_turn(struct turn *turn, struct match *match);
struct round_result battle_judge(const struct match *match);
uint32_t battle_hash(uint32_t sum, const struct match *match);
extern const struct event_spec battle_events[];
const char *battle_event_key(const struct rules *rules, const struct event *event);

/* Takes the marks off the field of a battle that has ended. */
void battle_close(struct match *match);
/* Reports on the battle in progress or, until the next one begins, on the last. */
struct battle_report battle_report(const struct match *match);
/* The hope that the run has left, counting the battle in progress; or -1 if its rules have none. */
int battle_hope(const struct match *match);

/* Whether the present turn is the one in which the enemies of a site fire as one. */
static inline bool battle_is_volley(const struct match *match)
{
    return match->phase == PHASE_ROUND && battle_of(match)->on_site && match->active != PLAYER;
}

#endif
