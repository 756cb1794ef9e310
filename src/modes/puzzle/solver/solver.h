/*
 * The solver of puzzles. It works in steps, so that a caller can show its progress or stop it.
 * docs/puzzles.md has the method.
 */
#ifndef MODES_PUZZLE_SOLVER_SOLVER_H
#define MODES_PUZZLE_SOLVER_SOLVER_H

#include "modes/puzzle/solver/polish.h"
#include "modes/puzzle/solver/search.h"

enum {
    MAX_SOLUTIONS = 12,
    MAX_CHARTS = 4,
    MAX_EFFORT = 600, /* an effort is about that many seconds of one core */
};

/* The tries that solve a puzzle by one chain of causes. */
struct solution {
    struct chain chain;   /* concluded */
    double share;         /* of all blind tries */
    struct script script; /* one of them, which has been played exactly */
};

/* What comes of an aim. A value from 0 up means that it solves, and is an index in `solutions`. */
enum chart_mark {
    MARK_UNTRIED = -6,
    MARK_NOTHING,
    MARK_GROUND,
    MARK_HARM,
    MARK_RUIN,
    MARK_OTHER_SOLUTION
};

/* Every aim of one shot of the first solution, with the solution's other turns as they are. */
struct chart {
    int turn; /* an index in the solution's script */
    struct leeway leeway;
    int8_t marks[AIMS];
};

struct verdict {
    int effort;
    struct toil toil;
    struct coverage coverage;
    bool waiting_solves;
    bool hits_solve; /* chain_is_direct() holds for some solution */
    double share;    /* of all blind tries, those that solve the puzzle */
    int solution_count, chart_count;
    struct solution solutions[MAX_SOLUTIONS]; /* the greatest share first */
    struct chart charts[MAX_CHARTS];          /* with no solution, one of the first shot */
};

/* The fewest turns that any of a verdict's solutions takes. It needs at least one. */
int verdict_fewest_turns(const struct verdict *verdict);

struct solver_brief {
    const struct match
        *match; /* a puzzle before its first turn; its setup must outlast the solver */
    const struct script *recorded; /* a solution to search around first; may be NULL */
    int effort;                    /* up to MAX_EFFORT, or 0 for what suits the puzzle */
    bool only_trivial; /* it looks only at waiting and direct hits, and charts nothing */
};

struct solver;

struct solver *solver_begin(const struct solver_brief *brief);
void solver_free(struct solver *solver);

/* Does some of the work. Fails if a worker does. */
bool solver_advance(struct solver *solver, struct crew crew, struct error *error);
/* Does all the work that is left, in this process, and returns solver_verdict(). */
const struct verdict *solver_finish(struct solver *solver);
/* How far the solver has got, from 0 to 1. */
double solver_progress(const struct solver *solver);
/* NULL until the solver is done. It lasts as long as the solver. */
const struct verdict *solver_verdict(const struct solver *solver);

#endif
