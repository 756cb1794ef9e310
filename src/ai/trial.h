/*
 * Where shots are tried out: by flying them, which is cheap, or by playing the whole turn on a
 * copy of the match. All of it is counted as work, in units of about a microsecond.
 */
#ifndef AI_TRIAL_H
#define AI_TRIAL_H

#include "sim/turn.h"

enum { WORK_PER_MS = 1000 };

struct trial {
    int64_t work;
    struct turn turn; /* the last flight or trial turn */

    /* Most flights follow the same move as the one before, so the last trip is kept. */
    const struct match *steady; /* see trial_begin() */
    bool trip_is_kept;          /* `trip` is what `move` leads to on `steady` */
    struct command move;
    struct trip trip;

    /* Timber that a trial turn leaves burning is burnt on here, with no more shots. */
    struct match future;
    struct turn future_turn;
    int future_turns;             /* begun so far */
    int future_harm[MAX_PLAYERS]; /* the HP that each tank has lost in those that have ended */
};

/* Where a shot's first wave comes down. */
struct landing {
    struct point from, at; /* the muzzle, and the middle of what came down */
    struct point heading;  /* the last step of the way there */
    int harm[MAX_PLAYERS]; /* the HP that all the waves would take, were the ground unchanged */
};

/* What a turn did to one tank, in the HP that it lost. */
struct losses {
    int blast, fall, burial; /* liquids and fire count as a fall, and crushing as burial */
    int pending;             /* what it will yet lose in a burial, a liquid or a fire */
    int healed;
    int turrets; /* the HP of its own objects that fire, gained or lost */
    int saves;   /* shields and parachutes used up */
    bool dead, off_the_map;
};

struct outcome {
    struct losses losses[MAX_PLAYERS];
    int64_t moved; /* cell moves in the settling */
};

static inline int losses_harm(const struct losses *losses)
{
    return losses->blast + losses->fall + losses->burial;
}

/* The point of a tank that blasts are measured to. */
struct point trial_mark(const struct match *match, int slot);

/* Begins the trials of one decision, during which the match `steady` does not change. */
void trial_begin(struct trial *trial, const struct match *steady);

/* The trip that the active player's command leads to. It lasts until the next trial. */
const struct trip *trial_trip(struct trial *trial, const struct match *match,
                              const struct command *command);

/* Gives where trial_trip() would end, and leaves the kept trip as it is. */
struct point trial_trip_end(const struct trial *trial, const struct match *match,
                            const struct command *command);

/* Copies a match, and counts that as work. */
void trial_copy(struct trial *trial, struct match *copy, const struct match *match);

/* Flies the active player's command without changing the match, and fills in `landing`. */
void trial_fly(struct trial *trial, const struct match *match, const struct command *command,
               struct landing *landing);

/*
 * The angle that points the barrel of a tank at `from` toward `mark`, at `elevation` above the
 * horizon.
 */
int trial_angle(const struct match *match, struct point from, struct point mark, int elevation);

/* Flies a command, and gives the units by which it goes beyond `mark`; negative if it is short. */
typedef int excess_of(struct trial *trial, const struct match *match, const struct command *command,
                      struct point mark);

/* Sets the power at which a command's `excess` is nearest to zero, by bisection. */
void trial_solve_by(struct trial *trial, const struct match *match, struct command *command,
                    struct point mark, excess_of *excess);

/* Sets the power that brings a command nearest to `mark`. */
void trial_solve(struct trial *trial, const struct match *match, struct command *command,
                 struct point mark);

/*
 * Begins a trial turn, which plays the active player's turn on `copy` but does not close it, so the
 * next wind stays unknown. A shop item that must wind up is taken to have done so.
 */
void trial_turn_begin(struct trial *trial, struct match *copy, const struct command *command);
/*
 * Does a slice of a trial turn, whose settling is cut short after `max_steps`. Returns false once
 * the turn is over.
 */
bool trial_turn_advance(struct trial *trial, struct match *copy, int max_steps);
/* Fills `outcome` with what the trial turn that is over did. */
void trial_turn_outcome(const struct trial *trial, const struct match *copy,
                        struct outcome *outcome);

/*
 * Makes a command a plain shot that leaves the map, so that a trial shows only the rest of a turn.
 */
void trial_aim_away(const struct match *match, struct command *command);

/*
 * Plays a whole trial turn in one call, so `max_steps` of settling must be few. With 0, tanks only
 * drop into the craters.
 */
void trial_turn_play(struct trial *trial, struct match *copy, const struct command *command,
                     int max_steps, struct outcome *outcome);

#endif
