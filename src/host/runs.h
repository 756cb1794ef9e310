/* Runs, which a visitor plays alone on a host: the daily one, counting them, and watching one. */
#ifndef HOST_RUNS_H
#define HOST_RUNS_H

#include "game/match_source.h"
#include "host/pending_result.h"
#include "library/mode_library.h"

/* A run that is being played in this process. All zeroes is one that the host does not count. */
struct hosted_run {
    bool open;
    struct pending_result pending;
    struct append_file lock;
};

/* The seed of today's daily run: a secret of the host's or, for a guest or on no host, the date. */
bool runs_daily_seed(uint32_t *seed, struct error *error);
/* The table in which a host ranks a game of this header. */
enum ranked runs_table_of(const struct header *header);
/* Whether a replay would give away the seed of today's daily run. */
bool runs_is_secret(const struct header *header);

/* Does nothing unless the game is a run on one of the host's seeds. */
void runs_begin(struct hosted_run *run, const struct game *game);
/* Counts the run if it is over, and lets go of its pending result in any case. */
void runs_end(struct hosted_run *run, const struct game *game);

/* The quota of which each watcher of a run holds a share, in the name of the run's player. */
#define RUN_WATCHERS "watchers"
int runs_count_watchers(const struct hosted_run *run);

/* Follows the run that a visitor of this name is on, if they let it be watched. */
struct match_source *runs_watch(const char *name, struct error *error);

#endif
