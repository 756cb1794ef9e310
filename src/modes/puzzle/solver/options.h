/* What the solver lets the player do in a turn: where to stand, what to fire, and how to aim. */
#ifndef MODES_PUZZLE_SOLVER_OPTIONS_H
#define MODES_PUZZLE_SOLVER_OPTIONS_H

#include "sim/command.h"
#include "sim/match.h"
#include "sim/trig.h"

enum { MAX_STATIONS = 12, MAX_ARMS = 2 * MAX_WEAPONS };

/* Aims are numbered by angle from 0, and within one angle by power from POWER_STEP. */
enum {
    ANGLE_STEP = 25, /* tenths of a degree */
    POWER_STEP = 25,
    ANGLES = ANGLE_MAX / ANGLE_STEP + 1,
    POWERS = POWER_MAX / POWER_STEP,
    AIMS = ANGLES * POWERS,
};

/* A move, and where it ends. */
struct station {
    struct command move; /* it holds fire */
    struct point at;
    bool eventful; /* the move itself does something: it harms, or reaches a crate or the flag */
};

/* A weapon, with or without the skill. */
struct arm {
    int weapon;
    bool skill;
};

struct options {
    int station_count, arm_count;
    struct station stations[MAX_STATIONS];
    struct arm arms[MAX_ARMS];
};

/*
 * Lists what the active player can fire, and where they can stand. The first station is to stay
 * put, and unless `may_move` it is the only one.
 */
void options_list(struct options *options, const struct match *match, bool may_move);

/* Lists only the move and the weapon of one command. */
void options_of_command(struct options *options, const struct match *match,
                        const struct command *command);

/* Gives a command the angle and the power of an aim. */
void options_aim(struct command *command, int aim);

/* The command that fires an arm from a station. */
struct command options_command(const struct options *options, int station, int arm, int aim);

#endif
