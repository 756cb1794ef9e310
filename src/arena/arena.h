/* Matches between computer players with nobody watching, and what they add up to. */
#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include "arena/mode_arena.h"
#include "arena/starts.h"
#include "game/bot/bot.h"
#include "library/stats.h"

#include <stdio.h>

enum { TIMING_BUCKETS = 400 };
#define ARENA_Z_95 1.959964 /* standard deviations to each end of a 95% interval */

/* How long decisions took, in processor time or, for a bot, by the clock. All zeroes is no
 * decisions. */
struct timing {
    int64_t count, total_ns, worst_ns;
    int buckets[TIMING_BUCKETS]; /* sixteen to each doubling */
};

/* A percentile of the times, at most 5% above the true figure. */
double timing_percentile_ms(const struct timing *timing, int percent);

struct shooting {
    int64_t shots, hits, damage;
    int64_t later_damage; /* of a weapon: see struct weapon_stats */
};

/* One of the players as the user listed them, whichever seat it took. */
struct arena_player {
    int64_t wins;   /* a shared lead is no win */
    int64_t faults; /* matches in which its bot failed, and the computer played on */
    int64_t rounds_won, score, kills, own_goals;
    int64_t drives, jumps, skills_used, crates, items_used;
    int64_t elevations; /* the sum over its shots, in tenths of a degree above the hull */
    int64_t dealt[CAUSES];
    int64_t far_damage;         /* by shots that landed far from their victim: see far_damage.h */
    struct shooting all, first; /* the first shot of each match */
    struct shooting weapons[MAX_WEAPONS];
    struct timing aiming, shopping;
};

struct class_totals {
    int64_t seats, wins; /* in matches against other classes; allies of one class count once */
};

/* All zeroes is no matches. */
struct arena_totals {
    int64_t matches, draws, rounds, capped_rounds, turns;
    int64_t capped_matches;      /* in which a round reached the turn cap */
    int64_t repeats;             /* matches that went exactly as an earlier one of their seed */
    uint32_t digests[MAX_SEATS]; /* of the latest matches, at their number modulo MAX_SEATS */
    int64_t opener_wins, early_deaths; /* rounds */
    int worst_opening;                 /* as struct starts has it */
    struct spawn_totals spawns[MAX_PLAYERS];
    struct class_totals classes[MAX_CLASSES];
    struct arena_player players[MAX_SEATS];
};

/* Adds one match, `part`, to the totals. Matches must be added in the order of their numbers. */
void arena_totals_merge(struct arena_totals *sum, const struct arena_totals *part);

/* Adds one match's totals of a mode, of `size` bytes, to their sum. */
void arena_mode_totals_merge(void *sum, const void *part, size_t size);

struct arena {
    struct header header;        /* of the first match; every seat is a computer player's */
    const char *record_dir;      /* or NULL */
    struct bot_options bots;     /* with their commands in the order of the seats of `header` */
    bool same_error;             /* every seat aims with one error */
    struct computers *computers; /* they play one match after another */
};

/*
 * Plays match number `index`, from 0: each seed is played once for each rotation of the seats.
 * Fills in `totals` and `mode_totals`, which has the size that the mode's table gives.
 * Writes every decision, with its reasons, to `explanation` unless that is NULL.
 */
bool arena_play(const struct arena *arena, int index, struct arena_totals *totals,
                void *mode_totals, FILE *explanation, struct error *error);

/* The 95% Wilson interval of the proportion `rate`, seen in `trials` independent trials. */
void arena_interval(double rate, double trials, double *low, double *high);

/* The 95% interval of `wins` in `played` of the matches in `totals`. A repeat tells nothing new, so
 * it does not narrow the interval. */
void arena_win_interval(const struct arena_totals *totals, int64_t wins, int64_t played,
                        double *low, double *high);

#endif
