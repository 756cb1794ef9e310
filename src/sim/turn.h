/*
 * One turn, taken in stages so that the screen can watch it. Headless callers run the same stages
 * through turn_play().
 */
#ifndef SIM_TURN_H
#define SIM_TURN_H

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

/* An angle, power or weapon out of range means the player's previous one. */
struct command {
    int angle, power, weapon;
    int drive;    /* cells; positive is rightward */
    unsigned use; /* a bit for each ITEM_BY_CHOICE item to use */
};

/* One projectile's path. Within a wave, point i of a leg is reached at tick `start + i`. */
struct leg {
    int projectile;
    int owner;
    enum motion motion;
    int wave, start;
    struct point from;
    int first, count; /* in turn.points; never empty */
};

struct velocity {
    int x, y; /* units a tick */
};

/* One projectile in play. */
struct missile {
    int projectile, owner;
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
    int owner;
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
};

struct event {
    enum event_kind kind;
    int slot; /* whom it happened to, or NOBODY */
    int by;   /* who is blamed, or NOBODY */
    int what, amount, measure;
    int lost; /* the HP that the tank really lost by it */
};

/* What the next turn_advance() will do. */
enum turn_stage {
    TURN_FLYING,    /* land wave `wave`, whose legs and detonations are listed; fly the next */
    TURN_SETTLING,  /* take one settling step */
    TURN_AFTERMATH, /* drop, bury and kill tanks */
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
    int killers[MAX_PLAYERS]; /* for each tank that is out of HP, who is to blame */
    int missile_count, laid_count;
    struct missile missiles[MAX_LEGS]; /* as each was launched */
    struct mine laid[MAX_MINES];       /* by the wave in the air */
};

/* Needs PHASE_ROUND. Drives, uses items, fires, and works out the first wave. */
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
