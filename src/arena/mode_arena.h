/* What a mode adds to the arena's totals and to its report. */
#ifndef ARENA_MODE_ARENA_H
#define ARENA_MODE_ARENA_H

#include "game/game.h"
#include "sim/mode.h"

/* What a mode's report is made from. */
struct mode_findings {
    const struct header *header; /* of the first match */
    const struct rules *rules;
    int64_t matches;
    const void *totals; /* the mode's own struct, summed over the matches */
};

struct mode_arena {
    /* The size of the mode's own totals: a struct of nothing but int64_t counts, which the arena
     * adds up without knowing them. */
    size_t totals_size;
    /* Fills in zeroed totals for one game that has ended. */
    void (*count)(void *totals, const struct game *game);
    /* Adds its members to the output of `arena --json`. */
    void (*put_json)(json_t *json, const struct mode_findings *findings);
    /* Prints its part of the report on standard output. */
    void (*print)(const struct mode_findings *findings);
    /* Its part is the whole report, with no table of players. */
    bool stands_alone;
};

/* A mode's table, or one with nothing in it. */
static inline const struct mode_arena *mode_arena(const struct mode *mode)
{
    static const struct mode_arena none;

    return mode->arena ? mode->arena : &none;
}

/* The ratio of two counts, or 0 if `whole` is 0. */
static inline double arena_share(int64_t part, int64_t whole)
{
    return whole ? (double)part / (double)whole : 0;
}

#endif
