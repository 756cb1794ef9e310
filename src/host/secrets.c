#include "host/secrets.h"

#include "base/memory.h"
#include "base/translate.h"
#include "host/pairing.h"
#include "host/pending_result.h"
#include "host/runs.h"
#include "host/visitor.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

static bool is_rated_duel(const struct pending_result *pending, const char *id)
{
    return pending->kind == PENDING_RATED && !pending->ended && strcmp(pending->id, id) == 0;
}

/*
 * The ID of a room's match ends with the room's code, by which a pairing, or a closed room's
 * pending result, is found.
 */
static bool is_rated_duel_going_on(const char *id)
{
    size_t count;
    struct pending_result closed, *live = pending_list_live(&count);
    const char *dash = strrchr(id, '-');
    struct pairing pairing;
    bool found =
        dash && (pairing_read(&pairing, dash + 1)
                     ? pairing.terms.rated && pairing.due != NOBODY
                     : pending_find_closed(&closed, dash + 1) && is_rated_duel(&closed, id));

    for (size_t i = 0; i < count; i++)
        found |= is_rated_duel(&live[i], id);
    free(live);
    return found;
}

static bool is_at_stake(const struct library_entry *replay)
{
    if (!visitor_is_hosted() || replay->finished)
        return false;
    return (replay->header.mode && runs_table_of(&replay->header) != UNRANKED) ||
           is_rated_duel_going_on(replay->id);
}

bool secrets_hide_seed(const struct library_entry *replay)
{
    return is_at_stake(replay) || (!replay->problem && runs_is_secret(&replay->header));
}

bool secrets_may_open(const char *path, bool leaves_host, struct error *error)
{
    if (!visitor_is_hosted())
        return true;

    struct library_entry replay = {.path = xstrdup(path)};
    bool may = true;

    file_stem(replay.id, sizeof replay.id, path);
    library_read(&replay);
    if (leaves_host && !replay.problem && runs_is_secret(&replay.header))
        may = error_set(error, _("today's daily run stays on this host until the day ends"));
    else if (is_at_stake(&replay))
        may =
            error_set(error, _("the replay of a rated duel or a ranked run opens when it is over"));
    library_free_entry(&replay);
    return may;
}
