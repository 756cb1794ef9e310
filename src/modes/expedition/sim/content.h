/* The part of a rule set that expeditions are made of: attacks, enemies, events and regions. */
#ifndef MODES_EXPEDITION_SIM_CONTENT_H
#define MODES_EXPEDITION_SIM_CONTENT_H

#include "sim/mode.h"

enum {
    MAX_ATTACKS = 96,
    MAX_ENEMIES = 192,
    MAX_ENCOUNTERS = 128,
    MAX_REGIONS = 32,
    MAX_PARTS = 24, /* the most parts of a run; each part lies in one region */
    MAX_STEPS = 40, /* the most steps through one region */
    MAX_STOPS = 96, /* of a whole run, in all its parts */
    STOP_ROWS = 3,  /* stops side by side at one step */
    MAX_PLANS_OF_KIND = 64,
    MAX_FOES = MAX_PLAYERS - 2, /* in a battle, beside the player and a convoy */
    MAX_REGION_LANDSCAPES = 16,
    MAX_MARKS = 40,
    MAX_EXTRAS = 24, /* the most upgrades, and the most attacks, of one enemy */
    MAX_ANSWERS = 3,
    MAX_TIERS = 40,
    MAX_SYLLABLES = 128,
    SYLLABLE_SIZE = 12,
    STORY_SIZE = 320,
};

/* Something that falls on marked columns, a turn after they were marked. */
struct attack {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    int marks, spacing, width; /* `spacing` and `width` are in cells */
    bool aimed;                /* the marks lie about the player, and not anywhere */
    struct hook on_launch;     /* runs at the attacker */
    struct hook on_strike;     /* runs at the top of each marked column */
};

struct enemy {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    bool named; /* it goes by its title, and not by a name from the seed */
    int tank_class, hp;
    char ai[TITLE_SIZE]; /* a built-in opponent; with none it takes no turns */
    int upgrade_count, upgrades[MAX_EXTRAS];
    int attack_count, attacks[MAX_EXTRAS]; /* the attacks that it makes, one after another */
    int object;                            /* the object that stands beside it, or -1 */
};

/* What wins a battle. Destroying every enemy meets any objective. */
enum objective {
    OBJECTIVE_DESTROY,
    OBJECTIVE_OUTLAST, /* survive a flood for the plan's `turns` */
    OBJECTIVE_CROSS,   /* reach a flag */
    OBJECTIVE_HOLD,    /* hold a flag for the plan's `turns` */
    OBJECTIVE_ESCORT,  /* bring the convoy to a flag */
    OBJECTIVE_TOPPLE,  /* bring the first enemy down from its tower */
    OBJECTIVE_BOSS,    /* destroy the first enemy */
    OBJECTIVES
};

struct battle_plan {
    enum objective objective;
    int turns;
    int enemy_count, enemies[MAX_FOES];
    int status; /* the status that the player has throughout, or -1 */
};

/* The number of each kind of stop goes into the dice of stored runs, so it never changes. */
enum stop_kind {
    STOP_BATTLE = 0,
    STOP_HARD = 1,
    STOP_BOSS = 2,
    STOP_DEPOT = 3,
    STOP_REPAIR = 4,
    STOP_EVENT = 5,
    STOP_KINDS
};

/* The member of a region that lists the battles for a kind of stop, or NULL for an encounter. */
static inline const char *stop_kind_battles(enum stop_kind kind)
{
    static const char *const members[STOP_KINDS] = {
        [STOP_BATTLE] = "battles", [STOP_HARD] = "hard", [STOP_BOSS] = "bosses"};

    return members[kind];
}

/* What one answer to an encounter gives or, below 0, costs. */
struct encounter_option {
    char title[TITLE_SIZE];
    int hp, gold, experience;
    int supply, count; /* a shop item that it gives, or -1, and how many */
    int upgrade;       /* an upgrade that it gives, or -1 */
    enum family prize;
    bool shop;
};

struct encounter {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char story[STORY_SIZE];
    enum stop_kind kind;
    int option_count;
    struct encounter_option options[MAX_ANSWERS];
};

struct region {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    int part; /* which part of a run it may be, from 0 */
    enum sky sky;
    int landscape_count;
    char landscapes[MAX_REGION_LANDSCAPES][KEY_SIZE];
    char boss_map[KEY_SIZE]; /* a built-in map's ID, or empty */
    enum material liquid;    /* what its floods are made of */
    int hazard;              /* an attack that comes by itself in its battles, or -1 */
    int hazard_every;        /* the player's turns between one hazard and the next */
    int gold, repair;        /* the gold for a won battle, and the HP for beating the boss */
    int step_count;
    struct step {
        int count;
        enum stop_kind kinds[STOP_ROWS];
    } steps[MAX_STEPS];
    int plan_counts[STOP_KINDS]; /* 0 for the kinds of stop that are encounters */
    struct battle_plan plans[STOP_KINDS][MAX_PLANS_OF_KIND];
};

/* What one tier adds to those below it. */
struct tier {
    char blurb[BLURB_SIZE];
    int upgrade, enemy_upgrade; /* an upgrade for the player, and one for enemies; each may be -1 */
    int repair, gold;           /* the percentages that are left of repairs and of gold */
};

struct expedition_rules {
    int turns;  /* of the player's, after which a battle is broken off */
    int convoy; /* the index in `enemies` of the tank to escort, or -1 */
    int upgrade_count, upgrades[MAX_EXTRAS]; /* that the player sets out with */
    int tier_count;                          /* how many tiers there are after the first */
    struct tier tiers[MAX_TIERS];
    int syllable_counts[2]; /* of the syllables that begin a name, and that end one */
    char syllables[2][MAX_SYLLABLES][SYLLABLE_SIZE];

    int attack_count, enemy_count, encounter_count, region_count;
    struct attack attacks[MAX_ATTACKS];
    struct enemy enemies[MAX_ENEMIES];
    struct encounter encounters[MAX_ENCOUNTERS];
    struct region regions[MAX_REGIONS];
};

static inline const struct expedition_rules *expedition_rules(const struct rules *rules)
{
    return rules->of_modes[mode_index("expedition")];
}

#endif
