/*
 * A mode says who plays next, when a round ends and how it scores. Each has a folder in src/modes
 * and a row in mode_table. Shared code never asks which mode it has: it reads these members, and
 * each layer above the simulation has its own table of the mode's behaviour, which the row points
 * to.
 */
#ifndef SIM_MODE_H
#define SIM_MODE_H

#include "sim/record.h"

enum mode_shop { SHOP_IF_WANTED, SHOP_NEVER, SHOP_ALWAYS };

struct mode {
    const char *name;  /* in files, and after --mode */
    const char *title; /* on screen; marked for translation */

    /* How a match of it is set up. */
    bool competitive; /* its seats play against one another, so play, host and arena offer it */
    int seats;        /* how many it must have, or 0 for any from MIN_PLAYERS to MAX_SEATS */
    bool solitary;    /* where `seats` is 0, one seat is enough */
    int teams;        /* how many it must have, or 0 for any */
    int rounds;       /* how many it always has at most, or 0 to let the header say */
    int tiers;        /* the most levels of difficulty that a header may choose from, or 0 */
    enum mode_shop shop;
    const char *usual_rules; /* the rule set to use if none is named. May be NULL. */

    /* How it changes the shared rules. */
    bool free_stock;     /* shop items are there to be tried, so none waits for its round */
    bool floods;         /* the rules' flood, if they have one, ends its long rounds */
    bool bare;           /* no objects drop, and a tank gets no opening status or unchosen class */
    bool may_hold_fire;  /* a turn may pass without a shot */
    bool wrecks_fire;    /* its turn order has a place for wrecks, under rules that arm them */
    bool drops_at_flags; /* a round's first objects lie about the flags, and not about the tanks */
    int winning_score;   /* the least that a side must score to win the match */

    /* Its own kinds of record, ending in NULL. May be NULL. */
    const struct record_kind *const *records;
    /* Its own kinds of event, by the `mode_kind` of an EVENT_OF_MODE, and then one with no name.
     * May be NULL. */
    const struct event_spec *events;
    /* The key in files of the `what` of one of its events that is ABOUT_MODE. May be NULL. */
    const char *(*event_key)(const struct rules *rules, const struct event *event);

    /* Fills in its state as a match begins. May be NULL. */
    void (*open_match)(struct match *match);
    /* Why it cannot take a record now, marked for translation; or NULL if it can. May be NULL. */
    const char *(*refusal)(const struct match *match, const struct record *record);
    /* Whether the next round waits for a seat, in place of the usual shop's rule. May be NULL. */
    bool (*awaits)(const struct match *match);
    /* What leaving the shop does, in place of marking the player as done. May be NULL. */
    void (*leave_shop)(struct match *match);
    /* Makes a round's ground and places its tanks, in place of the usual way. May be NULL. */
    void (*set_field)(struct match *match);
    /* The sky, in place of that of the map or the landscape. May be NULL. */
    enum sky (*sky)(const struct match *match);
    /* Readies a round whose tanks have been placed, and returns the slot that plays first. */
    int (*open_round)(struct match *match);

    /* Whether the round's wind stays as it is from turn to turn. May be NULL. */
    bool (*holds_wind)(const struct match *match);
    /* The HP below which no harm takes a player's tank just now, or 0 for none. May be NULL. */
    int (*least_hp)(const struct match *match, int slot);
    /* Whether a tank waits for a turn of its own. If not, its statuses run in the present turn. */
    bool (*takes_turns)(const struct match *match, int slot);
    /* Launches whatever it adds to a turn's shot. May be NULL. */
    void (*act)(struct turn *turn, struct match *match);
    /* Does its own part of a turn, once the ground and the tanks are at rest. May be NULL. */
    void (*end_turn)(struct turn *turn, struct match *match);
    /* After a turn: the round's result, but for its rewards. ENDING_NONE lets the round go on. */
    struct round_result (*judge)(const struct match *match);
    /* The slot that plays after the active one, in a round that goes on. */
    int (*next_player)(struct match *match);

    /* Fills in the rewards of match->result, and pays them. */
    void (*score)(struct match *match);
    /* Whether the round just scored ends the match, in place of counting rounds. May be NULL. */
    bool (*is_over)(const struct match *match);
    /* Returns `hash` with the mode's own state added. May be NULL. */
    uint32_t (*hash)(uint32_t hash, const struct match *match);

    const struct mode_ai *ai;           /* see ai/mode_ai.h. May be NULL. */
    const struct mode_format *format;   /* see format/mode_format.h. May be NULL. */
    const struct mode_game *game;       /* see game/mode_game.h. May be NULL. */
    const struct mode_library *library; /* see library/mode_library.h. May be NULL. */
    const struct mode_arena *arena;     /* see arena/mode_arena.h. May be NULL. */
};

/* Every mode, and then NULL. It is defined in src/modes/table.c, and has at most MAX_MODES rows. */
extern const struct mode *const mode_table[];

/* The mode of a match whose header names none. */
static inline const struct mode *mode_usual(void)
{
    return mode_table[0];
}

/* The mode of a name in any spelling, or NULL if there is none. */
const struct mode *mode_find(const char *name);

/* The row in mode_table of the mode whose name is exactly this. There must be one. */
int mode_index(const char *name);

/* The row of an event's kind, which may be one of the mode's own. */
const struct event_spec *mode_event_spec(const struct mode *mode, const struct event *event);

#endif
