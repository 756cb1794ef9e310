#include "game/record_check.h"

#include "base/translate.h"
#include "sim/expedition/choices.h"
#include "sim/mode.h"
#include "sim/modes/deploy.h"
#include "sim/modes/front.h"
#include "sim/tanks/promotion.h"

static bool check_choice(const struct match *match, const struct record *record,
                         struct error *error)
{
    if (record->kind == RECORD_CLASS)
        return class_is_offered(match, record->slot, record->choice) ||
               error_set(error, _("a class that this player cannot choose now"));
    if (record->kind == RECORD_CHOOSE)
        return choice_is_offered(match, record->choice) ||
               error_set(error, _("a choice that is not on offer now"));
    if (record->kind == RECORD_DEPLOY)
        return (record->slot == match->active && deploy_site_is_offered(match, record->site) &&
                deploy_class_is_offered(match, record->choice)) ||
               error_set(error, _("a deployment that this player is not offered now"));
    if (record->kind == RECORD_ORDER)
        return (record->slot == match->active && order_is_allowed(match, record->order)) ||
               error_set(error, _("an order that this player cannot give now"));
    return (match->phase == PHASE_ROUND && record->slot == match->active &&
            promotion_is_offered(match, record->slot, record->choice)) ||
           error_set(error, _("a promotion that this player is not offered now"));
}

bool record_check(const struct game *game, const struct record *record, struct error *error)
{
    static const char *const called[] = {
        [RECORD_BUY] = N_("a purchase"),        [RECORD_LEAVE] = N_("leaving the shop"),
        [RECORD_ROUND] = N_("a new round"),     [RECORD_SHOT] = N_("a shot"),
        [RECORD_SEAT] = N_("a change of seat"), [RECORD_CLASS] = N_("a choice of class"),
        [RECORD_PROMOTE] = N_("a promotion"),   [RECORD_DEPLOY] = N_("a deployment"),
        [RECORD_ORDER] = N_("an order"),        [RECORD_CHOOSE] = N_("a choice"),
    };
    enum record_kind kind = record->kind;
    enum phase phase = game->match.phase;

    if (game->record_count == MAX_RECORDS)
        return error_set(error, _("more than the limit of %d commands"), MAX_RECORDS);
    if (phase == PHASE_OVER)
        return error_set(error, _("%s after the end of the match"), _(called[kind]));
    if (kind == RECORD_SHOT)
        return phase == PHASE_ROUND || error_set(error, _("a shot outside a round"));
    if (kind != RECORD_SEAT && !record_precedes_shot(record) && phase != PHASE_SHOP)
        return error_set(error, _("%s during a round"), _(called[kind]));
    if (kind != RECORD_ROUND &&
        (record->slot < 0 ||
         record->slot >=
             (kind == RECORD_PROMOTE ? game->match.setup.player_count : game->header.seat_count)))
        return error_set(error, _("no player has slot %d"), record->slot);
    if (kind == RECORD_CLASS || kind == RECORD_CHOOSE || record_precedes_shot(record))
        return check_choice(&game->match, record, error);
    if (game->header.mode->solo && kind != RECORD_SEAT)
        return game->match.expedition.stage == (kind == RECORD_ROUND ? STAGE_BATTLE : STAGE_SHOP) ||
               error_set(error, _("%s, which the expedition is not ready for"), _(called[kind]));
    if (kind == RECORD_BUY && game->header.no_shop)
        return error_set(error, _("a purchase in a match with no shop"));
    if (kind == RECORD_BUY && game->left_shop >> record->slot & 1)
        return error_set(error, _("a purchase after leaving the shop"));
    return true;
}
