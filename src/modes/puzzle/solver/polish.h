/* Making a script that solves a puzzle into one that a person would play. Every try here is exact.
 */
#ifndef MODES_PUZZLE_SOLVER_POLISH_H
#define MODES_PUZZLE_SOLVER_POLISH_H

#include "modes/puzzle/solver/lab.h"

struct span {
    int least, most;
};

/* The angles, in tenths of a degree, and the powers at which a shot still solves the puzzle. */
struct leeway {
    struct span angle, power;
};

/*
 * Takes out of a script each shot and each move that is not needed, and writes in the waits that
 * are. Leaves `lab->now` solved, or returns false if the script does not solve the puzzle.
 */
bool polish_script(struct lab *lab, const struct position *start, struct script *script);

/*
 * The powers, up to `reach` from its own, at which the shot of a solving script's turn `index`
 * still solves the puzzle. The shot is moved to the middle of them.
 */
struct span polish_power(struct lab *lab, const struct position *start, struct script *script,
                         int index, int reach);

/* Does polish_power() widely, and then finds the angles that the shot can have at its new power. */
struct leeway polish_aim(struct lab *lab, const struct position *start, struct script *script,
                         int index);

#endif
