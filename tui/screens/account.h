/* A match's account in plain text, after the morgue files of roguelikes. */
#ifndef SCREENS_ACCOUNT_H
#define SCREENS_ACCOUNT_H

#include "game/invocation.h"
#include "game/stats.h"
#include "view/cast.h"

#include <stdio.h>

enum { BEST_SHOTS = 5 };

struct account {
    const struct game *game;
    const char *path;
    struct cast cast;
    struct stats stats;
    struct note best[BEST_SHOTS];
    int best_count;
    int order[MAX_PLAYERS]; /* slots, the leader first */
    bool over;
    char again[COMMAND_SIZE];
};

/* The game and the path of its replay are not copied. */
void account_gather(struct account *account, const struct game *game, const char *path);
void account_print(const struct account *account, FILE *out);

/* From 1. Sides with equal scores share a place. */
int account_place(const struct match *match, int slot);

#endif
