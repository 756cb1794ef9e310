#include "sim/tanks/harm.h"

#include "base/arith.h"
#include "sim/shop_item.h"
#include "sim/tanks/tank.h"

void harm_report(struct turn *turn, struct event event)
{
    if (turn->event_count < MAX_EVENTS)
        turn->events[turn->event_count++] = event;
}

static void credit(struct match *match, const struct event *event, int hp_before)
{
    const struct economy *economy = &match->setup.rules->economy;
    int earned = event->lost;

    if (event->by == NOBODY)
        return;
    if (event->by == event->slot ? !economy->credit_self
                                 : match_allied(match, event->by, event->slot))
        return;
    if (economy->credit_overkill)
        earned = event->kind == EVENT_FALLDAMAGE ? event->amount : min(event->amount, hp_before);
    tally_add(&match->players[event->by].damage_done, earned);
    tally_add(&match->players[event->by].gold, (int64_t)earned * economy->damage_gold);
}

void harm_deal(struct turn *turn, struct match *match, struct event event)
{
    struct tank *tank = &match->tanks[event.slot];

    event.lost = clamp(tank->hp, 0, event.amount);
    credit(match, &event, tank->hp);
    if (tank->hp > 0)
        turn->killers[event.slot] = event.by;
    tank->hp -= event.amount;
    harm_report(turn, event);
}

/* Uses up a status with this effect, or else an item that gives one by itself. Returns it or -1. */
static int spend_protection(struct match *match, int slot, enum status_effect effect)
{
    const struct rules *rules = match->setup.rules;
    int status = match_status(match, slot, effect);

    if (status >= 0) {
        match->tanks[slot].statuses[status] = 0;
        return status;
    }
    for (int i = 0; i < rules->item_count; i++) {
        const struct item *item = &rules->items[i];

        if (item->use == ITEM_BY_ITSELF && rules->statuses[item->status].effect == effect &&
            shop_item_usable(match, slot, rules->weapon_count + i)) {
            shop_item_spend(match, slot, rules->weapon_count + i, 1);
            return item->status;
        }
    }
    return -1;
}

bool harm_hit(struct turn *turn, struct match *match, int slot, int by, int amount, int distance)
{
    struct event event = {.kind = EVENT_DAMAGE, .slot = slot, .by = by, .amount = amount};
    int armour = match_status(match, slot, STATUS_ARMOUR);
    int block = spend_protection(match, slot, STATUS_BLOCK);
    bool had_hp = match->tanks[slot].hp > 0;

    if (block >= 0) {
        harm_report(turn,
                    (struct event){.kind = EVENT_BLOCKED, .slot = slot, .by = by, .what = block});
        return false;
    }
    if (armour >= 0)
        event.amount = amount * match->setup.rules->statuses[armour].amount / PERCENT;
    event.measure = distance / PIXEL_UNITS;
    harm_deal(turn, match, event);
    return had_hp && match->tanks[slot].hp <= 0;
}

void harm_fall(struct turn *turn, struct match *match, int slot, int by, int fall_px)
{
    struct tank *tank = &match->tanks[slot];
    struct event event = {.slot = slot, .by = NOBODY, .measure = fall_px};
    int harm = tank_fall_harm(match->setup.rules, fall_px);

    if (tank_out_of_map(tank->at)) {
        event.kind = EVENT_OUTOFMAP;
        event.lost = max(tank->hp, 0);
        if (tank->hp > 0)
            turn->killers[slot] = by;
        tank->hp = 0;
        harm_report(turn, event);
    } else if (harm > 0) {
        int cushion = spend_protection(match, slot, STATUS_CUSHION);

        if (cushion >= 0) {
            event.kind = EVENT_PARACHUTE;
            event.what = cushion;
            harm_report(turn, event);
        } else {
            event.kind = EVENT_FALLDAMAGE;
            event.by = by;
            event.amount = harm;
            harm_deal(turn, match, event);
        }
    }
}

void harm_check_death(struct turn *turn, struct match *match, int slot)
{
    struct tank *tank = &match->tanks[slot];
    int killer = turn->killers[slot];

    if (tank->hp > 0)
        return;
    tank->hp = 0;
    tank->alive = false;
    harm_report(turn, (struct event){.kind = EVENT_DEAD, .slot = slot, .by = killer});
    if (killer != NOBODY && !match_allied(match, killer, slot)) {
        match->players[killer].kills++;
        tally_add(&match->players[killer].gold, match->setup.rules->economy.kill_gold);
    }
}
