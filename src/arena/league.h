/* A league, in which every two players fight duels, and the ratings that come of it. */
#ifndef ARENA_LEAGUE_H
#define ARENA_LEAGUE_H

#include "arena/arena.h"

enum { MAX_LEAGUE_PLAYERS = 64 };

struct league_player {
    int64_t wins, draws, losses, faults;
    /* From league_rate(): on Elo's scale, and the distance to each end of its 95% interval. */
    double rating, margin;
};

/* Zero it, and then fill in `count` and the players' seats and commands. */
struct league {
    int count;
    struct seat seats[MAX_LEAGUE_PLAYERS];
    const char *commands[MAX_LEAGUE_PLAYERS]; /* NULL for a player that is no bot */
    struct league_player players[MAX_LEAGUE_PLAYERS];
    int64_t wins[MAX_LEAGUE_PLAYERS][MAX_LEAGUE_PLAYERS]; /* by winner, then by loser */
    /* What one player took from another: 1 for a win and half for a draw, with repeats left out. */
    double points[MAX_LEAGUE_PLAYERS][MAX_LEAGUE_PLAYERS];
};

struct league_pairing {
    int players[2];
};

int league_pairing_count(const struct league *league);
/* The two players who meet in pairing number `index`, from 0. */
struct league_pairing league_pairing(const struct league *league, int index);

/* Enters the totals of all the duels of one pairing. */
void league_add(struct league *league, struct league_pairing pairing,
                const struct arena_totals *totals);

/* Works out the ratings, whose mean is 1500. */
void league_rate(struct league *league);

#endif
