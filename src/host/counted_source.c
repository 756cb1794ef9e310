#include "host/counted_source.h"

#include "base/memory.h"
#include "host/runs.h"
#include "os/clock.h"

#include <stdlib.h>

enum { LOOK_MS = 2000 }; /* between counts of a run's watchers */

struct counter {
    struct hosted_run hosted;
    account_saver *save_account;
    struct match_news news;
    int64_t next_look;
};

static void count(void *context, struct match_source *source)
{
    struct counter *counter = context;
    struct error error;

    runs_end(&counter->hosted, source->game);
    scorebook_count(source->game, &counter->news.scorebook);
    if (counter->save_account &&
        !counter->save_account(counter->news.account, source->game, &error))
        counter->news.account_error = error;
    source->news = &counter->news;
}

static int64_t look_for_watchers(void *context, struct match_source *source, int64_t now)
{
    struct counter *counter = context;

    if (now >= counter->next_look) {
        source->watchers = runs_count_watchers(&counter->hosted);
        counter->next_look = counter->hosted.open ? now + LOOK_MS : CLOCK_NEVER;
    }
    return counter->next_look;
}

static void let_go(void *context, const struct game *game)
{
    struct counter *counter = context;

    runs_end(&counter->hosted, game);
    scorebook_leave(game);
    free(counter);
}

struct match_source *counted_source_open(struct game *game, account_saver *save_account)
{
    struct counter *counter = xcalloc(1, sizeof *counter);

    counter->save_account = save_account;
    scorebook_expect(game);
    runs_begin(&counter->hosted, game);
    return local_source_open_watched(
        game, &(struct local_watcher){count, let_go, counter, look_for_watchers});
}
