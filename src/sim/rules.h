/*
 * A rule set: immutable tables that hold no pointers and no state. Each mechanic that came after
 * release 1.0 is off while its members are zero, and its state is hashed only where it is on.
 */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "ground/ground.h"
#include "sim/look.h"

#include <stdbool.h>

enum {
    MAX_WEAPONS = 32,
    MAX_ITEMS = 16,
    MAX_SHOP_ITEMS = MAX_WEAPONS + MAX_ITEMS,
    MAX_STATUSES = 16,
    MAX_PROJECTILES = 96,
    MAX_HOOK_ACTIONS = 8,
    MAX_RULE_ACTIONS = 512,
    MAX_RADIUS = 160, /* cells */
    MAX_PILE_RADIUS = 128,
    MAX_SPEED = 2048, /* units a tick, along each axis */
    MAX_FLIGHT_TICKS = 1800,
    KEY_SIZE = 24,
    TITLE_SIZE = 48,
    BLURB_SIZE = 160,
    POWER_MAX = 1500,
    ENDLESS = -1, /* of stock, and of a status that never lapses */
    PERCENT = 100,
};

/* What weapons and items have in common: the shop sells them. */
struct shop_item {
    char key[KEY_SIZE];     /* in files */
    char title[TITLE_SIZE]; /* on screen */
    char blurb[BLURB_SIZE];
    int price; /* 0 if it is not sold */
    int start; /* how many a player begins with, or ENDLESS */
    int from_round;
    bool while_buried;
    int windup, cooldown; /* in its owner's turns */
};

/* How projectiles are launched, from a muzzle or from another projectile. */
struct gun {
    int count;
    int delay, interval; /* ticks before the first, and between each and the next */
    int inherit;         /* the percentage of the parent's velocity that each starts from */
    int speed, angle;    /* added to that; angle 0 is the way that the parent was going */
    int fan;             /* the angle between neighbours */
    int spread;          /* the difference in vx between neighbours */
    int scatter;         /* the most that chance adds to vx and to vy, or takes away */
    int lift;            /* they start so many units higher */
    bool next_wave;
};

enum verb { DO_BLAST, DO_CARVE, DO_PILE, DO_CONVERT, DO_STATUS, DO_FIRE, DO_END };

struct hook_action {
    enum verb verb;
    int damage;
    int reach;              /* of a blast or a status, in units */
    int radius;             /* of work on the ground, in cells */
    enum material from, to; /* a pile is of `to` */
    int status;
    int projectile;
    struct gun gun;
};

enum hook_kind { ON_TICK, ON_COLLISION, ON_KILL, ON_END, HOOK_KINDS };

struct hook {
    int first, count; /* in rules.actions */
};

/* A projectile that lies is a mine: it has no leg, and its ticks are turns. */
enum motion { MOTION_FLY, MOTION_BURROW, MOTION_ROLL, MOTION_BOUNCE, MOTION_LIE };
enum heading { HEADING_DOWN, HEADING_UP, HEADING_AHEAD, HEADING_ALONG };
enum { TIMER_NONE = 0, TIMER_APEX = -1 };

struct projectile {
    char key[KEY_SIZE];
    struct look look;
    enum motion motion;
    bool hits_tanks;
    int weight, drag;     /* in flight: the percentages of gravity and of wind that it feels */
    int bounces, rebound; /* how often, and the percentage of its speed that it keeps */
    int range;            /* burrowing or rolling: the most cells */
    enum heading heading; /* burrowing */
    int sense;            /* lying: how near an opponent sets it off, in units */
    int timer, every;     /* ON_TICK runs at tick `timer`, then `every` so many ticks if not 0 */
    struct hook hooks[HOOK_KINDS];
};

struct weapon {
    struct shop_item shop_item;
    int projectile; /* what leaves the muzzle */
    struct gun gun;
};

enum item_use {
    ITEM_BY_CHOICE, /* named in a command, like the shield */
    ITEM_BY_ITSELF, /* spent when it is needed, like the parachute */
    ITEM_FUEL,
    ITEM_FORECAST,
};

struct item {
    struct shop_item shop_item;
    enum item_use use;
    int status; /* what it gives the tank, or -1 */
    int cells;  /* of driving, for fuel */
};

enum status_effect {
    STATUS_BLOCK,   /* stops one hit */
    STATUS_CUSHION, /* cancels one harmful fall */
    STATUS_BURN,    /* costs `amount` HP on each of the tank's turns */
    STATUS_ARMOUR,  /* hits do `amount` percent of their harm */
    STATUS_PIN,     /* no driving */
    STATUS_JAM,     /* no weapon but the first */
};

struct status {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    struct look look;
    enum status_effect effect;
    int amount;
    int turns; /* of the tank's own, or ENDLESS for the rest of the round */
};

struct physics {
    int gravity;      /* units a tick, each tick */
    int muzzle_speed; /* units a tick at power 1024 */
    int wind_pull;    /* quarter units a tick, each tick, for each step of wind */
    int safe_fall;    /* pixels */
    int fall_harm;    /* HP for each 100 pixels beyond that */
    int buried_cover; /* thousandths */
    int burial_harm;
    int climb; /* cells */
    bool follow_ground, dig_out;
};

struct economy {
    int start_gold;
    int damage_gold, kill_gold, survival_gold, trailing_gold;
    int kill_score, survival_score;
    bool credit_overkill, credit_self;
};

struct rules {
    char name[KEY_SIZE];
    char blurb[BLURB_SIZE];
    char landscape[KEY_SIZE]; /* for new matches; empty if the seed picks */
    uint32_t fingerprint;
    int format; /* the lowest format of rule file that can say all this */
    int full_hp, max_wind;
    int turn_cap;
    struct physics physics;
    struct economy economy;
    int weapon_count, item_count, status_count, projectile_count, action_count;
    struct weapon weapons[MAX_WEAPONS]; /* the first is endless and can always fire */
    struct item items[MAX_ITEMS];
    struct status statuses[MAX_STATUSES];
    struct projectile projectiles[MAX_PROJECTILES];
    struct hook_action actions[MAX_RULE_ACTIONS];
};

/* Shop items are numbered through the weapons and on through the items. */
int rules_shop_item_count(const struct rules *rules);
const struct shop_item *rules_shop_item(const struct rules *rules, int shop_item);

/* Each ignores letter case, and returns -1 for an unknown key. */
int rules_find_shop_item(const struct rules *rules, const char *key);
int rules_find_weapon(const struct rules *rules, const char *key);
int rules_find_item(const struct rules *rules, const char *key);
int rules_find_status(const struct rules *rules, const char *key);
int rules_find_projectile(const struct rules *rules, const char *key);

#endif
