#include "host/runs.h"

#include "base/text.h"
#include "host/database.h"
#include "host/quota.h"
#include "host/results/counting.h"
#include "host/visitor.h"
#include "library/store.h"
#include "os/calendar.h"
#include "os/entropy.h"
#include "os/file.h"

#include <string.h>

static uint32_t seed_of_today(struct database *database)
{
    return (uint32_t)database_number(database, "SELECT seed FROM days WHERE day = ?", "i",
                                     (int)calendar_utc_day(calendar_now()));
}

bool runs_daily_seed(uint32_t *seed, struct error *error)
{
    *seed = calendar_utc_day(calendar_now());
    if (!visitor_is_member())
        return true;

    struct database *database = database_open(DATABASE_PATIENTLY);
    if (!seed_of_today(database))
        database_run(database, "INSERT OR IGNORE INTO days VALUES (?, ?)", "il", (int)*seed,
                     (long long)(entropy_seed() | 1));
    *seed = seed_of_today(database);
    return database_close(database, error);
}

enum ranked runs_table_of(const struct header *header)
{
    return mode_library(header->mode)->ranked ? header->mode->library->ranked(header) : UNRANKED;
}

bool runs_is_secret(const struct header *header)
{
    if (!mode_library(header->mode)->ranked || !visitor_is_hosted())
        return false;

    struct database *database = database_open(DATABASE_BRIEFLY);
    uint32_t seed = seed_of_today(database);
    struct error ignored;

    return !database_close(database, &ignored) || seed == header->map_seed;
}

/* A visitor can bring no run of their own: only the host's game puts one in their library. */
void runs_begin(struct hosted_run *run, const struct game *game)
{
    enum ranked table = runs_table_of(&game->header);

    if (!visitor_is_member() || table == UNRANKED || game->match.phase == PHASE_OVER ||
        !store_path(game))
        return;
    *run = (struct hosted_run){
        true,
        {.kind = table == RANKED_DAILY ? PENDING_DAILY : PENDING_RUN, .forfeit = NOBODY},
        {.fd = -1}};
    file_stem(run->pending.id, sizeof run->pending.id, store_path(game));
    text_format(run->pending.replay, sizeof run->pending.replay, "%s", store_path(game));
    memcpy(run->pending.visitors[0], visitor_current()->id, LABEL_SIZE);
    pending_keep(&run->lock, &run->pending);
}

void runs_end(struct hosted_run *run, const struct game *game)
{
    if (!run->open)
        return;
    if (game->match.phase == PHASE_OVER)
        counting_end(&run->lock, &run->pending, game);
    append_file_close(&run->lock);
    counting_settle(run->pending.id, DATABASE_BRIEFLY);
    run->open = false;
}

int runs_count_watchers(const struct hosted_run *run)
{
    return run->open ? quota_count_of(RUN_WATCHERS, run->pending.visitors[0]) : 0;
}
