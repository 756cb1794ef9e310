/* expeditions.json: the user's best runs, the tier that is open, and the last daily run begun. */
#ifndef MODES_EXPEDITION_RUN_TABLE_H
#define MODES_EXPEDITION_RUN_TABLE_H

#include "format/replay.h"
#include "os/dirs.h"

enum { BEST_RUNS = 20 };

struct listed_run {
    char name[NAME_SIZE], tank_class[TITLE_SIZE], date[DATE_SIZE];
    uint32_t seed;
    int tier, score, battles; /* `battles` counts those that were won */
    bool daily;
};

struct run_table {
    int tier;       /* the highest tier that is open */
    uint32_t daily; /* the seed of the last daily run that was begun */
    int count;
    struct listed_run runs[BEST_RUNS]; /* best first */
};

/* With no file, the table is empty and the first tier is open. */
bool run_table_read(struct run_table *table, struct error *error);
bool run_table_write(const struct run_table *table, struct error *error);
/* Renames the file if it is damaged, so that the table can begin again. Returns whether it did. */
bool run_table_set_aside(char aside[PATH_SIZE]);
/* Whether the file has been set aside, and no table has been written since. */
bool run_table_is_lost(void);
/* Enters a run unless it is there already. Returns its place from 1, or 0 if it has none. */
int run_table_add(struct run_table *table, const struct listed_run *run);

#endif
