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
    MAX_ANSWERS = 12,
    MAX_TIERS = 40,
    MAX_DAILIES = 64,
    MAX_REGION_CHOICES = 2,
    MAX_SLOTS = 9,
    MAX_TRAILERS = 3,
    MAX_HOPE = 12,
    MAX_COMBINATIONS = 64,
    MAX_COMBINED = 32, /* the most upgrades in each list of a combination */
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

/* What the seed picks for an option to give. */
enum draw { DRAW_NOTHING, DRAW_COMMON, DRAW_RARE, DRAW_SUPPLY };

/* What one answer to an encounter gives or, below 0, costs. A prize or a reward has this form too.
 */
struct encounter_option {
    char title[TITLE_SIZE]; /* may be empty if the option draws what it gives */
    char blurb[BLURB_SIZE]; /* what the other members cannot tell, such as what its twist does */
    int hp, hope, gold, experience;
    int supply, count; /* a shop item that it gives, or -1, and how many */
    int upgrade;       /* an upgrade that it gives, or -1 */
    int cure;          /* an upgrade that it takes away, or -1 */
    enum draw draw;    /* fills in `upgrade` or `supply` when the stop is entered */
    bool pawn;         /* it costs an upgrade of the player's choice */
    enum family prize;
    bool shop;  /* it leads to the shop */
    bool shoot; /* it leads to the encounter's one shot */
    bool has_twist;
    struct twist twist; /* what it changes about the next battle */
};

/* An option that gives only `upgrade`, which may be -1. */
static inline struct encounter_option option_of_upgrade(int upgrade)
{
    return (struct encounter_option){.supply = -1, .upgrade = upgrade, .cure = -1};
}

struct encounter {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char story[STORY_SIZE];
    enum stop_kind kind;
    bool stays_open;  /* its options are wares: the player may take each of them once */
    bool unavoidable; /* the player may move on only if no option can be had */
    int option_count;
    struct encounter_option options[MAX_ANSWERS];
    struct battle_plan shot;           /* the battle of an option that has `shoot` */
    struct encounter_option hit, miss; /* what winning that battle leads to, and losing it */
};

/* Upgrades that work together through the ground. Each source goes with each of the others. */
struct combination {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    int source_count, sources[MAX_COMBINED];       /* they put something on the field */
    int user_count, users[MAX_COMBINED];           /* they do more where a source has been */
    int dependant_count, dependants[MAX_COMBINED]; /* they do nothing without a source */
};

struct region {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    char blurb[BLURB_SIZE];
    int part;         /* which part of a run it may be, from 0 */
    int gold, repair; /* the gold for a won battle, and the HP for beating the boss */
    int bonus;        /* the gold for a battle's optional goal */
    int supplies;     /* how many of its weapon a won battle gives */
    int hope;         /* the hope for beating the boss */
    int prices;       /* the percentage that options cost here of their gold */
    int step_count;
    struct step {
        int count;
        enum stop_kind kinds[STOP_ROWS];
    } steps[MAX_STEPS];
    struct theatre theatre;
};

/* A rule for a whole run: what one tier adds to those below it, or the twist of a daily run. */
struct clause {
    char title[TITLE_SIZE]; /* empty for a tier */
    char blurb[BLURB_SIZE];
    int upgrade, enemy_upgrade; /* an upgrade for the player, and one for enemies; each may be -1 */
    int repair, gold;           /* the percentages that are left of repairs and of gold */
    bool bolted;                /* no upgrade can be given up */
    struct twist twist;         /* what it changes about every battle */
};

struct expedition_rules {
    int upgrade_count, upgrades[MAX_EXTRAS]; /* that the player sets out with */
    int tier_count;                          /* how many tiers there are after the first */
    struct clause tiers[MAX_TIERS];
    int daily_count;
    struct clause dailies[MAX_DAILIES];
    int slots; /* how many upgrades that have a family a tank holds; 0 for no limit */
    int trailer_count, trailers[MAX_TRAILERS]; /* the upgrades that each add a slot */
    bool fitting_offers;                       /* no upgrade is offered that would do nothing */
    int purse;          /* the most gold that the player can take from one stop to the next */
    int scrap;          /* the gold for leaving a prize */
    int scrap_hull;     /* the HP that leaving a prize mends */
    int ward_share;     /* the percentage of a battle's gold that is lost with its wards' HP */
    bool forks;         /* each stop leads to every stop of the next step that is beside it */
    int hope;           /* what a run begins with, and the most it can have; 0 for no such meter */
    int region_choices; /* how many of a part's regions the player chooses from */

    int combination_count, encounter_count, region_count;
    struct combination combinations[MAX_COMBINATIONS];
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
