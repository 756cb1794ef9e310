/* The part of a rule set that expeditions are made of: regions, events and tiers. */
#ifndef MODES_EXPEDITION_SIM_CONTENT_H
#define MODES_EXPEDITION_SIM_CONTENT_H

#include "modes/expedition/sim/battle/content.h"

enum {
    MAX_ENCOUNTERS = 128,
    MAX_REGIONS = 32,
    MAX_PARTS = 24, /* the most parts of a run; each part lies in one region */
    MAX_STEPS = 40, /* the most steps through one region */
    MAX_STOPS = 96, /* of a whole run, in all its parts */
    STOP_ROWS = 3,  /* stops side by side at one step */
    MAX_ANSWERS = 3,
    MAX_TIERS = 40,
    STORY_SIZE = 320,
};

/* The number of each kind of stop goes into the dice of stored runs, so it never changes. */
enum stop_kind {
    STOP_BATTLE = GRADE_COMMON,
    STOP_HARD = GRADE_HARD,
    STOP_BOSS = GRADE_BOSS,
    STOP_DEPOT = 3,
    STOP_REPAIR = 4,
    STOP_EVENT = 5,
    STOP_KINDS
};

static inline bool stop_kind_is_battle(enum stop_kind kind)
{
    return (int)kind < GRADES;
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
    int part;         /* which part of a run it may be, from 0 */
    int gold, repair; /* the gold for a won battle, and the HP for beating the boss */
    int step_count;
    struct step {
        int count;
        enum stop_kind kinds[STOP_ROWS];
    } steps[MAX_STEPS];
    struct theatre theatre;
};

/* What one tier adds to those below it. */
struct tier {
    char blurb[BLURB_SIZE];
    int upgrade, enemy_upgrade; /* an upgrade for the player, and one for enemies; each may be -1 */
    int repair, gold;           /* the percentages that are left of repairs and of gold */
};

struct expedition_rules {
    int upgrade_count, upgrades[MAX_EXTRAS]; /* that the player sets out with */
    int tier_count;                          /* how many tiers there are after the first */
    struct tier tiers[MAX_TIERS];

    int encounter_count, region_count;
    struct encounter encounters[MAX_ENCOUNTERS];
    struct region regions[MAX_REGIONS];
    struct battle_rules battle;
};

static inline const struct expedition_rules *expedition_rules(const struct rules *rules)
{
    return rules->of_modes[mode_index("expedition")];
}

static inline const struct battle_rules *battle_rules(const struct rules *rules)
{
    return &expedition_rules(rules)->battle;
}

#endif
