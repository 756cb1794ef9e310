/* What a match's recaps add up to. All damage here is HP really lost, whatever the rules credit. */
#ifndef LIBRARY_STATS_H
#define LIBRARY_STATS_H

#include "game/game.h"

/* Whether reports list a cause. Crushing, water and lava are listed only if one of them harms. */
bool cause_is_listed(const struct rules *rules, enum cause cause);

/* "blast", "fall" and so on. */
const char *cause_name(enum cause cause);

struct weapon_stats {
    int shots, hits, damage;
    int later_damage; /* in other turns than that of the shot: by a burn, a mine or a flood */
};

struct player_stats {
    int shots, hits;   /* a hit is a shot that damaged an opponent */
    int dealt[CAUSES]; /* to opponents */
    int taken[CAUSES]; /* from anyone and anything */
    int own_goals;     /* damage to themselves and their allies */
    int kills, deaths; /* kills are of opponents */
    int rounds_won;    /* alone or with their team */
    struct weapon_stats weapons[MAX_WEAPONS];
    struct note best; /* the first of their most damaging shots; turn 0 if none hit */
};

struct stats {
    int turns;
    int rounds, capped_rounds; /* that have ended, and of those the ones that hit the turn cap */
    int opener_wins;           /* rounds won by the side that shot first */
    int early_deaths;          /* rounds in which a tank died before its first turn */
    struct player_stats players[MAX_PLAYERS];
};

void stats_gather(struct stats *stats, const struct game *game);
int stats_total(const int by_cause[CAUSES]);

/* What one turn's shot did to opponents, leaving out harm from an earlier burial or status. */
struct note stats_shot(const struct game *game, int turn);

/* Fills `best` with up to `limit` hits, most damaging first, and returns how many. */
int stats_best_shots(const struct game *game, struct note *best, int limit);

/* The most notable thing in a turn. Each value outranks those before it. */
enum highlight { HIGHLIGHT_NONE, HIGHLIGHT_COLLAPSE, HIGHLIGHT_FALL, HIGHLIGHT_KILL };
enum highlight stats_event_highlight(const struct event *event);
enum highlight stats_highlight(const struct recap *recap);

/* A hash of a game's course, without its players' names: equal for one match played twice. */
uint32_t stats_digest(const struct game *game);

#endif
