/*
 * What a game remembers of the turns behind it: a recap of each, and snapshots of the match to seek
 * from. There is a snapshot after every turn until they outgrow a budget, and then those that are
 * quickest to simulate again are given up.
 */
#ifndef HISTORY_HISTORY_H
#define HISTORY_HISTORY_H

#include "sim/results/recap.h"

#include <stddef.h>

enum { HISTORY_BUDGET = 4 << 20 }; /* bytes of snapshots, unless it is set */

struct history;

struct history *history_new(const struct match *start);
void history_free(struct history *history);
void history_set_budget(struct history *history, size_t bytes);

/* Remembers the result of the round that has just ended in `match`. */
void history_end_round(struct history *history, const struct match *match);

/* Remembers the turn that record `index` played, and the match that it left. */
void history_add(struct history *history, size_t index, const struct turn *turn,
                 const struct match *match, bool stand_in);

/* Forgets record `index` and all after it. */
void history_cut(struct history *history, size_t index);

/*
 * Gives the latest snapshot from before record `index`, and returns the record that it precedes.
 * `match` must already be one, if only of zeroes.
 */
size_t history_restore(const struct history *history, size_t index, struct match *match);

/* Turns and rounds count from 1. A recap lasts until its turn is cut. */
const struct recap *history_recap(const struct history *history, int turn);
size_t history_turn_record(const struct history *history, int turn);
const struct round_result *history_round_result(const struct history *history, int round);

/* What the snapshots take up. */
size_t history_bytes(const struct history *history);

#endif
