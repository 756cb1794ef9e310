/* The part of a rule set that expeditions are made of: attacks, enemies, events and regions. */
#ifndef MODES_EXPEDITION_SIM_CONTENT_H
#define MODES_EXPEDITION_SIM_CONTENT_H

#include "sim/mode.h"

enum {
    MAX_ATTACKS = 96,
    MAX_ENEMIES = 192,
    MAX_ENCOUNTERS = 128,
    MAX_REGIONS = 32,
    MAX_PARTS = 24, /* of a run, each in one region */
    MAX_STEPS = 40, /* through a region */
    MAX_STOPS = 96, /* of a whole run, in all its parts */
    STOP_ROWS = 3,  /* stops side by side at one step */
    MAX_PLANS_OF_KIND = 64,
    MAX_FOES = MAX_PLAYERS - 2, /* in a battle, beside the player and a convoy */
    MAX_REGION_LANDSCAPES = 16,
    MAX_MARKS = 40,
    MAX_EXTRAS = 24, /* upgrades, or attacks, of one enemy */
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
    struct hook on_launch;     /* at the attacker */
    struct hook on_strike;     /* at the top of each column */
};

struct enemy {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    bool named; /* it goes by its title, and not by a name from the seed */
    int tank_class, hp;
    char ai[TITLE_SIZE]; /* a built-in opponent; with none it takes no turns */
    int upgrade_count, upgrades[MAX_EXTRAS];
    int attack_count, attacks[MAX_EXTRAS]; /* made in turn */
    int object;                            /* that stands beside it, or -1 */
};

/* What wins a battle. Destroying every enemy meets any objective. */
enum objective {
    OBJECTIVE_DESTROY,
    OBJECTIVE_OUTLAST, /* a flood, for `turns` */
    OBJECTIVE_CROSS,
    OBJECTIVE_HOLD, /* a flag, for `turns` */
    OBJECTIVE_ESCORT,
    OBJECTIVE_TOPPLE, /* the first enemy, which stands on a tower */
    OBJECTIVE_BOSS,   /* the first enemy */
    OBJECTIVES
};

struct battle_plan {
    enum objective objective;
    int turns;
    int enemy_count, enemies[MAX_FOES];
    int status; /* that the player has throughout, or -1 */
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
    int supply, count; /* a shop item, or -1 */
    int upgrade;       /* or -1 */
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
    int part; /* from 0 */
    enum sky sky;
    int landscape_count;
    char landscapes[MAX_REGION_LANDSCAPES][KEY_SIZE];
    char boss_map[KEY_SIZE];  /* a built-in map's ID, or empty */
    enum material liquid;     /* of its floods */
    int hazard, hazard_every; /* an attack, or -1; in turns of the player */
    int gold, repair;         /* the gold for a won battle, and the HP for beating the boss */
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
    int upgrade, enemy_upgrade; /* or -1 */
    int repair, gold;           /* percentages */
};

struct expedition_rules {
    int turns;  /* of the player's, after which a battle is broken off */
    int convoy; /* in `enemies`, or -1 */
    int upgrade_count, upgrades[MAX_EXTRAS]; /* that the player sets out with */
    int tier_count;                          /* beyond the first */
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
