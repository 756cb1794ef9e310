/*
 * A rule set: immutable tables that hold no state. Each mechanic that came after
 * release 1.0 is off while its members are zero, and its state is hashed only where it is on.
 */
#ifndef SIM_RULES_H
#define SIM_RULES_H

#include "landscape/landscape.h"
#include "landscape/structures/structure.h"
#include "sim/kit.h"

#include <stddef.h>

enum {
    MAX_MODES = 16,
    MAX_STATUSES = 96,
    MAX_PROJECTILES = 640,
    MAX_HOOK_ACTIONS = 48,
    MAX_RULE_ACTIONS = 2048,
    MAX_CLASSES = 256,
    MAX_UPGRADES = 640,
    MAX_SKILLS = 96,
    MAX_OBJECT_TYPES = 64,
    MAX_DROPS = 16,
    MAX_LANDSCAPES = 32,
    MAX_RADIUS = 160, /* cells */
    MAX_PILE_RADIUS = 128,
    MAX_SPEED = 2048, /* units a tick, along each axis */
    MAX_FLIGHT_TICKS = 1800,
    POWER_MAX = 1500,
};

/*
 * The actions of a hook that belongs to no projectile, such as a skill's, still need a look. They
 * take it from PROJECTILE_OF_BLASTS or PROJECTILE_OF_OTHER_ACTIONS.
 */
enum { PROJECTILE_OF_BLASTS = MAX_PROJECTILES, PROJECTILE_OF_OTHER_ACTIONS, PROJECTILE_SLOTS };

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
    int cells;  /* how far one item of fuel drives a tank */
};

enum status_effect {
    STATUS_BLOCK,   /* stops one hit */
    STATUS_CUSHION, /* cancels one harmful fall */
    STATUS_BURN,    /* costs `amount` HP on each of the tank's turns */
    STATUS_ARMOUR,  /* hits do `amount` percent of their harm */
    STATUS_PIN,     /* no driving */
    STATUS_JAM,     /* no weapon but the first */
    STATUS_TRAITS,  /* adds `traits` to the tank's */
};

struct status {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    struct look look;
    enum status_effect effect;
    int amount;
    int turns;   /* how many of the tank's own turns it lasts, or ENDLESS for the round */
    bool doused; /* it ends once the tank is under water or buried */
    int traits[TRAITS];
};

/* What the sides of the map do to whatever is in the air. */
enum edges { EDGES_OPEN, EDGES_WRAP, EDGES_BOUNCE };

struct physics {
    int gravity;      /* units a tick, each tick */
    int muzzle_speed; /* units a tick at power 1024 */
    int wind_pull;    /* quarter units a tick, each tick, for each step of wind */
    int safe_fall;    /* how many pixels a tank can fall unharmed */
    int fall_harm;    /* the HP lost for each 100 pixels of a fall beyond `safe_fall` */
    int buried_cover; /* the thousandths of a tank that ground must cover to bury it */
    int burial_harm;  /* the HP that a buried tank loses in a turn */
    bool follow_ground, dig_out;
    enum edges edges;
};

struct moving_rules {
    int jump_cost; /* in cells of driving */
    int knockback; /* the speed that 100 HP of blast gives to a tank of weight 100 */
    bool level_aim;
    bool solid_hulls; /* a wall stops the front of a hull and the barrel, and not just its middle */
};

struct ground_rules {
    int neck;         /* cells: rock that hangs by anything thinner snaps */
    int crush_harm;   /* HP for each 100 of force: see tank_crush_harm() */
    int crush_reach;  /* columns to each side of a tank in which ground that crushes it may start */
    int crush_width;  /* the fewest cells that a row within `crush_reach` must lose to count */
    int max_harm;     /* the most HP that one fall, crushing or burial can cost; 0 for no limit */
    int blame_radius; /* the cells of ground that a detonation must work to be blamed for a slide */
    int roll_after;   /* steps of a settling after which loose ground rolls; 0 for never */
    bool ride;        /* tanks follow the ground as it settles */
    bool dig_first;   /* burial harms once, and costs the tank its next move */
    bool wrecks_fall; /* a destroyed tank goes down with the ground under it */
};

struct liquid_rules {
    int drag;      /* the percentage of its speed that a shell loses each tick */
    int blast_cut; /* the percentage that water takes off a blast */
    int fall_cut;  /* the percentage that water takes off the harm of a fall */
    int drown_harm, lava_harm;
    bool even_split; /* between two drops that are equally near, liquid goes by chance */
};

struct fire_rules {
    int harm;      /* HP, at the first touch and for each turn that a tank stays */
    int creep;     /* cells of timber that it moves along in each turn */
    int oil_depth; /* cells that burning oil loses from its top in each turn */
};

struct flood_rules {
    enum material liquid; /* EMPTY for no flood */
    int after;            /* how many turns each player has before the flood rises */
    int rise;             /* how many rows it rises in a turn */
    int warning;          /* how many turns before it rises it is announced */
};

struct shop_rules {
    bool closed; /* no match has a shop, unless its mode needs one */
    int offers;  /* how many weapons each shop sells; 0 for all */
    int carried; /* how many kinds of weapon a player may own; 0 for any number */
};

struct deal_rules {
    bool classes; /* the seed picks each player's class for each round, and nobody chooses */
    int weapons;  /* how many of the weapons that have a price each player gets for each round */
};

struct experience_rules {
    int kill, pickup; /* the experience for a kill, and for a crate */
    int level_count;
    int levels[MAX_LEVELS]; /* the experience that earns each promotion */
};

/* Objects that arrive by themselves. */
struct drop {
    int object;
    int start;      /* how many a round begins with, for each player */
    int every;      /* turns between one and the next; 0 for no more */
    bool near_tank; /* it lands near a tank, and not between the sides */
};

struct economy {
    int start_gold;
    int damage_gold, kill_gold, survival_gold, trailing_gold;
    int kill_score, survival_score;
    bool credit_overkill, credit_self;
    int ground_gold; /* added to damage_gold where the ground did the harm */
    int win_score;   /* if not 0, it outweighs all other score, and a decided match ends */
    bool fair_ties;
};

struct rules {
    char name[KEY_SIZE];
    char blurb[BLURB_SIZE];
    int landscape_count; /* a new match's seed picks from `landscapes`, or with 0 from all */
    char landscapes[MAX_LANDSCAPES][KEY_SIZE];
    uint32_t fingerprint;
    int format;         /* the highest that its file, or a file that it extends, declares */
    int traits[TRAITS]; /* of a tank with no class */
    int max_wind, turn_cap;
    int rounds, aim_time; /* for a new match and a new room; 0 leaves them to the program */
    bool new_map;         /* each round is fought on new ground */
    bool spawns_apart;
    bool safe_starts; /* tanks start on dry ground in one open space, or the map is refused */
    struct physics physics;
    struct economy economy;
    struct moving_rules moving;
    struct ground_rules ground;
    struct liquid_rules liquids;
    struct fire_rules fire;
    struct flood_rules flood;
    struct shop_rules shop;
    struct deal_rules deal;
    struct experience_rules experience;

    struct hook on_turn;
    int opening_status; /* the status that each player begins a round with, or -1 */
    int wreck_weapon;   /* what a destroyed tank fires in its turns, or -1 if it has no turns */
    int drop_count;
    struct drop drops[MAX_DROPS];
    int class_count, upgrade_count, skill_count, object_count;
    int weapon_count, item_count, status_count, projectile_count, action_count;
    struct weapon weapons[MAX_WEAPONS]; /* the first is endless and can always fire */
    struct item items[MAX_ITEMS];
    struct status statuses[MAX_STATUSES];
    struct projectile projectiles[PROJECTILE_SLOTS];
    struct hook_action actions[MAX_RULE_ACTIONS];
    struct tank_class classes[MAX_CLASSES];
    struct kit upgrades[MAX_UPGRADES];
    struct skill skills[MAX_SKILLS];
    struct object_type objects[MAX_OBJECT_TYPES];
    struct structures structures; /* the built-in ones, and then those of the rule file */
    /* What each mode reads from a rule file, by its row in mode_table; NULL if it reads nothing.
     * They lie in the same allocation as this struct, so one free() releases all. */
    void *of_modes[MAX_MODES];
};

/* Has a ground that is already made anchor and settle as the rules say from now on. */
void rules_govern_ground(const struct rules *rules, struct ground *ground);

/* Shop items are numbered through the weapons and on through the items. */
int rules_shop_item_count(const struct rules *rules);
const struct shop_item *rules_shop_item(const struct rules *rules, int shop_item);

/* Every rules_find function ignores letter case, and returns the index of the entry or -1. */
int rules_find_shop_item(const struct rules *rules, const char *key);
int rules_find_weapon(const struct rules *rules, const char *key);
int rules_find_item(const struct rules *rules, const char *key);
int rules_find_status(const struct rules *rules, const char *key);
int rules_find_projectile(const struct rules *rules, const char *key);
int rules_find_class(const struct rules *rules, const char *key);
int rules_find_upgrade(const struct rules *rules, const char *key);
int rules_find_skill(const struct rules *rules, const char *key);
int rules_find_object(const struct rules *rules, const char *key);

/*
 * Finds a key, in any letter case, in an array of `count` entries of `entry_size` bytes that each
 * begin with their key. Returns the index, or -1.
 */
int rules_find_in(const void *entries, size_t entry_size, int count, const char *key);

/* How files refer to the entries of one table of a rule set. */
struct key_table {
    const char *entry; /* what messages call one entry; marked for translation */
    int (*find)(const struct rules *rules, const char *key);
    const char *(*key)(const struct rules *rules, int index); /* may be NULL */
};

extern const struct key_table class_keys, object_keys, projectile_keys, shop_item_keys, skill_keys,
    status_keys, upgrade_keys, weapon_keys;

#endif
