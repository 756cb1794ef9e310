#include "modes/last_standing/results.h"

#include "base/translate.h"
#include "game/operation.h"
#include "library/mode_library.h"

static const char *why_uncounted(const struct game *game)
{
    return operation_has_tally(&game->header)
               ? _("Seats were changed, so this match is not in the records.")
               : NULL;
}

static bool enter(const struct game *game, const char *id, struct scorebook_news *news,
                  struct error *error)
{
    return scorebook_enter_in_tally(game, id, game->header.operation, operation_count, news, error);
}

const struct mode_library last_standing_library = {
    .counts = operation_counts,
    .why_uncounted = why_uncounted,
    .enter = enter,
};
