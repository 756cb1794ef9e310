/* The part of a rule set that tanks are made of: classes, upgrades, skills and objects. */
#ifndef SIM_KIT_H
#define SIM_KIT_H

#include "sim/weapon.h"

enum {
    MAX_JUMPS = 3, /* in a turn */
    MAX_LEAP = 120,
    MAX_MOUNTS = 8,
    MAX_LEVELS = 24,
    MAX_CHOICES = 3, /* at one promotion */
    MAX_CONDITIONS = 8,
    MAX_CONTENTS = 64,
};

enum trait {
    TRAIT_HP,
    TRAIT_WEIGHT, /* against pushes; 100 is usual */
    TRAIT_DRIVE,  /* free cells each turn */
    TRAIT_CLIMB,  /* rows in one cell of driving */
    TRAIT_JUMPS,
    TRAIT_LEAP, /* the height of a jump, in rows */
    /*
     * The traits from TRAIT_DAMAGE on are percentages: of the harm that the tank's blasts do, and
     * of each kind of harm that it takes.
     */
    TRAIT_DAMAGE,
    TRAIT_BLAST_HARM,
    TRAIT_GROUND_HARM, /* falls, crushing and burial */
    TRAIT_WATER_HARM,  /* below 0, a liquid's trait heals the tank */
    TRAIT_LAVA_HARM,
    TRAIT_FIRE_HARM, /* below 0, fire heals the tank */
    TRAITS
};

enum kit_hook {
    KIT_ON_TURN, /* each of its owner's turns, beside the shot */
    KIT_ON_HIT,  /* another's blast has harmed it */
    KIT_ON_KILL, /* at the wreck of any tank or object but an ally's */
    KIT_ON_DEATH,
    KIT_ON_LAND,   /* where a jump ended */
    KIT_ON_IMPACT, /* where its shot first went off */
    KIT_ON_BURY,   /* at an enemy that it has buried */
    KIT_HOOKS
};

/* A gun that fires by itself on each of its owner's turns. */
struct mount {
    int projectile;
    struct gun gun;
};

/* The kinds of upgrade that an expedition has for prizes. */
enum family {
    FAMILY_NONE,
    FAMILY_SHELLS,
    FAMILY_HULL,
    FAMILY_TRACKS,
    FAMILY_MACHINES,
    FAMILY_RARE,
    FAMILIES
};

/* What a class, an upgrade or a type of object gives to a tank. A tank is the sum of its kits. */
struct kit {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    int traits[TRAITS];   /* added to those of the rules */
    struct weapon weapon; /* replaces the first weapon, unless its gun's count is 0 */
    int skill;            /* replaces the tank's; or -1 */
    int mount_count;
    struct mount mounts[MAX_MOUNTS];
    int stock[MAX_SHOP_ITEMS]; /* each round begins with at least this much */
    struct hook hooks[KIT_HOOKS];
    enum family family; /* of an upgrade */
};

/* The upgrades that one promotion offers. */
struct offer {
    int count;
    int upgrades[MAX_CHOICES];
};

struct tank_class {
    struct kit kit;
    bool playable; /* players are offered it; the others are only for a header to give */
    struct offer promotions[MAX_LEVELS];
    struct outline outline;
};

/* One of the things that a crate may hold. */
struct content {
    int shop_item; /* or -1 */
    int count, heal, gold;
};

struct object_type {
    struct kit kit;
    int most;          /* that one owner may have: a new one replaces the oldest */
    int content_count; /* with any, a tank that touches it takes one of them, and it is gone */
    struct content contents[MAX_CONTENTS];
    struct outline outline;
};

/* The number of each phase is in traces and in the state hash, so it never changes. */
enum skill_phase {
    SKILL_READY = 0,
    SKILL_STARTUP = 1,
    SKILL_ACTIVE = 2,
    SKILL_RECOVERY = 3,
    SKILL_COOLDOWN = 4,
    SKILL_PHASES
};

/* The phase that follows `phase`. A skill that is used goes round from SKILL_READY back to it. */
static inline enum skill_phase skill_phase_after(enum skill_phase phase)
{
    static const enum skill_phase next[SKILL_PHASES] = {
        [SKILL_READY] = SKILL_STARTUP,   [SKILL_STARTUP] = SKILL_ACTIVE,
        [SKILL_ACTIVE] = SKILL_RECOVERY, [SKILL_RECOVERY] = SKILL_COOLDOWN,
        [SKILL_COOLDOWN] = SKILL_READY,
    };

    return next[phase];
}

enum condition_kind {
    CONDITION_JUMPED,       /* it has jumped in this turn */
    CONDITION_MOVED,        /* it has driven or jumped in this turn */
    CONDITION_ON,           /* `what` is the material under its tracks */
    CONDITION_IN,           /* `what` is the material or liquid round its hull */
    CONDITION_AFTER_WEAPON, /* it, or an ally, used `what` in their last turn */
    CONDITION_AFTER_SKILL,
};

struct condition {
    enum condition_kind kind;
    int what;
    bool negated;
};

struct skill {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    int condition_count;
    struct condition conditions[MAX_CONDITIONS];
    struct skill_phase_rules {
        int turns;        /* of the tank's own; with 0 the next phase follows at once */
        int status;       /* that the tank has throughout, or -1 */
        struct hook hook; /* runs as the phase begins */
    } phases[SKILL_PHASES];
};

#endif
