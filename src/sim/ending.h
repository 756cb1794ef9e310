/* The ways in which a round can end. */
#ifndef SIM_ENDING_H
#define SIM_ENDING_H

/* A row gives the end of its enumerator's name, and its `reason` in a trace. */
#define ENDING_TABLE(ROW)                                                                          \
    ROW(NONE, "none")         /* the round goes on; a zeroed result says this */                   \
    ROW(LAST, "last")         /* one side is left */                                               \
    ROW(WIPE, "wipe")         /* no side is left, or a lone player's tank is destroyed */          \
    ROW(TURNCAP, "turncap")   /* the turns have run out */                                         \
    ROW(GOAL, "goal")         /* a side has done what the mode asks of it */                       \
    ROW(FAILED, "failed")     /* the goal can no longer be reached */                              \
    ROW(RESIGNED, "resigned") /* somebody has given up, which has ended the match */

#define ENDING_ENUMERATOR(ending, name) ENDING_##ending,
enum ending { ENDING_TABLE(ENDING_ENUMERATOR) };
#undef ENDING_ENUMERATOR

const char *ending_name(enum ending ending);

#endif
