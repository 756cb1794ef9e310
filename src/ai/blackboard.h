/* The blackboard that a tree's nodes share, and everything else that a leaf is handed. */
#ifndef AI_BLACKBOARD_H
#define AI_BLACKBOARD_H

#include "ai/leaf.h"
#include "ai/runner.h"
#include "ai/weapon_probe.h"

enum {
    MAX_PLANS = 512,
    VALUE_PER_HP = 100,
    SAVE_PERCENT = 30, /* of full HP: the worth of a shield or a parachute used up */
};

/* What an opponent cares about. neodeol-ai(5) gives the units, under "prefer". */
enum preference {
    PREFERENCE_BLAST,
    PREFERENCE_FALL,
    PREFERENCE_BURIAL,
    PREFERENCE_KILL,
    PREFERENCE_OTHERS,
    PREFERENCE_CAUTION,
    PREFERENCE_REPLY,
    PREFERENCE_THRIFT,
    PREFERENCE_SPECTACLE,
    PREFERENCES,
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
struct blackboard {
    int target;
    uint32_t weapons; /* a bit for each that may be aimed */
    int drive;        /* for plans yet to be made */
    unsigned use;     /* the items to use with whichever plan is fired */
    int savings;      /* gold that purchases must leave */
    int preferences[PREFERENCES];
    bool decided;
    struct decision decision;
    int plan_count;
    struct plan plans[MAX_PLANS];
};

struct ai_context {
    const struct tree *tree;
    const struct match *match;
    int slot;
    struct blackboard blackboard;
    struct trial trial;
    struct weapon_profiles profiles;
    struct match after, reply; /* copies to rehearse on: this turn, and an answer to it */
};

static inline int in_hp(int hundredths)
{
    return (hundredths + VALUE_PER_HP / 2) / VALUE_PER_HP;
}

void blackboard_reset(struct ai_context *context);

const struct player *context_player(const struct ai_context *context);
const struct tank *context_tank(const struct ai_context *context);
bool context_is_opponent(const struct ai_context *context, int slot);
/* Whether the player may use a ware now. */
bool context_can_use(const struct ai_context *context, int shop_item);
/* Rounds yet to begin. */
int context_rounds_left(const struct ai_context *context);

/* A number in 0..bound-1 that depends only on the seed, the moment of the match and the node. */
int context_draw(const struct ai_context *context, const struct call *call, int bound);

/* The parameters "kind" and "except", and the weapons that pass both, a bit each. */
#define KIND_PARAMS                                                                                \
    CHOICE_PARAM("kind", KIND_ANY, weapon_kinds), CHOICE_PARAM("except", KIND_NONE, weapon_kinds)
uint32_t context_weapons_of_kind(const struct ai_context *context, const struct call *call);

/* A command as it might be fired: sample `i` of a spread that covers the aiming error evenly. */
struct command context_misfire(const struct ai_context *context, struct command command, int i,
                               int samples);

/* Decides on a command, less the aiming error that the seed now draws. */
void context_fire(struct ai_context *context, struct command command);

#endif
