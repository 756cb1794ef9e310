/* The part of a rule set that is fired: weapons, guns, projectiles and the actions of hooks. */
#ifndef SIM_WEAPON_H
#define SIM_WEAPON_H

#include "ground/ground.h"
#include "sim/look.h"

#include <stdbool.h>

enum {
    MAX_WEAPONS = 128,
    MAX_ITEMS = 32,
    MAX_SHOP_ITEMS = MAX_WEAPONS + MAX_ITEMS,
    KEY_SIZE = 24,
    TITLE_SIZE = 48,
    BLURB_SIZE = 160,
    ENDLESS = -1, /* a stock that never runs out, or a status that never lapses */
    PERCENT = 100,
};

/* What weapons and items have in common: the shop sells them. */
struct shop_item {
    char key[KEY_SIZE];     /* in files */
    char title[TITLE_SIZE]; /* on screen */
    char blurb[BLURB_SIZE];
    int price;         /* 0 if it is not sold */
    int start;         /* how many a player begins with, or ENDLESS */
    int from_round;    /* the first round in which it can be used */
    bool while_buried; /* a buried tank can use it */
    int windup;        /* its owner's turns between choosing it and its effect */
    int cooldown;      /* its owner's turns for which it cannot be used again */
};

/* How projectiles are launched, from a muzzle or from another projectile. */
struct gun {
    int count;
    int delay, interval; /* ticks before the first, and between each and the next */
    int inherit;         /* the percentage of the parent's velocity that each starts from */
    int speed, angle;    /* added to what is inherited; angle 0 is the parent's heading */
    int fan;             /* the angle between neighbours */
    int spread;          /* the difference in vx between neighbours */
    int scatter;         /* the most that chance adds to vx and to vy, or takes away */
    int lift;            /* how much higher the projectiles start, in units */
    int aim_range;       /* in cells: it aims at the nearest enemy in this range; 0 for never */
    bool next_wave;      /* the projectiles wait until their parent's wave has landed */
};

enum verb {
    DO_BLAST,
    DO_CARVE,
    DO_PILE,
    DO_CONVERT,
    DO_STATUS,
    DO_FIRE,
    DO_END,
    DO_POUR,
    DO_DRAIN,
    DO_PUSH,
    DO_HEAL,
    DO_TELEPORT,
    DO_PLACE,
    DO_IGNITE,
    DO_BUILD,
};

/* Which way a bar runs from the point at which it is built. */
enum bearing {
    BEARING_UPRIGHT,
    BEARING_LEVEL, /* toward the side that the projectile came from */
    BEARING_ALONG, /* back along the way that the projectile came */
};

/* Which tanks an action touches, as seen from the one that caused it. */
enum who { WHO_ALL, WHO_OTHERS, WHO_ENEMIES, WHO_ALLIES, WHO_SELF };

enum condition_kind {
    CONDITION_JUMPED,       /* the tank has jumped in this turn */
    CONDITION_MOVED,        /* the tank has driven or jumped in this turn */
    CONDITION_ON,           /* `what` is the material under its tracks */
    CONDITION_IN,           /* `what` is the material or liquid round its hull */
    CONDITION_AFTER_WEAPON, /* the tank, or an ally, fired the weapon `what` in its last turn */
    CONDITION_AFTER_SKILL,  /* the tank, or an ally, used the skill `what` in its last turn */
    /* Only actions have the kinds from here on. */
    CONDITION_NEAR,   /* the material `what` is no further off than `within` */
    CONDITION_HAS,    /* the tank has the status `what` */
    CONDITION_BURIED, /* the tank is buried */
    CONDITION_HURT,   /* the tank has less than `what` percent of its full HP */
};

/* What a condition is about. A skill's conditions are all ABOUT_SELF. */
enum about {
    ABOUT_SELF,   /* the tank whose doing the action is */
    ABOUT_TARGET, /* a tank that the action would touch */
    ABOUT_PLACE,  /* the point at which the hook runs */
};

struct condition {
    enum condition_kind kind;
    enum about about;
    int what;
    int within; /* in cells, for CONDITION_NEAR */
    bool negated;
};

enum { MAX_ACTION_CONDITIONS = 4 };

struct hook_action {
    enum verb verb;
    int amount; /* the HP of a blast or a healing, or the speed of a push, at its centre */
    int reach;  /* how far from the centre tanks are touched, in units */
    enum who who;
    int radius;             /* how far from the centre the ground is changed, in cells */
    enum material from, to; /* a pile or a pouring is of `to`, and a draining of `from` */
    int length, thickness;  /* of a bar of `to` that is built, in cells */
    enum bearing bearing;
    bool centred; /* the bar has its middle at the point, and not its foot */
    int status;
    int object;
    int projectile;
    struct gun gun;
    int chance; /* the percentage of times that it happens, or 0 if no dice are thrown */
    int condition_count;
    struct condition conditions[MAX_ACTION_CONDITIONS]; /* all must be met */
};

enum hook_kind { ON_TICK, ON_COLLISION, ON_KILL, ON_END, HOOK_KINDS };

struct hook {
    int first, count; /* the stretch of rules.actions that holds the hook's actions */
};

/* A projectile that lies is a mine: it has no leg, and its ticks are turns. */
enum motion { MOTION_FLY, MOTION_BURROW, MOTION_ROLL, MOTION_BOUNCE, MOTION_LIE, MOTION_WALK };
enum heading { HEADING_DOWN, HEADING_UP, HEADING_AHEAD, HEADING_ALONG };
enum { TIMER_NONE = 0, TIMER_APEX = -1 };

struct projectile {
    char key[KEY_SIZE];
    struct look look;
    enum motion motion;
    bool hits_tanks;
    int weight, drag; /* in flight: the percentages of gravity and of wind that it feels */
    int bounces;      /* how often it bounces */
    int reversals;    /* how often, walking, it turns back at a wall */
    int rebound;      /* the percentage of its speed that it keeps at a bounce */
    int range;        /* how many cells it burrows, rolls or walks at most */
    int climb;        /* the highest step that it walks up, in cells */
    int fuse; /* the age in ticks at which it ends, resting if it stops sooner; 0 for none */
    enum heading heading; /* which way it burrows */
    int sense;            /* how near an opponent must be to set off a mine, in units */
    int timer, every;     /* ticks before ON_TICK first runs, and between repeats (0 for none) */
    struct hook hooks[HOOK_KINDS];
};

struct weapon {
    struct shop_item shop_item;
    int projectile; /* what leaves the muzzle */
    struct gun gun;
};

#endif
