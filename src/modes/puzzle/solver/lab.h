/*
 * Where the solver plays turns on copies of a puzzle. It counts its work, and never reads a clock,
 * so a search gives the same result on every machine.
 */
#ifndef MODES_PUZZLE_SOLVER_LAB_H
#define MODES_PUZZLE_SOLVER_LAB_H

#include "format/map/map_file.h"
#include "modes/puzzle/solver/chain.h"

/* A unit of work is about a microsecond of one core. */
enum { WORK_PER_SECOND = 1000000 };

/* The command of a turn in which the player neither moves nor fires. */
#define WAITING ((struct command){.hold = true})

/* The commands of a try, a turn each. */
struct script {
    int count;
    struct command turns[MAX_GOAL_SHOTS];
};

/* A puzzle part of the way through a try, and what has led there. Keep it off the stack. */
struct position {
    struct chain chain;
    struct match match;
};

struct toil {
    int64_t work;
    int64_t shots; /* flown */
    int64_t turns; /* played out */
};

/* Large, and all zeroes at first: get one from xcalloc(). */
struct lab {
    struct toil toil;
    struct turn turn;      /* the last that was flown or played */
    struct position now;   /* what lab_play() changes */
    struct position spare; /* for a caller that needs `now` twice */
};

void toil_add(struct toil *sum, struct toil more);

/* Copies a position. `to` must already be one, if only one of zeroes. */
void lab_copy(struct lab *lab, struct position *to, const struct position *from);

/* Flies a command after its trip, as turn_try_after() does. Returns whether it harms a target. */
bool lab_fly(struct lab *lab, const struct match *match, const struct command *command,
             const struct trip *trip);

/* Plays a turn on `lab->now`, unless the try is over there. */
void lab_play(struct lab *lab, const struct command *command);

/* Plays the turns of a script from the index `first` on. */
void lab_play_script(struct lab *lab, const struct script *script, int first);

/* Holds fire for as long as the try lasts and anything may yet happen by itself. */
void lab_wait(struct lab *lab);

/* Whether a script, and any waiting after it, solves the puzzle. `lab->now` is left at its end. */
bool lab_solves(struct lab *lab, const struct position *from, const struct script *script);

static inline bool position_is_open(const struct position *position)
{
    return position->match.phase == PHASE_ROUND;
}

static inline bool position_is_solved(const struct position *position)
{
    return !position_is_open(position) && position->match.result.winner != NOBODY;
}

#endif
