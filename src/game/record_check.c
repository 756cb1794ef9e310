#include "game/record_check.h"

#include "base/translate.h"
#include "sim/mode.h"

static bool check_moment(const struct match *match, const struct record_kind *kind,
                         struct error *error)
{
    if (match->phase == PHASE_OVER)
        return error_set(error, _("%s after the end of the match"), _(kind->called));
    if (kind->moment == IN_TURN && match->phase != PHASE_ROUND)
        return error_set(error, _("%s outside a round"), _(kind->called));
    if (kind->moment == BETWEEN_ROUNDS && match->phase == PHASE_ROUND)
        return error_set(error, _("%s during a round"), _(kind->called));
    return true;
}

bool record_check(const struct game *game, const struct record *record, struct error *error)
{
    const struct match *match = &game->match;
    const struct mode *mode = match->setup.mode;
    const struct record_kind *kind = record->kind;
    /* The tanks that a mode brings have no seats, but they do take turns. */
    int slots = kind->moment == IN_TURN ? match->setup.player_count : game->header.seat_count;

    if (game->record_count == MAX_RECORDS)
        return error_set(error, _("more than the limit of %d commands"), MAX_RECORDS);
    if (!check_moment(match, kind, error))
        return false;
    if (!kind->slotless && (record->slot < 0 || record->slot >= slots))
        return error_set(error, _("no player has slot %d"), record->slot);

    const char *refusal = mode->refusal ? mode->refusal(match, record) : NULL;
    if (!refusal && kind->refusal)
        refusal = kind->refusal(match, record);
    return !refusal || error_set(error, "%s", _(refusal));
}
