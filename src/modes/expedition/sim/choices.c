#include "modes/expedition/sim/choices.h"

#include "base/arith.h"
#include "base/hash.h"
#include "base/translate.h"
#include "sim/mode.h"
#include "sim/shop_item.h"
#include "sim/tanks/promotion.h"

#include <stddef.h>

enum { OFFER_SALT = 0xE610 };

/* Deals the upgrades on offer: the prize's family first, and then others to make up the number. */
struct offer choice_prizes(const struct match *match)
{
    const struct rules *rules = match->setup.rules;
    int deck[MAX_UPGRADES];
    struct offer offer = {0};

    for (int i = 0; i < rules->upgrade_count; i++)
        deck[i] = i;
    shuffle(deck, rules->upgrade_count, stop_current(match).seed, OFFER_SALT, 0);
    for (int others = 0; others <= 1; others++) {
        for (int i = 0; i < rules->upgrade_count && offer.count < MAX_CHOICES; i++) {
            enum family family = rules->upgrades[deck[i]].family;

            if (family != FAMILY_NONE && (family != expedition_of(match)->prize) == others &&
                !promotion_owns(match, 0, deck[i]))
                offer.upgrades[offer.count++] = deck[i];
        }
    }
    return offer;
}

struct encounter_option choice_answer(const struct match *match, const struct encounter *encounter,
                                      int index)
{
    struct encounter_option option = encounter->options[index];

    option.hp = tier_repair(match, option.hp);
    return option;
}

static bool has_room(const struct match *match)
{
    return match->players[0].upgrade_count < MAX_OWNED_UPGRADES;
}

static bool can_answer(const struct match *match, int index)
{
    const struct encounter *encounter = stop_current(match).encounter;

    if (index >= encounter->option_count)
        return false;

    const struct encounter_option *option = &encounter->options[index];
    return match->tanks[0].hp + option->hp > 0 && match->players[0].gold + option->gold >= 0 &&
           (option->upgrade < 0 || (has_room(match) && !promotion_owns(match, 0, option->upgrade)));
}

bool choice_is_offered(const struct match *match, int choice)
{
    const struct expedition *run = expedition_of(match);

    if (match->phase != PHASE_SHOP || choice < NO_CHOICE)
        return false;
    switch (run->stage) {
    case STAGE_ROUTE:
        return choice != NO_CHOICE && choice < stops_at_step(match, run->stop_count) &&
               stops_are_linked(match, run->stop_count, run->stops[max(run->stop_count - 1, 0)].row,
                                choice);
    case STAGE_ENCOUNTER:
        return choice == NO_CHOICE || can_answer(match, choice);
    case STAGE_PRIZE:
        return choice == NO_CHOICE || (choice < choice_prizes(match).count && has_room(match));
    default:
        return false;
    }
}

void choice_go_on(struct match *match, enum family prize)
{
    struct expedition *run = expedition_to_change(match);

    run->stops[run->stop_count - 1].hp = match->tanks[0].hp;
    run->prize = prize;
    run->stage = prize == FAMILY_NONE ? STAGE_ROUTE : STAGE_PRIZE;
}

static void answer(struct match *match, const struct encounter_option *option)
{
    struct tank *tank = &match->tanks[0];

    tank->hp = min(tank->hp + option->hp, tank->full_hp);
    total_add(&match->players[0].gold, option->gold);
    total_add(&match->players[0].experience, option->experience);
    if (option->supply >= 0)
        shop_item_give(match, 0, option->supply, option->count);
    if (option->upgrade >= 0)
        promotion_grant(match, 0, option->upgrade);
    choice_go_on(match, option->prize);
    if (option->shop)
        expedition_to_change(match)->stage = STAGE_SHOP;
}

static void choice_make(struct match *match, int choice)
{
    struct expedition *run = expedition_to_change(match);

    if (run->stage == STAGE_ROUTE) {
        run->stops[run->stop_count++] =
            (struct stop_outcome){choice, NO_CHOICE, NO_CHOICE, false, match->tanks[0].hp};
        match->classes_fixed = true;
        run->stage = stop_current(match).encounter ? STAGE_ENCOUNTER : STAGE_BATTLE;
        match->setup.map_seed = stop_current(match).seed;
        return;
    }

    struct stop_outcome *outcome = &run->stops[run->stop_count - 1];
    if (choice != NO_CHOICE && run->stage == STAGE_ENCOUNTER) {
        struct encounter_option option =
            choice_answer(match, stop_current(match).encounter, choice);

        outcome->option = choice;
        answer(match, &option);
        return;
    }
    if (choice != NO_CHOICE) {
        outcome->upgrade = choice_prizes(match).upgrades[choice];
        promotion_grant(match, 0, outcome->upgrade);
    }
    choice_go_on(match, FAMILY_NONE);
}

static const char *refuse_choice(const struct match *match, const struct record *record)
{
    return choice_is_offered(match, record->what) ? NULL : N_("a choice that is not on offer now");
}

static bool choose(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    choice_make(match, record->what);
    return true;
}

const struct record_kind choose_record = {
    .name = "choose",
    .called = N_("a choice"),
    .moment = BETWEEN_ROUNDS,
    .what = {"option", .count = MAX_CHOICES},
    .refusal = refuse_choice,
    .apply = choose,
};
