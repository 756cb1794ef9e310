#include "modes/conquest/sim/deploy.h"

#include "base/translate.h"
#include "sim/field/flag.h"
#include "sim/ranging.h"
#include "sim/tanks/placing.h"

struct spot deploy_spot(const struct match *match, int slot, int site)
{
    if (site == AT_BASE)
        return conquest_of(match)->bases[match_side(match, slot)];
    struct point at = match->flags[site].at;

    return (struct spot){at.x / CELL_UNITS, at.y / CELL_UNITS - FLAG_HEIGHT};
}

/* Defenders begin one flag behind the first objective, from which they fall back. */
void deploy_at_start(struct match *match, int slot)
{
    const struct rules *rules = match->setup.rules;
    bool defends = conquest_of(match)->attacker == !match_side(match, slot);

    place_tank_near(match, slot,
                    deploy_spot(match, slot, defends && match->flag_count > 1 ? 1 : AT_BASE));
    if (rules->opening_status >= 0)
        match->tanks[slot].statuses[rules->opening_status] =
            rules->statuses[rules->opening_status].turns;
}

void deploy_again(struct match *match, int slot, int site)
{
    place_tank_near(match, slot, deploy_spot(match, slot, site));
    match->tanks[slot].sheltered = true;
    ranging_forget(match, slot);
}

/* Nobody comes in on a flag that is being fought over, or defends one from inside it. */
bool deploy_site_is_offered(const struct match *match, int site)
{
    if (match->phase != PHASE_ROUND || !conquest_of(match)->may_deploy || site < AT_BASE ||
        site >= match->flag_count)
        return false;
    int side = match_side(match, match->active);

    return site == AT_BASE ||
           (flag_counts_for(&match->flags[site], side) &&
            flag_tanks(match, &match->flags[site], !side) == 0 &&
            (conquest_of(match)->attacker == NOBODY || site != conquest_of(match)->objective));
}

bool deploy_class_is_offered(const struct match *match, int tank_class)
{
    const struct rules *rules = match->setup.rules;

    return tank_class == match->players[match->active].tank_class ||
           (tank_class >= 0 && tank_class < rules->class_count &&
            rules->classes[tank_class].playable);
}

static const char *refuse_deployment(const struct match *match, const struct record *record)
{
    return record->slot == match->active && deploy_site_is_offered(match, record->where) &&
                   deploy_class_is_offered(match, record->what)
               ? NULL
               : N_("a deployment that this player is not offered now");
}

static bool deploy(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    match->players[match->active].tank_class = record->what;
    conquest_to_change(match)->may_deploy = false;
    deploy_again(match, match->active, record->where);
    return true;
}

const struct record_kind deploy_record = {
    .name = "deploy",
    .called = N_("a deployment"),
    .explained = N_("%s comes back\n"),
    .moment = IN_TURN,
    .what = {"what", .keys = &class_keys, .key_count = record_class_count, .optional = true},
    .where = {"point", .count = MAX_FLAGS},
    .refusal = refuse_deployment,
    .apply = deploy,
};

static const char *refuse_order(const struct match *match, const struct record *record)
{
    bool has_flag = record->where >= 0 && record->where < match->flag_count;

    return record->slot == match->active && (record->what == ORDER_NONE || has_flag)
               ? NULL
               : N_("an order that this player cannot give now");
}

static bool give_order(struct match *match, struct turn *turn, const struct record *record)
{
    (void)turn;
    conquest_to_change(match)->orders[match_side(match, record->slot)] =
        (struct order){(enum order_kind)record->what, record->where};
    return true;
}

static const char *const order_words[] = {
    [ORDER_NONE] = "none", [ORDER_ATTACK] = "attack", [ORDER_DEFEND] = "defend", NULL};

const struct record_kind order_record = {
    .name = "order",
    .called = N_("an order"),
    .moment = IN_TURN,
    .unasked = true,
    .what = {"what", .words = order_words},
    .where = {"point", .count = MAX_FLAGS},
    .refusal = refuse_order,
    .apply = give_order,
};

const struct record_kind *const conquest_records[] = {&deploy_record, &order_record, NULL};
