/* The blackboard that a tree's nodes share, and everything else that a leaf is handed. */
#ifndef AI_BOARD_H
#define AI_BOARD_H

#include "ai/mind.h"
#include "ai/proving.h"
#include "ai/registry.h"

enum {
    MAX_PLANS = 512,
    VALUE_PER_HP = 100,
    SAVE_PERCENT = 30, /* of full HP: the worth of a shield or a parachute used up */
};

/* What an opponent cares about. neodeol-ai(5) gives the units, under "prefer". */
enum taste {
    TASTE_BLAST,
    TASTE_FALL,
    TASTE_BURIAL,
    TASTE_KILL,
    TASTE_OTHERS,
    TASTE_CAUTION,
    TASTE_REPLY,
    TASTE_THRIFT,
    TASTE_SPECTACLE,
    TASTES,
};

/* A shot that might be fired. Its value, harm, collapse and risk are in hundredths of an HP. */
struct plan {
    struct command command;
    struct point landing;
    int value;
    int reliability; /* how often, in percent, it comes down there in spite of the aiming error */
    int harm;        /* that it is expected to do to opponents */
    int collapse;    /* the part of that which falls and burial do */
    int risk;        /* the harm to itself and its allies */
    int kill;        /* how often, in percent, it kills the target */
    bool foreseen;
    bool redundant; /* it is much like one that has been foreseen */
};

/* Each decision starts with a fresh one. */
struct board {
    int target;
    uint32_t weapons; /* a bit for each that may be aimed */
    int drive;        /* for plans yet to be made */
    unsigned use;     /* the items to use with whichever plan is fired */
    int savings;      /* gold that purchases must leave */
    int tastes[TASTES];
    bool decided;
    struct decision decision;
    int plan_count;
    struct plan plans[MAX_PLANS];
};

struct thought {
    const struct brain *brain;
    const struct match *match;
    int slot;
    struct board board;
    struct lab lab;
    struct dossiers dossiers;
    struct match after, riposte; /* copies to rehearse on: this turn, and an answer to it */
};

static inline int in_hp(int hundredths)
{
    return (hundredths + VALUE_PER_HP / 2) / VALUE_PER_HP;
}

void board_reset(struct thought *thought);

const struct player *thought_self(const struct thought *thought);
bool thought_is_opponent(const struct thought *thought, int slot);
/* Whether the player may use a ware now. */
bool thought_can_use(const struct thought *thought, int ware);
/* Rounds yet to begin. */
int thought_rounds_left(const struct thought *thought);

/* A number in 0..bound-1 that depends only on the seed, the moment of the match and the node. */
int thought_draw(const struct thought *thought, const struct call *call, int bound);

/* The parameters "kind" and "except", and the weapons that pass both, a bit each. */
#define KIND_PARAMS                                                                                \
    CHOICE_PARAM("kind", KIND_ANY, weapon_kinds), CHOICE_PARAM("except", KIND_NONE, weapon_kinds)
uint32_t thought_weapons_of_kind(const struct thought *thought, const struct call *call);

/* A command as it might be fired: sample `i` of a spread that covers the aiming error evenly. */
struct command thought_misfire(const struct thought *thought, struct command command, int i,
                               int samples);

/* Decides on a command, less the aiming error that the seed now draws. */
void thought_fire(struct thought *thought, struct command command);

#endif
