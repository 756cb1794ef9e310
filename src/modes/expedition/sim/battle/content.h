/* The part of a rule set that an expedition's battles are made of. */
#ifndef MODES_EXPEDITION_SIM_BATTLE_CONTENT_H
#define MODES_EXPEDITION_SIM_BATTLE_CONTENT_H

#include "sim/mode.h"

enum {
    MAX_ATTACKS = 96,
    MAX_ENEMIES = 192,
    MAX_PLANS_OF_KIND = 64,
    MAX_FOES = MAX_PLAYERS - 2, /* in a battle, beside the player and a convoy */
    MAX_REGION_LANDSCAPES = 16,
    MAX_MARKS = 40,
    MAX_EXTRAS = 24, /* the most upgrades, and the most attacks, of one enemy */
    MAX_SYLLABLES = 128,
    SYLLABLE_SIZE = 12,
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
    char boss_map[KEY_SIZE]; /* a built-in map's ID, or empty */
    enum material liquid;    /* what its floods are made of */
    int hazard;              /* an attack that comes by itself in its battles, or -1 */
    int hazard_every;        /* the player's turns between one hazard and the next */
    int plan_counts[GRADES];
    struct battle_plan plans[GRADES][MAX_PLANS_OF_KIND];
};

/* A change to a battle, which an event, a tier or the day's run may ask for. */
struct twist {
    int enemy;         /* an enemy that joins the battle, or -1 */
    int absent;        /* how many of the first enemies stay away; one always comes */
    int sooner;        /* how many turns sooner reinforcements come; below 0, later */
    int status;        /* a status that the player begins with, or -1 */
    int enemy_status;  /* a status that the first enemies begin with, or -1 */
    int enemy_upgrade; /* an upgrade that every enemy has, or -1 */
    int hazard;        /* an attack that comes by itself, in place of the region's, or -1 */
    int own_object;    /* an object of the player's that stands beside the player, or -1 */
    int enemy_object;  /* an object of nobody's that stands beside each enemy, or -1 */
    int ward_hp;       /* the percentage that wards have of their usual HP */
};

struct battle_rules {
    int turns;              /* of the player's, after which a battle is broken off */
    int convoy;             /* the index in `enemies` of the tank to escort, or -1 */
    int syllable_counts[2]; /* of the syllables that begin a name, and that end one */
    char syllables[2][MAX_SYLLABLES][SYLLABLE_SIZE];

    int attack_count, enemy_count;
    struct attack attacks[MAX_ATTACKS];
    struct enemy enemies[MAX_ENEMIES];
};

#endif
