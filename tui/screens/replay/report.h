/* A report of a match, in plain text. */
#ifndef SCREENS_REPLAY_REPORT_H
#define SCREENS_REPLAY_REPORT_H

#include "game/invocation.h"
#include "library/stats.h"
#include "sim/results/ranking.h"
#include "view/player_style.h"

#include <stdio.h>

enum { BEST_SHOTS = 5 };

struct report {
    const struct game *game;
    const char *path;
    struct player_names names;
    struct stats stats;
    struct note best[BEST_SHOTS];
    int best_count;
    struct ranking ranking;
    bool over;
    char again[COMMAND_SIZE];
};

/* The game and the path of its replay are not copied. */
void report_gather(struct report *report, const struct game *game, const char *path);
void report_print(const struct report *report, FILE *out);

#endif
