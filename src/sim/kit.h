/* The part of a rule set that tanks are made of: classes, upgrades, skills and objects. */
#ifndef SIM_KIT_H
#define SIM_KIT_H

#include "sim/weapon.h"

enum {
    MAX_JUMPS = 3,  /* the most jumps in one turn */
    MAX_LEAP = 120, /* the highest jump, in cells */
    MAX_MOUNTS = 8,
    MAX_LEVELS = 24,
    MAX_CHOICES = 3, /* the most upgrades that one promotion offers */
    MAX_CONDITIONS = 8,
    MAX_CONTENTS = 64,
};

enum trait {
    TRAIT_HP,          /* the tank's full HP */
    TRAIT_WEIGHT,      /* a heavier tank is thrown less far; 100 is usual */
    TRAIT_DRIVE,       /* the cells that it may drive in a turn without fuel */
    TRAIT_CLIMB,       /* the highest step that it can drive up, in cells */
    TRAIT_JUMPS,       /* how often it may jump in a turn */
    TRAIT_LEAP,        /* the height of a jump, in rows */
    TRAIT_DAMAGE,      /* the percentage of their harm that its blasts do */
    TRAIT_BLAST_HARM,  /* the percentage that it takes of a blast's harm */
    TRAIT_GROUND_HARM, /* the percentage that it takes of falls, crushing and burial */
    TRAIT_WATER_HARM,  /* the percentage that it takes of water's harm; below 0 it is healed */
    TRAIT_LAVA_HARM,   /* the percentage that it takes of lava's harm; below 0 it is healed */
    TRAIT_FIRE_HARM,   /* the percentage that it takes of fire's harm; below 0 it is healed */
    TRAIT_EXPOSURE,    /* the percentage of a blast's reach within which it is harmed */
    TRAITS
};

/* The moments at which a kit's hooks run. */
enum kit_hook {
    KIT_ON_TURN,   /* in each of the owner's turns, beside the shot */
    KIT_ON_HIT,    /* when another's blast has harmed the tank and left it alive */
    KIT_ON_KILL,   /* at the wreck of any tank or object but an ally's */
    KIT_ON_DEATH,  /* at the tank's own wreck */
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
    int skill;            /* an index in rules.skills that replaces the tank's skill; or -1 */
    int mount_count;
    struct mount mounts[MAX_MOUNTS];
    int stock[MAX_SHOP_ITEMS]; /* the least of each shop item that a round begins with */
    struct hook hooks[KIT_HOOKS];
    enum family family; /* the prizes that an upgrade is among */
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
    int shop_item; /* the shop item that it gives, or -1 */
    int count;     /* how many of `shop_item` it gives */
    int heal;      /* the HP that it gives back */
    int gold;      /* the gold that it gives */
};

struct object_type {
    struct kit kit;
    int most;          /* how many one owner may have; one more replaces the oldest */
    int content_count; /* above 0 it is a crate, which a tank opens by touching it */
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

struct skill {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    int condition_count;
    struct condition conditions[MAX_CONDITIONS];
    struct skill_phase_rules {
        int turns;        /* how many of the tank's own turns it lasts; may be 0 */
        int status;       /* the status that the tank has throughout the phase, or -1 */
        struct hook hook; /* runs as the phase begins */
    } phases[SKILL_PHASES];
};

#endif
