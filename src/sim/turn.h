/*
 * One turn, taken in stages so that the screen can watch it. Headless callers run the same stages
 * through turn_play().
 */
#ifndef SIM_TURN_H
#define SIM_TURN_H

#include "sim/command.h"
#include "sim/match.h"

/* The work that one turn may do. Whatever a mod asks for beyond it does not happen. */
enum {
    MAX_LEGS = 256, /* and so many projectiles */
    MAX_DEPTH = 16, /* projectiles that each launched the next */
    MAX_WAVES = 8,
    MAX_DETONATIONS = 256,
    MAX_HITS = 384,
    MAX_EVENTS = 512,
    MAX_PATH_POINTS = 32768,
    MAX_WAVE_TICKS = 2 * MAX_FLIGHT_TICKS, /* nothing is launched later in its wave */
    MAX_EARTHWORK = 65536, /* the sum of the squares of the radii, piles counting fourfold */
};

/* One projectile's path. Within a wave, point i of a leg is reached at tick `start + i`. */
struct leg {
    int projectile;
    int owner; /* a slot, or NOBODY */
    enum motion motion;
    int wave, start;
    struct point from;
    int first, count; /* in turn.points; never empty */
};

/* One projectile in play. */
struct missile {
    int projectile;
    struct blame blame;
    int source; /* the tank that it came from, or NOBODY */
    int wave, depth;
    int leg;        /* its own, or until it has moved its parent's, or -1 */
    int start, age; /* the tick of its wave at which it set off, and the ticks since */
    int bounces;    /* so far */
    struct point at;
    struct point clear; /* the last point that it reached without a collision */
    struct velocity velocity;
};

struct detonation {
    struct point at;
    int projectile;
    int leg; /* the leg that led to it, or -1 */
    int wave, tick;
    int radius; /* in cells: the largest disc of ground that it works on */
    int reach;  /* in units: how far it harms */
    struct blame blame;
    int source;
    struct hook hook; /* what it does */
    struct velocity velocity;
};

enum event_kind {
    EVENT_MOVE,       /* amount: cells */
    EVENT_SHIELD,     /* what: the status */
    EVENT_FIRE,       /* what: the weapon; amount: power; measure: angle */
    EVENT_CONV,       /* amount: cells */
    EVENT_BLOCKED,    /* what: the status */
    EVENT_DAMAGE,     /* amount: harm; measure: distance in pixels; by */
    EVENT_PARACHUTE,  /* measure: fall in pixels */
    EVENT_FALLDAMAGE, /* amount: harm; measure: fall in pixels; by */
    EVENT_OUTOFMAP,
    EVENT_BURIED, /* amount: harm; measure: cover in percent; by */
    EVENT_UNBURIED,
    EVENT_DEAD, /* by */
    EVENT_SETTLECAP,
    EVENT_STATUS,     /* what: the status gained; by */
    EVENT_STATUSHARM, /* what: the status; amount: harm; by */
    EVENT_WINDUP,     /* what: the shop item; amount: turns to go */
    EVENT_JUMP,       /* amount: how many */
    EVENT_THROWN,     /* measure: how far in pixels; by */
    EVENT_CRUSHED,    /* amount: harm; measure: how far the ground fell, in pixels; by */
    EVENT_SUBMERGED,  /* it has gone under water, and will drown if it stays; by */
    EVENT_DROWNING,   /* amount: harm; by */
    EVENT_LAVA,       /* amount: harm; by */
    EVENT_HEALED,     /* amount: HP; by */
    EVENT_TELEPORTED,
    EVENT_SKILL,      /* what: the skill; amount: the phase that it has entered */
    EVENT_PICKUP,     /* object; what: the shop item, or -1; amount: how many; measure: gold */
    EVENT_PROMOTABLE, /* it has earned a promotion */
    EVENT_FLOOD,      /* what: the liquid; amount: turns until it rises, 0 once it has */
    EVENT_PLACED,     /* object; what: its type; by: its owner */
    EVENT_OBJECTHARM, /* object; what: its type; amount: harm; by */
    EVENT_OBJECTDEAD, /* object; what: its type; by */
    /* The next four happen to the first slot of a side. */
    EVENT_CAPTURED,    /* what: the flag */
    EVENT_NEUTRALISED, /* what: the flag that it has lost */
    EVENT_TICKETS,  /* what: an enum ticket_cause; amount: lost, or if below 0 gained; measure: left
                     */
    EVENT_SUPPLIED, /* what: the weapon that each of its players gets */
    EVENT_STRIKE,   /* what: the attack that falls on its marks */
    EVENT_KINDS,
};

struct event {
    enum event_kind kind;
    int slot; /* whom it happened to, or NOBODY */
    int by;   /* who is blamed, or NOBODY */
    int what, amount, measure;
    int lost;   /* the HP that the tank really lost by it */
    int weapon; /* that began the harm, perhaps turns ago; or NO_WEAPON */
    int object; /* in match.tanks, for the kinds that name it; otherwise 0 */
};

/* Whether the ground did it: by a fall, crushing, burial, water or lava. */
static inline bool event_is_ground(enum event_kind kind)
{
    return kind == EVENT_FALLDAMAGE || kind == EVENT_OUTOFMAP || kind == EVENT_BURIED ||
           kind == EVENT_CRUSHED || kind == EVENT_DROWNING || kind == EVENT_LAVA;
}

/* What a turn keeps about one tank. */
struct tank_in_turn {
    struct blame killer;      /* once it is out of HP */
    struct blame thrower;     /* if it has been pushed */
    struct velocity velocity; /* of pushes so far, and then of its flight */
    struct point rested;      /* where it last stood still: a fall is measured from here */
    int load;                 /* the cells that lay on it there */
    enum material liquid;     /* that it was in when last looked at */
    int hit_wave;             /* the last wave that ran its on_hit, or -1 */
    bool airborne;
};

static inline struct tank_in_turn tank_in_turn_at(struct point at)
{
    return (struct tank_in_turn){
        .killer = NO_BLAME, .thrower = NO_BLAME, .rested = at, .hit_wave = -1};
}

/* A tank that a gun may aim at. */
struct target {
    struct point at;
    unsigned enemy_of; /* a bit for each slot */
};

/* What the next turn_advance() will do. */
enum turn_stage {
    TURN_FLYING,    /* land wave `wave`, whose legs and detonations are listed; fly the next */
    TURN_THROWING,  /* move the tanks that were pushed by one tick */
    TURN_SETTLING,  /* take one settling step, and move the tanks that ride on it */
    TURN_AFTERMATH, /* drop, bury and kill tanks; whatever that sets off is then TURN_FLYING */
    TURN_CLOSING,   /* end the round, or pass the turn on and draw its wind */
    TURN_DONE,
};

/* Large: keep it off the stack. turn_begin() sets all that is needed, so one can be used again. */
struct turn {
    enum turn_stage stage;
    int slot, wind;
    struct command command; /* after any replacement */
    int wave;
    int removed, filled; /* cells */
    enum ending ending;
    struct settling settling;
    int leg_count, detonation_count, event_count, point_count;
    struct leg legs[MAX_LEGS];
    struct detonation detonations[MAX_DETONATIONS];
    struct event events[MAX_EVENTS];
    struct point points[MAX_PATH_POINTS];

    /* The rest is the simulation's own. */
    uint32_t seed;
    int landed; /* detonations */
    int hits, earthwork;
    int throw_ticks, aftermaths;
    bool shot_has_landed, ground_rests;
    enum material began_in; /* the liquid in which the active tank began the turn */
    struct tank_in_turn tanks[MAX_TANKS];
    int target_count;
    struct target targets[MAX_TANKS];
    uint64_t unsettled[PLANE_WORDS]; /* the filled cells before settling, if the ground crushes */
    int missile_count, laid_count;
    struct missile missiles[MAX_LEGS]; /* as each was launched */
    struct mine laid[MAX_MINES];       /* by the wave in the air */
};

/* Needs PHASE_ROUND. Moves, uses items and a skill, fires, and works out the first wave. */
void turn_begin(struct turn *turn, struct match *match, const struct command *command);

/* Returns false once the turn is done. */
bool turn_advance(struct turn *turn, struct match *match);

void turn_play(struct turn *turn, struct match *match, const struct command *command);

/*
 * Works out a command's legs and detonations as turn_begin() would, but changes nothing, and the
 * turn cannot be advanced. What would come later is foreseen on the ground and tanks as they are:
 * further waves, a weapon that must first wind up, and mines, which end where they are laid. Mines
 * already on the field are left out. `harm` gets each tank's hits and burns, before any shield.
 */
void turn_try(struct turn *turn, const struct match *match, const struct command *command,
              int harm[MAX_PLAYERS]);

#endif
