/* A chain of causes: what the shots of a try set off, and what of that harmed the targets. */
#ifndef MODES_PUZZLE_SOLVER_CHAIN_H
#define MODES_PUZZLE_SOLVER_CHAIN_H

#include "sim/turn.h"

enum { MAX_LINKS = 24 };

enum link_kind {
    LINK_WEAPON, /* `what` was fired */
    LINK_SKILL,  /* `what` was used */
    LINK_OBJECT, /* an object of the type `what` was destroyed */
    LINK_PICKUP,
    LINK_COLLAPSE, /* rigid ground crumbled */
    LINK_SLIDE,    /* much loose ground ran, and nothing had crumbled */
    LINK_FLOW,
    LINK_FIRE,
    LINK_DOUSING,
    LINK_THROW, /* a target was thrown far */
    LINK_HARM,  /* a target lost most of its HP to the enum cause `what`, or to HARM_HIT */
};

/* The blast of a shot itself, and the status that it gives, as against any that it sets off. */
enum { HARM_HIT = CAUSES, HARM_KINDS };

struct link {
    uint8_t kind, what;
};

/* All zeroes is the chain of a try that has not begun. */
struct chain {
    int count;
    struct link links[MAX_LINKS];        /* each once, in the order in which they first happened */
    int16_t harm[MAX_SEATS][HARM_KINDS]; /* the HP that each tank has lost */
    int shots;                           /* that have been fired */
    int hits;                            /* the shots whose own blast harmed a target */
};

/* What a chain has read so far of one turn. All zeroes suits a turn that has just begun. */
struct chain_reader {
    int events;
    bool set_off; /* an object has been destroyed, so later blasts are not the shot's own */
    bool hit;
};

/* Adds what a turn has done since the last call. Call it after each change of the turn's stage. */
void chain_read(struct chain *chain, struct chain_reader *reader, const struct turn *turn,
                const struct match *match);

/* The kind of harm that has taken the most HP from a tank, or -1 if it has lost none. */
int chain_chief_harm(const struct chain *chain, int slot);

/* A copy of a chain with a LINK_HARM at its end for each chief harm of a target. */
struct chain chain_concluded(const struct chain *chain, const struct match *match);

/* A hash of a chain's links in any order. The plain shell, which is never used up, is left out. */
uint32_t chain_key(const struct chain *chain);

/* Whether every shot hit a target, and either all were plain shells or the hits did most harm. */
bool chain_is_direct(const struct chain *concluded);

/* A link's name in JSON, and its name for a player in their language. */
const char *link_key(struct link link, const struct rules *rules);
const char *link_title(struct link link, const struct rules *rules);

#endif
