/* The part of a rule set that an expedition's battles are made of. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_CONTENT_H
#define MODES_EXPEDITION_SIM_BATTLE_CONTENT_H

#include "landscape/structures/relief.h"
#include "sim/mode.h"

enum {
    MAX_ATTACKS = 256,
    MAX_ENEMIES = 192,
    MAX_PLANS_OF_KIND = 64,
    MAX_FOES = MAX_PLAYERS - 2, /* in a battle, beside the player and a convoy */
    MAX_REGION_LANDSCAPES = 16,
    MAX_MARKS = 40,
    MAX_EXTRAS = 24, /* the most upgrades, and the most attacks, of one enemy */
    MAX_WARDS = 4,
    MAX_RESERVES = 24,
    MAX_SALVO = 4,      /* the most attacks that one enemy makes at once */
    MOST_WARD_HP = 400, /* the highest percentage that twists give a ward of its HP */
    MAX_GOALS = 64,
    MAX_SITES = 128,
    MAX_PLOTS = MAX_YARDS + MAX_KNOLLS,
    MAX_HOLDINGS = 8, /* of one plot */
    MAX_POOLS = 32,   /* of one region's enemies, and of its structures */
    MAX_POOL_SIZE = 32,
    MAX_SYLLABLES = 128,
    SYLLABLE_SIZE = 12,
};

/* Whom an attack is aimed at. */
enum victim {
    VICTIM_ANY, /* the player or a ward */
    VICTIM_PLAYER,
    VICTIM_WARD, /* or the player, if no ward can be reached */
    VICTIM_SAME, /* the attacker's last victim, or else any */
    VICTIM_ALLY, /* another enemy, or else the attacker */
    VICTIM_SELF,
};

/* What a shot is aimed at, of the things about its victim. */
enum focus {
    FOCUS_HULL,
    FOCUS_TIMBER, /* the nearest timber that is no lower than the victim, or else its hull */
    FOCUS_ROOF,   /* the ground straight above the victim, or else its hull */
};

/* Something that is shown a turn before it is done: a shot, or what falls on marked columns. */
struct attack {
    char key[KEY_SIZE];
    char title[TITLE_SIZE];
    enum victim victim;
    int within;            /* how near its victim must be, in cells */
    struct hook on_launch; /* runs at the attacker */

    int projectile; /* that the attacker fires at a fixed angle and power, or -1 */
    struct gun gun;
    enum focus focus;
    int beyond;                  /* how far past the focus it is aimed, in cells; below 0, short */
    struct size_range elevation; /* in degrees; the lowest that reaches is taken */

    int marks, spacing, width; /* `spacing` and `width` are in cells */
    bool aimed;                /* the marks lie about the victim, and not anywhere */
    struct hook on_strike;     /* runs at the top of each marked column */
};

/* Where an enemy on a site goes after it has fired. Each gait also leaves a liquid that harms. */
enum gait {
    GAIT_STAY,    /* nowhere, for as long as it has a shot */
    GAIT_ADVANCE, /* to its `keeps` from its nearest victim */
    GAIT_CLIMB,   /* up */
    GAIT_ROAM,    /* anywhere else */
};

/* Any tank but the player's: an enemy, a ward or a convoy. */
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

    /* The members from here on count only on a site. */
    int salvo; /* how many of its attacks it makes at once */
    enum gait gait;
    int keeps;     /* the cells from its nearest victim within which its gait does not take it */
    int most_harm; /* the HP that it can lose from one turn of the player's to the next, or 0 */
    bool learns;   /* burial does not stop its attacks in two turns running */
    int becomes;   /* the enemy that it turns into at half its HP, or -1 */
    struct hook on_change;   /* runs at it as it turns into `becomes` */
    char change[BLURB_SIZE]; /* the sentence that tells of that */
};

/* Who is meant by a goal. */
enum party { PARTY_ANY, PARTY_PLAYER, PARTY_ENEMY, PARTY_WARD };

/* What a goal counts, of the events that it names. */
enum measure {
    MEASURE_TANKS, /* in each turn, the tanks that they befell */
    MEASURE_HP,    /* the HP that they took */
    MEASURE_KILLS, /* those that took a tank's last HP */
};

/* An optional goal: a count of events, which must reach a number or must not pass one. */
struct battle_goal {
    char key[KEY_SIZE];
    char blurb[BLURB_SIZE];
    uint64_t events; /* a bit for each enum event_kind */
    enum party to, by;
    enum measure measure;
    int number;
    bool at_most;
    bool at_once; /* only the best turn counts */
    int object;   /* the object that is put at the site's prize, or -1 */
};

/* What begins at a place on a site. Reinforcements come to the places of enemies. */
enum role {
    ROLE_GAP,
    ROLE_PLAYER,
    ROLE_WARD,
    ROLE_ENEMY,
    ROLE_CHIEF,
    ROLE_FLAG,
    ROLE_PRIZE,
    ROLES
};

/* A yard or a knoll of a site. Its words are keys of a region's `works`, or else of structures. */
struct site_plot {
    char structure[KEY_SIZE]; /* the word for what stands on a knoll, or lies under a yard */
    char hung[KEY_SIZE];      /* the word for what hangs over a yard, where there is a roof */
    bool turned;              /* a knoll's structure faces the site's first plot */
    int share;                /* a yard's part of the room */
    struct size_range lift;   /* the rows by which a yard is raised */
    int role_count;
    enum role roles[MAX_HOLDINGS];
};

/* The plan of a battle's ground: a row of yards, with a knoll between each two. */
struct site {
    char key[KEY_SIZE];
    int plot_count;
    struct site_plot plots[MAX_PLOTS];
};

/* Named lists for the seed to draw from. */
struct pools {
    int count;
    struct pool {
        char key[KEY_SIZE];
        int count, members[MAX_POOL_SIZE];
    } all[MAX_POOLS];
};

/* The index of the pool that has a key, or -1. */
static inline int pools_find(const struct pools *pools, const char *key)
{
    return rules_find_in(pools->all, sizeof *pools->all, pools->count, key);
}

/* What wins a battle. Destroying every enemy meets any objective, if no more are to come. */
enum objective {
    OBJECTIVE_DESTROY,
    OBJECTIVE_OUTLAST, /* survive a flood for the plan's `turns` */
    OBJECTIVE_CROSS,   /* destroy any chiefs, and reach a flag */
    OBJECTIVE_HOLD,    /* destroy any chiefs, and hold a flag for the plan's `turns` */
    OBJECTIVE_ESCORT,  /* bring the convoy to a flag */
    OBJECTIVE_TOPPLE,  /* bring the chiefs down from their towers */
    OBJECTIVE_BOSS,    /* destroy the chiefs */
    OBJECTIVE_DEFEND,  /* keep a ward standing for the plan's `turns` */
    OBJECTIVES
};

static inline bool objective_has_flag(enum objective objective)
{
    return objective == OBJECTIVE_CROSS || objective == OBJECTIVE_HOLD ||
           objective == OBJECTIVE_ESCORT;
}

/*
 * A battle before the seed has drawn anything for it. Its lists of tanks hold indexes in `enemies`
 * and, from MAX_ENEMIES up, in its region's `squads`.
 */
struct battle_plan {
    enum objective objective;
    int turns;
    int limit; /* the player's turns after which it is broken off, or 0 for the usual number */
    int enemy_count, enemies[MAX_FOES];
    int chief_count; /* how many of the first enemies are chiefs */
    bool opening;    /* it is for a run's first step, and for no other */
    int status;      /* the status that the player has throughout, or -1 */

    /* On a site the enemies show their shots and fire as one. The other members need a site. */
    int site; /* or -1 */
    int ward_count, wards[MAX_WARDS];
    int reserve_count, reserves[MAX_RESERVES];
    int every;      /* the player's turns from one reinforcement to the next */
    int crowd;      /* none is announced while this many enemies are on the field */
    int spared;     /* the enemy gives up once only this many are left, reserves included */
    uint64_t goals; /* a bit for each optional goal that it may have */
};

_Static_assert(MAX_GOALS <= 64 && EVENT_OF_MODE < 64, "sets of goals and of events are words");

/* How hard a battle is. The numbers go into the dice of stored runs, so they never change. */
enum grade { GRADE_COMMON = 0, GRADE_HARD = 1, GRADE_BOSS = 2, GRADES };

/* The member of a region that lists its battles of one grade. */
static inline const char *grade_member(enum grade grade)
{
    static const char *const members[GRADES] = {"battles", "hard", "bosses"};

    return members[grade];
}

/* What a region's battles are made of. */
struct theatre {
    enum sky sky;
    int landscape_count;
    char landscapes[MAX_REGION_LANDSCAPES][KEY_SIZE];
    char map[KEY_SIZE];   /* a built-in map's ID, the key of a carried one, or empty */
    enum material liquid; /* what its floods are made of */
    int hazard;           /* an attack that comes by itself in its battles, or -1 */
    int hazard_every;     /* the player's turns between one hazard and the next */
    int enemy_upgrade;    /* an upgrade that all its enemies have, or -1 */
    struct relief relief; /* the natural ground of its sites */
    struct pools squads;  /* of indexes in `enemies` */
    struct pools works;   /* of indexes in the rules' structures */
    uint64_t goals;       /* a bit for each optional goal of a battle that lists none */
    int plan_counts[GRADES];
    struct battle_plan plans[GRADES][MAX_PLANS_OF_KIND];
};

/* A change to a battle, which an event, a tier or the day's run may ask for. */
struct twist {
    int enemy;         /* an enemy that joins the battle, or -1 */
    int absent;        /* how many of the first enemies stay away; one always comes */
    int sooner;        /* how many turns sooner reinforcements come; below 0, later */
    int status;        /* a status that the player begins with, or -1 */
    int enemy_status;  /* a status that every enemy begins with, or -1 */
    int enemy_upgrade; /* an upgrade that every enemy has, or -1 */
    int hazard;        /* an attack that comes by itself, in place of the region's, or -1 */
    int own_object;    /* an object of the player's that stands beside the player, or -1 */
    int enemy_object;  /* an object of nobody's that stands beside each enemy, or -1 */
    int flood;         /* the turn of the player's after which a flood rises, or 0 */
    int ward_hp;       /* the percentage that wards have of their usual HP */
};

struct battle_rules {
    int turns;              /* of the player's, after which a battle is broken off */
    int convoy;             /* the index in `enemies` of the tank to escort, or -1 */
    int syllable_counts[2]; /* of the syllables that begin a name, and that end one */
    char syllables[2][MAX_SYLLABLES][SYLLABLE_SIZE];

    int attack_count, enemy_count, goal_count, site_count;
    struct attack attacks[MAX_ATTACKS];
    struct enemy enemies[MAX_ENEMIES];
    struct battle_goal goals[MAX_GOALS];
    struct site sites[MAX_SITES];
};

#endif
