#include "sim/record.h"

#include "base/arith.h"
#include "base/translate.h"
#include "sim/mode.h"
#include "sim/results/resignation.h"
#include "sim/tanks/promotion.h"

#include <stddef.h>

static const char *refuse_purchase(const struct match *match, const struct record *record)
{
    if (match->setup.no_shop)
        return N_("a purchase in a match with no shop");
    return match->left_shop >> record->slot & 1 ? N_("a purchase after leaving the shop") : NULL;
}

static bool buy(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    return record->what >= 0 && record->what < rules_shop_item_count(match->setup.rules) &&
           match_buy(match, record->slot, record->what);
}

const struct record_kind buy_record = {
    .name = "buy",
    .called = N_("a purchase"),
    .explained = N_("shop: %1$s buys %2$s\n"),
    .moment = BETWEEN_ROUNDS,
    .what = {"what", .keys = &shop_item_keys, .key_count = rules_shop_item_count},
    .refusal = refuse_purchase,
    .apply = buy,
};

static bool leave_shop(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    if (match->setup.mode->leave_shop)
        match->setup.mode->leave_shop(match);
    else
        match->left_shop |= 1u << record->slot;
    return true;
}

const struct record_kind leave_record = {
    .name = "leave",
    .called = N_("leaving the shop"),
    .explained = N_("shop: %s leaves\n"),
    .moment = BETWEEN_ROUNDS,
    .apply = leave_shop,
};

static bool begin_round(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    (void)record;
    match_begin_round(match);
    return true;
}

const struct record_kind round_record = {
    .name = "round",
    .called = N_("a new round"),
    .moment = BETWEEN_ROUNDS,
    .slotless = true,
    .by_referee = true,
    .passes_turn = true,
    .apply = begin_round,
};

static bool play_turn(struct match *match, struct turn *turn, const struct record *record)
{
    turn_play(turn, match, &record->command);
    return true;
}

const struct record_kind shot_record = {
    .name = "shot",
    .called = N_("a shot"),
    .moment = IN_TURN,
    .slotless = true,
    .passes_turn = true,
    .apply = play_turn,
};

const struct record_kind seat_record = {
    .name = "seat",
    .called = N_("a change of seat"),
    .moment = AT_ANY_TIME,
    .by_referee = true,
    .refusal = resignation_refusal,
};

static const char *refuse_class(const struct match *match, const struct record *record)
{
    return class_is_offered(match, record->slot, record->what)
               ? NULL
               : N_("a class that this player cannot choose now");
}

static bool choose_class(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    class_choose(match, record->slot, record->what);
    return true;
}

int record_class_count(const struct rules *rules)
{
    return rules->class_count;
}

const struct record_kind class_record = {
    .name = "class",
    .called = N_("a choice of class"),
    .moment = BETWEEN_ROUNDS,
    .what = {"what", .keys = &class_keys, .key_count = record_class_count},
    .refusal = refuse_class,
    .apply = choose_class,
};

static const char *refuse_promotion(const struct match *match, const struct record *record)
{
    return record->slot == match->active && promotion_is_offered(match, record->slot, record->what)
               ? NULL
               : N_("a promotion that this player is not offered now");
}

static bool promote(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    promotion_choose(match, record->slot, record->what);
    return true;
}

int record_upgrade_count(const struct rules *rules)
{
    return rules->upgrade_count;
}

const struct record_kind promote_record = {
    .name = "promote",
    .called = N_("a promotion"),
    .explained = N_("promotion: %1$s takes %2$s\n"),
    .moment = IN_TURN,
    .what = {"what", .keys = &upgrade_keys, .key_count = record_upgrade_count},
    .refusal = refuse_promotion,
    .apply = promote,
};

const struct record_kind *record_kind_at(const struct mode *mode, int index)
{
    static const struct record_kind *const shared[] = {
        &buy_record,  &leave_record, &round_record,   &shot_record,
        &seat_record, &class_record, &promote_record, &resign_record,
    };

    if (index < COUNT_OF(shared))
        return shared[index];
    return mode->records ? mode->records[index - COUNT_OF(shared)] : NULL;
}

bool record_apply(struct match *match, struct turn *turn, const struct record *record)
{
    return !record->kind->apply || record->kind->apply(match, turn, record);
}
