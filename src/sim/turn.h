/*
 * One turn, taken in stages so that the screen can watch it. Headless callers run the same stages
 * through turn_play().
 */
#ifndef SIM_TURN_H
#define SIM_TURN_H

#include "sim/command.h"
#include "sim/event.h"
#include "sim/match.h"
#include "sim/tanks/condition.h"
#include "sim/tanks/trip.h"

/* The work that one turn may do. Whatever a mod asks for beyond it does not happen. */
enum {
    MAX_LEGS = 256, /* the most paths of projectiles, and so the most projectiles */
    MAX_DEPTH = 16, /* the longest chain of projectiles that each launched the next */
    MAX_WAVES = 8,
    MAX_DETONATIONS = 256,
    MAX_HITS = 384,
    MAX_JUDGEMENTS = 16384, /* throws of the dice, and tests of conditions */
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
    int first, count; /* the stretch of turn.points that holds the path; never empty */
};

/* One projectile in play. */
struct missile {
    int projectile;
    struct blame blame;
    int source; /* the tank that it came from, or NOBODY */
    int wave, depth;
    int leg;        /* its own, or until it has moved its parent's, or -1 */
    int start, age; /* the tick of its wave at which it set off, and the ticks since */
    int bounces;    /* how often it has bounced or, walking, turned back */
    int landed_at;  /* the age at which a walker met the ground, or until then 0 */
    bool resting;   /* it has stopped, and waits for its fuse */
    struct point at;
    struct point clear; /* the last point that it reached without a collision */
    struct velocity velocity;
};

#define ACTION_SKIPPED UINT32_MAX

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
    /* For each action of the hook, a bit for each tank that it spares; or else ACTION_SKIPPED. */
    uint32_t spared[MAX_HOOK_ACTIONS];
};

/* The action of a detonation's hook that has this `index`, or NULL if that does not happen. */
static inline const struct hook_action *
detonation_action(const struct rules *rules, const struct detonation *detonation, int index)
{
    return detonation->spared[index] == ACTION_SKIPPED
               ? NULL
               : &rules->actions[detonation->hook.first + index];
}

/* What a turn keeps about one tank. */
struct tank_in_turn {
    struct blame killer;      /* who took its last HP, once it has none */
    struct blame thrower;     /* who pushed it, if anybody has */
    struct velocity velocity; /* of pushes so far, and then of its flight */
    struct point rested;      /* where it last stood still: a fall is measured from here */
    int load;                 /* the cells that lay on it at `rested` */
    enum material liquid;     /* the liquid that it was in when last looked at, or EMPTY */
    int hit_wave;             /* the last wave that ran its on_hit, or -1 */
    bool airborne;
};

static inline struct tank_in_turn tank_in_turn_at(struct point at)
{
    return (struct tank_in_turn){
        .killer = NO_BLAME, .thrower = NO_BLAME, .rested = at, .hit_wave = -1};
}

enum { MARCH_POINTS = 24 };

/* The way along which a mode has moved a tank at the end of a turn, in equal parts. */
struct march {
    struct point way[MARCH_POINTS];
};

/* A tank that a gun may aim at. */
struct target {
    struct point at;
    unsigned enemy_of; /* a bit for each slot that it is an enemy of */
};

/* What the next turn_advance() will do. */
enum turn_stage {
    TURN_FLYING,    /* land wave `wave`, whose legs and detonations are listed; fly the next */
    TURN_THROWING,  /* move the tanks that were pushed by one tick */
    TURN_SETTLING,  /* take one settling step, and move the tanks that ride on it */
    TURN_AFTERMATH, /* drop, bury and kill tanks; then fly what that sets off, or burn and settle */
    TURN_CLOSING,   /* end the round, or pass the turn on and draw its wind */
    TURN_DONE,
};

/* The sum of a turn's settlings. There are several if one sets something off, such as a barrel. */
struct settled {
    int steps;
    bool forced; /* at least one was ended by SETTLE_MAX_STEPS */
};

/* Large: keep it off the stack. turn_begin() sets all that is needed, so one can be used again. */
struct turn {
    enum turn_stage stage;
    int slot, wind;
    struct command command; /* after any replacement */
    int wave;
    int removed, filled; /* the cells of ground that the turn has taken away, and added */
    enum ending ending;
    struct settling settling; /* the latest, though its `moved` counts the earlier ones too */
    struct settled settled;   /* of the settlings that have ended */
    int leg_count, detonation_count, event_count, point_count;
    struct leg legs[MAX_LEGS];
    struct detonation detonations[MAX_DETONATIONS];
    struct event events[MAX_EVENTS];
    struct point points[MAX_PATH_POINTS];
    unsigned marched; /* a bit for each slot that has one of `marches` */
    struct march marches[MAX_PLAYERS];

    /* Only the simulation reads the members from here on. */
    uint32_t seed;
    int landed;           /* how many of `detonations` have taken effect */
    int hits, earthwork;  /* the work so far, against MAX_HITS and MAX_EARTHWORK */
    int judgements;       /* the work so far, against MAX_JUDGEMENTS */
    bool foreseen;        /* the turn is turn_try()'s, and leaves the match as it is */
    struct stance stance; /* of the active tank, after its trip */
    int throw_ticks;      /* how long the thrown tanks have been in the air */
    int aftermaths;       /* how often the turn has been through TURN_AFTERMATH */
    bool shot_has_landed, ground_rests;
    enum material began_in; /* the liquid in which the active tank began the turn */
    struct tank_in_turn tanks[MAX_TANKS];
    int target_count;
    struct target targets[MAX_TANKS];
    uint64_t unsettled[PLANE_WORDS]; /* the filled cells before settling, if the ground crushes */
    bool idle;            /* it ends once all is at rest, without the mode's part or a drop */
    bool began_with_fire; /* `old_fire` is set */
    uint64_t old_fire[PLANE_WORDS]; /* the timber that was burning as the turn began */
    bool has_burnt;                 /* the fire has had its part in the turn, and `burnt` is set */
    struct lighters burnt;          /* of the fire that then burnt away */
    int first_after_burning;        /* the first detonation that came after that; until then, 0 */
    int missile_count, laid_count;
    struct missile missiles[MAX_LEGS]; /* as each was launched */
    struct mine laid[MAX_MINES];       /* the mines that the wave in the air has laid */
};

/* Whether shells, tanks or the ground may still move in a turn. */
static inline bool turn_is_in_motion(const struct turn *turn)
{
    return turn->stage != TURN_CLOSING && turn->stage != TURN_DONE;
}

/* Needs PHASE_ROUND. Moves, uses items and a skill, fires, and works out the first wave. */
void turn_begin(struct turn *turn, struct match *match, const struct command *command);

/*
 * Begins a turn in which nobody acts and only the fire burns, to see what it will do. It passes
 * the turn to nobody, so it suits only a match that is to be thrown away.
 */
void turn_begin_idle(struct turn *turn, struct match *match);

/*
 * Begins an idle turn in which one projectile of the active player's `weapon` strikes at `at`, as
 * if it had come at `velocity`. One that splits at its apex comes down in parts, round `at`.
 */
void turn_begin_landing(struct turn *turn, struct match *match, int weapon, struct point at,
                        struct velocity velocity);

/*
 * Has a turn that has begun end as soon as all is at rest, as an idle one does, to see what its
 * shots will do. That suits only a match that is to be thrown away.
 */
static inline void turn_cut_short(struct turn *turn)
{
    turn->idle = true;
}

/* Does the turn's next stage, or one step of it. Returns false once the turn is done. */
bool turn_advance(struct turn *turn, struct match *match);

/*
 * Ends a settling that has taken no step, for a caller who knows its counts from an equal one and
 * has itself made the match what that one left.
 */
void turn_pass_settling(struct turn *turn, int steps, int64_t moved, int flowed, bool forced);

void turn_play(struct turn *turn, struct match *match, const struct command *command);

/*
 * Works out a command's legs and detonations as turn_begin() would, but changes nothing, and the
 * turn cannot be advanced. What would come later is foreseen on the ground and tanks as they are:
 * further waves, a weapon that must first wind up, and mines, which end where they are laid. Mines
 * already on the field are left out. An action with a chance happens if that is at least even.
 * `harm` gets each tank's hits and burns, before any shield.
 */
void turn_try(struct turn *turn, const struct match *match, const struct command *command,
              int harm[MAX_PLAYERS]);

/* Does what turn_try() does, given what trip_plan() makes of the command. */
void turn_try_after(struct turn *turn, const struct match *match, const struct command *command,
                    const struct trip *trip, int harm[MAX_PLAYERS]);

#endif
