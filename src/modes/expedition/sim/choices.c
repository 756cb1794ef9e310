#include "modes/expedition/sim/choices.h"

#include "base/arith.h"
#include "base/translate.h"
#include "modes/expedition/sim/build.h"
#include "modes/expedition/sim/clauses.h"
#include "sim/shop_item.h"
#include "sim/tanks/promotion.h"

#include <stddef.h>

static bool can_pay(const struct match *match, const struct encounter_option *option)
{
    return match->tanks[PLAYER].hp + option->hp > 0 &&
           match->players[PLAYER].gold + option->gold >= 0 &&
           (option->hope >= 0 || expedition_of(match)->hope + option->hope > 0);
}

/* Whether a ware is only a repair for a whole hull, or only hope for a full meter. */
static bool is_wasted(const struct match *match, const struct encounter_option *option)
{
    const struct tank *tank = &match->tanks[PLAYER];
    bool mends = option->hp > 0 && tank->hp < tank->full_hp;
    bool cheers =
        option->hope > 0 && expedition_of(match)->hope < expedition_rules(match->setup.rules)->hope;

    return (option->hp > 0 || option->hope > 0) && !mends && !cheers && option->supply < 0 &&
           option->upgrade < 0;
}

static bool would_gain(const struct match *match, const struct encounter_option *option)
{
    if (option->upgrade >= 0 && !build_would_gain(match, option->upgrade))
        return false;
    if (option->cure >= 0)
        return promotion_owns(match, PLAYER, option->cure);
    return expedition_of(match)->stage == STAGE_PRIZE ||
           !stop_current(match).encounter->stays_open || !is_wasted(match, option);
}

enum hindrance choice_hindrance(const struct match *match, const struct options *options,
                                int choice)
{
    const struct expedition *run = expedition_of(match);
    const struct encounter_option *option = &options->of[choice];

    if (run->stage == STAGE_ENCOUNTER &&
        (run->taken >> choice & 1 || (option->draw != DRAW_NOTHING && run->drawn[choice] < 0)))
        return HINDRANCE_GONE;
    if (!would_gain(match, option))
        return HINDRANCE_NO_GAIN;
    if (!can_pay(match, option))
        return HINDRANCE_COST;
    if (!option->pawn && (option->upgrade < 0 || build_has_room(match, option->upgrade)))
        return HINDRANCE_NONE;
    return expedition_rules(match->setup.rules)->slots > 0 && build_of(match).count > 0 &&
                   !clauses_bolt_upgrades(match)
               ? HINDRANCE_SWAP
               : HINDRANCE_NO_SWAP;
}

/* Whether `choice`, which may be any number, is an option with just this hindrance. */
static bool has_hindrance(const struct match *match, int choice, enum hindrance hindrance)
{
    struct options options = offers_now(match);

    return choice >= 0 && choice < options.count &&
           choice_hindrance(match, &options, choice) == hindrance;
}

static bool may_move_on(const struct match *match)
{
    if (expedition_of(match)->stage == STAGE_PRIZE || !stop_current(match).encounter->unavoidable)
        return true;
    for (int choice = 0; choice < MAX_ANSWERS; choice++)
        if (has_hindrance(match, choice, HINDRANCE_NONE))
            return false;
    return true;
}

bool choice_is_offered(const struct match *match, int choice)
{
    const struct expedition *run = expedition_of(match);

    if (match->phase != PHASE_SHOP || choice < NO_CHOICE)
        return false;
    switch (run->stage) {
    case STAGE_REGION:
        return choice != NO_CHOICE && stops_offered_region(match, stops_next_part(match), choice);
    case STAGE_ROUTE:
        return choice != NO_CHOICE && choice < stops_at_step(match, run->stop_count) &&
               stops_are_linked(match, run->stop_count, run->stops[max(run->stop_count - 1, 0)].row,
                                choice);
    case STAGE_ENCOUNTER:
    case STAGE_PRIZE:
        return choice == NO_CHOICE ? may_move_on(match)
                                   : has_hindrance(match, choice, HINDRANCE_NONE);
    default:
        return false;
    }
}

void choice_open_route(struct match *match)
{
    struct expedition *run = expedition_to_change(match);
    int first, part = stops_region(match, run->stop_count, &first)->part;

    run->stage = first == run->stop_count && stops_offered_region(match, part, 1) ? STAGE_REGION
                                                                                  : STAGE_ROUTE;
}

void choice_go_on(struct match *match, enum family prize)
{
    struct expedition *run = expedition_to_change(match);

    run->stops[run->stop_count - 1].hp = (int16_t)match->tanks[PLAYER].hp;
    match->players[PLAYER].gold =
        min(match->players[PLAYER].gold, expedition_rules(match->setup.rules)->purse);
    run->prize = prize;
    if (prize == FAMILY_NONE)
        choice_open_route(match);
    else
        run->stage = STAGE_PRIZE;
}

void choice_grant(struct match *match, const struct encounter_option *option)
{
    struct expedition *run = expedition_to_change(match);
    struct tank *tank = &match->tanks[PLAYER];
    int cost = clamp(-option->gold, 0, match->players[PLAYER].gold);

    tank->hp = clamp(tank->hp + option->hp, 1, tank->full_hp);
    run->hope = min(max(run->hope + option->hope, 1), expedition_rules(match->setup.rules)->hope);
    total_add(&run->spent, cost);
    total_add(&match->players[PLAYER].gold, max(option->gold, -cost));
    total_add(&match->players[PLAYER].experience, option->experience);
    if (option->supply >= 0)
        shop_item_give(match, PLAYER, option->supply, option->count);
    if (option->cure >= 0)
        promotion_revoke(match, PLAYER, option->cure);
    if (option->upgrade < 0 || !build_has_room(match, option->upgrade) ||
        promotion_owns(match, PLAYER, option->upgrade))
        return;
    promotion_grant(match, PLAYER, option->upgrade);
    run->stops[run->stop_count - 1].upgrade = (int16_t)option->upgrade;
}

static void enter_stop(struct match *match, int row)
{
    struct expedition *run = expedition_to_change(match);
    struct stop stop = stop_at(match, run->stop_count, row);

    run->stops[run->stop_count++] = (struct stop_outcome){.row = (int8_t)row,
                                                          .option = NO_CHOICE,
                                                          .upgrade = -1,
                                                          .hp = (int16_t)match->tanks[PLAYER].hp};
    match->classes_fixed = true;
    match->setup.map_seed = stop.seed;
    run->stage = stop.encounter ? STAGE_ENCOUNTER : STAGE_BATTLE;
    if (stop.encounter)
        offers_fix(match);
}

static void note_answer(struct match *match, const struct encounter *encounter, int choice)
{
    struct expedition *run = expedition_to_change(match);
    struct stop_outcome *outcome = &run->stops[run->stop_count - 1];

    run->taken |= 1u << choice;
    outcome->option = (int8_t)choice;
    outcome->answered =
        (uint8_t)(1 + (encounter - expedition_rules(match->setup.rules)->encounters));
}

/* Takes an answer or a prize, having first given up the upgrade `given_up` unless that is -1. */
static void take_option(struct match *match, int choice, int given_up)
{
    struct expedition *run = expedition_to_change(match);
    struct encounter_option option = offers_now(match).of[choice];
    const struct encounter *encounter =
        run->stage == STAGE_ENCOUNTER ? stop_current(match).encounter : NULL;

    if (given_up >= 0)
        promotion_revoke(match, PLAYER, given_up);
    choice_grant(match, &option);
    if (encounter)
        note_answer(match, encounter, choice);
    if (encounter && encounter->stays_open)
        return;
    choice_go_on(match, option.prize);
    if (option.shop || option.shoot)
        run->stage = option.shop ? STAGE_SHOP : STAGE_BATTLE;
}

struct encounter_option choice_scrap(const struct match *match)
{
    struct encounter_option scrap = option_of_upgrade(-1);

    if (expedition_of(match)->stage == STAGE_PRIZE) {
        scrap.gold = expedition_rules(match->setup.rules)->scrap;
        scrap.hp = expedition_rules(match->setup.rules)->scrap_hull;
    }
    return scrap;
}

static void take_nothing(struct match *match)
{
    struct encounter_option scrap = choice_scrap(match);

    choice_grant(match, &scrap);
    choice_go_on(match, FAMILY_NONE);
}

static const char *refuse_choice(const struct match *match, const struct record *record)
{
    return choice_is_offered(match, record->what) ? NULL : N_("a choice that is not on offer now");
}

static bool choose(struct match *match, struct turn *turn, const struct record *record)
{
    struct expedition *run = expedition_to_change(match);

    (void)turn;
    if (run->stage == STAGE_REGION) {
        run->regions[stops_next_part(match)] = (int8_t)record->what;
        run->stage = STAGE_ROUTE;
    } else if (run->stage == STAGE_ROUTE) {
        enter_stop(match, record->what);
    } else if (record->what == NO_CHOICE) {
        take_nothing(match);
    } else {
        take_option(match, record->what, -1);
    }
    return true;
}

const struct record_kind choose_record = {
    .name = "choose",
    .called = N_("a choice"),
    .moment = BETWEEN_ROUNDS,
    .what = {"option", .count = MAX_ANSWERS},
    .refusal = refuse_choice,
    .apply = choose,
};

static const char *refuse_swap(const struct match *match, const struct record *record)
{
    return build_holds(match, record->where) && has_hindrance(match, record->what, HINDRANCE_SWAP)
               ? NULL
               : N_("a swap that is not on offer now");
}

static bool swap(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    take_option(match, record->what, record->where);
    return true;
}

const struct record_kind swap_record = {
    .name = "swap",
    .called = N_("a swap of upgrades"),
    .moment = BETWEEN_ROUNDS,
    .what = {"option", .count = MAX_ANSWERS},
    .where = {"give", .keys = &upgrade_keys, .key_count = record_upgrade_count},
    .refusal = refuse_swap,
    .apply = swap,
};
