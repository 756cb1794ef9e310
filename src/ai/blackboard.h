/* The blackboard that a tree's nodes share, and everything else that a leaf is handed. */
#ifndef AI_BLACKBOARD_H
#define AI_BLACKBOARD_H

#include "ai/leaf.h"
#include "ai/moves.h"
#include "ai/runner.h"
#include "ai/weapon_probe.h"
#include "sim/supports/supports.h"

enum {
    MAX_PLANS = 512,
    MAX_GROUND_SAMPLES = 256,
    MAX_ASSAULTS = 24,
    VALUE_PER_HP = 100,
    SAVE_PERCENT = 30, /* a used shield or parachute is worth this percentage of full HP */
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
    int harm;        /* the harm that it is expected to do to opponents */
    int collapse;    /* the part of `harm` that falls and burial do */
    int risk;        /* the harm to itself and its allies */
    int kill;        /* how often, in percent, it kills the target */
    int support;     /* that it is expected to break, or NO_SUPPORT */
    bool foreseen;   /* it has been played as a trial turn */
    bool redundant;  /* it is much like one that has been foreseen */
};

/* What a weapon did by the ground when it came down at one place, beyond what its flight showed. */
struct ground_sample {
    int weapon;
    struct point at;
    int value, harm;
};

/* A line of fire to a cut of a support. */
struct assault {
    const struct cut *cut;
    struct command command;
    int chance; /* how often, in percent, it breaks the support; 0 if no line reaches the cut */
};

struct weapon_set {
    bool has[MAX_WEAPONS];
};

/* What a tree's nodes have found so far. Each decision starts with a fresh blackboard. */
struct blackboard {
    int target;
    struct weapon_set weapons; /* the weapons that may be aimed */
    struct command move;       /* the drive and the jumps of plans yet to be made */
    unsigned use;              /* the items to use with whichever plan is fired */
    int savings;               /* gold that purchases must leave */
    int preferences[PREFERENCES];
    struct task task;
    bool stuck;                     /* no harmless move gets it nearer to its task */
    unsigned free_tanks;            /* a commander's: a bit for each that has yet to get a task */
    struct task tasks[MAX_PLAYERS]; /* a commander's: the task that it has given to each slot */
    bool decided;
    struct record decision;
    bool searching; /* the context's search for supports has begun */
    bool surveyed;  /* plans count what the supports that they break would do */
    int assault_count;
    struct assault assaults[MAX_ASSAULTS]; /* of the leaf that is weighing them */
    bool has_common;
    struct ground_sample
        common; /* what a turn does wherever its shot lands, as by a turret or a flood */
    int sample_count;
    struct ground_sample samples[MAX_GROUND_SAMPLES];
    int plan_count;
    struct plan plans[MAX_PLANS];
};

struct ai_context {
    const struct tree *tree;
    const struct match *match; /* in a round, this is `known` */
    uint32_t seed;             /* of the real match: only the player's own dice are drawn from it */
    int slot;
    struct blackboard blackboard;
    struct trial trial;
    struct moves moves; /* the tank's possible moves, for the leaf that is choosing one */
    struct weapon_profiles profiles;
    struct supports supports;
    struct match known;        /* the match as a player can know it, which is with other dice */
    struct match after, reply; /* copies to try turns on: this turn, and an answer to it */
};

static inline int in_hp(int hundredths)
{
    return (hundredths + VALUE_PER_HP / 2) / VALUE_PER_HP;
}

/* Begins a decision for `slot`, with a fresh blackboard. */
void context_begin(struct ai_context *context, const struct match *match, int slot);

const struct player *context_player(const struct ai_context *context);
const struct tank *context_tank(const struct ai_context *context);
/* Whether a slot is an enemy worth shooting at: alive, and not sheltered. */
bool context_is_opponent(const struct ai_context *context, int slot);
/* Whether the player may use a shop item now. */
bool context_can_use(const struct ai_context *context, int shop_item);
/* How many rounds of the match have yet to begin. */
int context_rounds_left(const struct ai_context *context);

/* A number in 0..bound-1 that depends only on the seed, the moment of the match and the node. */
int context_draw(const struct ai_context *context, const struct call *call, int bound);

/* The parameters "kind" and "except", and the weapons that pass both. */
#define KIND_PARAMS                                                                                \
    CHOICE_PARAM("kind", KIND_ANY, weapon_kinds), CHOICE_PARAM("except", KIND_NONE, weapon_kinds)
struct weapon_set context_weapons_of_kind(const struct ai_context *context,
                                          const struct call *call);

/* The player's aiming error in a shot of this roughness: see sim/ranging.h. */
struct aim_error context_error(const struct ai_context *context, int roughness);
/* About how many units a shot of this roughness strays at most. */
int context_scatter(const struct ai_context *context, int roughness);

/* Where a command's drive and jumps take the player. */
struct point context_move_end(const struct ai_context *context, const struct command *command);

/* The error with which the player would fire a command, given how well it has found the range. */
struct aim_error context_error_of(const struct ai_context *context, const struct command *command);

/* A command as it might be fired: sample `i` of `samples` that cover an aiming error evenly. */
struct command command_misfired(struct command command, struct aim_error error, int i, int samples);

/* Gives command_misfired() for the error with which the player would fire the command. */
struct command context_misfire(const struct ai_context *context, struct command command, int i,
                               int samples);

/* Ends the decision with a record of the player's own. */
void context_decide(struct ai_context *context, struct record record);

/*
 * Decides on a command, after adding the blackboard's items and an aiming error drawn by the seed.
 */
void context_fire(struct ai_context *context, struct command command);

#endif
