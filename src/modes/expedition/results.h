/* Setting out on an expedition, and what its end does to the local table. */
#ifndef MODES_EXPEDITION_RESULTS_H
#define MODES_EXPEDITION_RESULTS_H

#include "game/game.h"
#include "library/scorebook.h"
#include "modes/expedition/run_table.h"

/* What a header's `operation` is for a run that counts. */
extern const char expedition_key[], daily_run_key[];

/* Fills in the header of a run that counts: the built-in rules, the first tier and a new seed. */
void expedition_header(struct header *header, const char *player);
/* Whether a header is that of a run that belongs in the table. */
bool expedition_counts(const struct header *header);

int expedition_battles_won(const struct match *match);

/*
 * Reads expeditions.json in order to change it, under scorebook_lock(). A damaged one is set aside,
 * and the table is made again from the library's runs, other than the one on the seed `skipped`.
 */
bool expedition_read_table(struct run_table *table, uint32_t skipped, struct scorebook_news *news,
                           struct error *error);

extern const struct mode_library expedition_library;

#endif
